"""Messages as the arguments that discord.py takes."""

import io
from collections.abc import Sequence
from typing import Any, Final

import discord
from discord import ui

from render.painter import Painter
from ui.message import ChannelMenu, Form, Menu, Message, Row
from ui.text import ALT_TEXT_LIMIT, CHOICE_LIMIT, CHOICES, CONTENT_LIMIT, LABEL_LIMIT, clip

MENU_PREFIX: Final = "menu:"
"""A menu's own id only tells it from the others. The route is in the option chosen."""


async def to_send(message: Message, painter: Painter, *, urgent: bool = True) -> dict[str, Any]:
    options = await to_edit(message, painter, urgent=urgent)
    options["files"] = options.pop("attachments")
    return {name: value for name, value in options.items() if value}


async def to_edit(message: Message, painter: Painter, *, urgent: bool = True) -> dict[str, Any]:
    """The result can be sent only once, since discord.py closes its files."""
    files = []
    for file in message.files:
        data = file.content
        if not isinstance(data, bytes):
            data = await painter.draw(data, urgent=urgent)
        alt = clip(file.alt, ALT_TEXT_LIMIT) or None
        files.append(discord.File(io.BytesIO(data), file.name, description=alt))
    users = [discord.Object(user) for user in message.ping]
    return {
        "content": clip(message.text, CONTENT_LIMIT),
        "attachments": files,
        "view": _view(message.rows),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, users=users, replied_user=False
        ),
    }


def to_modal(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=form.route.id)
    modal.add_item(
        ui.TextInput(
            label=form.label, custom_id="name", default=form.default, max_length=form.max_length
        )
    )
    modal.stop()
    return modal


def _view(rows: Sequence[Row]) -> ui.View | None:
    view = ui.View(timeout=None)
    for number, row in enumerate(row for row in rows if row and getattr(row, "options", True)):
        for item in _items(row, number):
            item.row = number
            view.add_item(item)
    # A stopped view is not kept in memory. Presses find their way by route, even after a restart.
    view.stop()
    return view if view.children else None


def _items(row: Row, number: int) -> list[ui.Item[ui.View]]:
    if isinstance(row, Menu):
        options = [
            discord.SelectOption(
                label=clip(button.label, CHOICE_LIMIT),
                value=button.route.id,
                description=clip(button.detail, CHOICE_LIMIT) or None,
                emoji=button.emoji or None,
            )
            for button in row.options
        ]
        placeholder = clip(row.placeholder, CHOICE_LIMIT)
        return [
            ui.Select(custom_id=f"{MENU_PREFIX}{number}", placeholder=placeholder, options=options)
        ]
    if isinstance(row, ChannelMenu):
        kinds = discord.ChannelType
        menu: ui.ChannelSelect[ui.View] = ui.ChannelSelect(
            custom_id=row.route.id,
            placeholder=row.placeholder,
            channel_types=[kinds.text, kinds.news, kinds.forum, kinds.voice],
            min_values=0,
            max_values=CHOICES,
            default_values=[discord.Object(channel) for channel in row.chosen],
        )
        return [menu]
    return [
        ui.Button(
            label=clip(button.label, LABEL_LIMIT),
            custom_id=button.route.id,
            style=discord.ButtonStyle[button.style],
            disabled=button.disabled,
            emoji=button.emoji or None,
        )
        for button in row
    ]
