"""Messages as the arguments that discord.py takes."""

import io
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Final

import discord
from discord import ui
from msgspec.structs import replace

from client.internals import RawView
from render.painter import Painter
from ui.message import Button, ChannelMenu, Form, Menu, Message, Row, UserMenu
from ui.text import ALT_TEXT_LIMIT, CHOICE_LIMIT, CHOICES, CONTENT_LIMIT, LABEL_LIMIT, clip

MENU_PREFIX: Final = "menu:"
"""A menu's own id only tells it from the others. The route is in the option chosen."""

_KIND: Final = discord.ComponentType
_STYLES: Final = {style.name: style.value for style in discord.ButtonStyle}


async def drawn(
    message: Message, painter: Painter, *, urgent: bool = True, unhurried: bool = False
) -> Message:
    """The message with its pictures as bytes, so that a second try does not draw them again."""
    if not message.files:
        return message
    files = [
        file
        if isinstance(file.content, bytes)
        else replace(
            file, content=await painter.draw(file.content, urgent=urgent, unhurried=unhurried)
        )
        for file in message.files
    ]
    return replace(message, files=files)


def send_options(message: Message) -> dict[str, Any]:
    options = edit_options(message)
    options["files"] = options.pop("attachments")
    return {name: value for name, value in options.items() if value}


def edit_options(message: Message) -> dict[str, Any]:
    """For a `drawn` message. They can be sent only once, since discord.py closes their files."""
    files = []
    for file in message.files:
        assert isinstance(file.content, bytes)
        alt = clip(file.alt, ALT_TEXT_LIMIT) or None
        files.append(discord.File(io.BytesIO(file.content), file.name, description=alt))
    users = [discord.Object(user) for user in message.ping]
    roles = [discord.Object(role) for role in message.ping_roles]
    return {
        "content": clip(message.text, CONTENT_LIMIT),
        "attachments": files,
        "view": _view(message.rows),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=roles or False, users=users, replied_user=False
        ),
    }


def to_modal(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=form.route.id)
    field: ui.TextInput[ui.Modal]
    field = ui.TextInput(custom_id="name", default=form.default, max_length=form.max_length)
    modal.add_item(ui.Label(text=form.label, component=field))
    modal.stop()
    return modal


def _view(rows: Sequence[Row]) -> ui.View | None:
    filled = [row for row in rows if row and getattr(row, "options", True)]
    components = [
        {"type": _KIND.action_row.value, "components": _components(row, number)}
        for number, row in enumerate(filled)
    ]
    return RawView(components) if components else None


def _components(row: Row, number: int) -> list[Mapping[str, Any]]:
    if isinstance(row, Menu):
        menu = {
            "type": _KIND.string_select.value,
            "custom_id": f"{MENU_PREFIX}{number}",
            "placeholder": clip(row.placeholder, CHOICE_LIMIT),
            "options": [_option(button) for button in row.options],
        }
        return [menu]
    if isinstance(row, UserMenu):
        kind, placeholder = _KIND.user_select.value, clip(row.placeholder, CHOICE_LIMIT)
        return [{"type": kind, "custom_id": row.route.id, "placeholder": placeholder}]
    if isinstance(row, ChannelMenu):
        kinds = discord.ChannelType
        channels: ui.ChannelSelect[ui.View] = ui.ChannelSelect(
            custom_id=row.route.id,
            placeholder=row.placeholder,
            channel_types=[kinds.text, kinds.news, kinds.forum, kinds.voice],
            min_values=0,
            max_values=CHOICES,
            default_values=[discord.Object(channel) for channel in row.chosen],
        )
        return [channels.to_component_dict()]
    return [_button(button) for button in row]


def _button(button: Button) -> dict[str, Any]:
    return {
        "type": _KIND.button.value,
        "style": _STYLES[button.style],
        "label": clip(button.label, LABEL_LIMIT),
        "custom_id": button.route.id,
        "disabled": button.disabled,
        **_emoji(button.emoji),
    }


def _option(button: Button) -> dict[str, Any]:
    option = {"label": clip(button.label, CHOICE_LIMIT), "value": button.route.id}
    if button.detail:
        option["description"] = clip(button.detail, CHOICE_LIMIT)
    return option | _emoji(button.emoji)


@lru_cache(256)
def _emoji(emoji: str) -> dict[str, Any]:
    return {"emoji": discord.PartialEmoji.from_str(emoji).to_dict()} if emoji else {}
