"""Messages as the arguments that discord.py takes."""

import io
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Final

import discord
from discord import ui

from render.painter import Painter
from ui.message import Button, ChannelMenu, Form, Menu, Message, Row
from ui.text import ALT_TEXT_LIMIT, CHOICE_LIMIT, CHOICES, CONTENT_LIMIT, LABEL_LIMIT, clip

MENU_PREFIX: Final = "menu:"
"""A menu's own id only tells it from the others. The route is in the option chosen."""

_KIND: Final = discord.ComponentType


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


class _Rows(ui.View):
    """Controls as Discord's JSON. discord.py's own items took a tenth of the event loop's time."""

    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        # A stopped view is not kept in memory. Presses find their way by route.
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return [
            {"type": _KIND.action_row.value, "components": _components(row, number)}
            for number, row in enumerate(self._rows)
        ]


def _view(rows: Sequence[Row]) -> ui.View | None:
    filled = [row for row in rows if row and getattr(row, "options", True)]
    return _Rows(filled) if filled else None


def _components(row: Row, number: int) -> list[Mapping[str, Any]]:
    if isinstance(row, Menu):
        menu = {
            "type": _KIND.string_select.value,
            "custom_id": f"{MENU_PREFIX}{number}",
            "placeholder": clip(row.placeholder, CHOICE_LIMIT),
            "options": [_option(button) for button in row.options],
        }
        return [menu]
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
        "style": discord.ButtonStyle[button.style].value,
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
