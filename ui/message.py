"""A message as a value, which can be sent again if the first way fails."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final, TypeVar

import discord
from discord import ButtonStyle, ui

from ui.text import ALT_TEXT_LIMIT, CHOICE_LIMIT, CHOICES, CONTENT_LIMIT, LABEL_LIMIT, clip

T = TypeVar("T")

ROW: Final = 5
GO, MAIN, DANGER = ButtonStyle.success, ButtonStyle.primary, ButtonStyle.danger
PLAIN = ButtonStyle.secondary


def route(name: str, *values: object) -> str:
    """Where a tap leads: a `control`'s name and its arguments. Nothing else is remembered."""
    return ":".join([name, *(str(int(v) if isinstance(v, bool) else v) for v in values)])


@dataclass(frozen=True)
class Button:
    """A button, or an option in a menu."""

    label: str
    route: str
    style: ButtonStyle = PLAIN
    detail: str = ""
    disabled: bool = False


@dataclass(frozen=True)
class Menu:
    placeholder: str
    options: Sequence[Button]


@dataclass(frozen=True)
class ChannelMenu:
    placeholder: str
    route: str
    chosen: Sequence[int]


Row = Sequence[Button] | Menu | ChannelMenu


@dataclass(frozen=True)
class Attachment:
    name: str
    data: bytes
    alt: str = ""


@dataclass(frozen=True)
class Message:
    """Only the users in `ping` are notified, whatever the text holds."""

    text: str
    files: Sequence[Attachment] = ()
    rows: Sequence[Row] = ()
    ping: Sequence[int] = ()

    def to_send(self) -> dict[str, Any]:
        options = self.to_edit()
        options["files"] = options.pop("attachments")
        return {name: value for name, value in options.items() if value}

    def to_edit(self) -> dict[str, Any]:
        files = [
            discord.File(
                io.BytesIO(f.data), f.name, description=clip(f.alt, ALT_TEXT_LIMIT) or None
            )
            for f in self.files
        ]
        users = [discord.Object(user) for user in self.ping]
        return {
            "content": clip(self.text, CONTENT_LIMIT),
            "attachments": files,
            "view": _view(self.rows),
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, users=users, replied_user=False
            ),
        }


def button_rows(buttons: Sequence[Button]) -> list[Row]:
    return [buttons[start : start + ROW] for start in range(0, len(buttons), ROW)]


def paged(
    placeholder: str,
    items: Sequence[T],
    option: Callable[[T], Button],
    page: int,
    more: Callable[[int], Button],
) -> Menu:
    """A menu of any length. Past 25 items, the last option leads to the next page, and round."""
    if len(items) <= CHOICES:
        return Menu(placeholder, [option(item) for item in items])
    size = CHOICES - 1
    pages = -(-len(items) // size)
    page %= pages
    shown = map(option, items[page * size : (page + 1) * size])
    return Menu(f"{placeholder} ({page + 1}/{pages})", [*shown, more((page + 1) % pages)])


def _view(rows: Sequence[Row]) -> ui.View | None:
    view = ui.View(timeout=None)
    for number, row in enumerate(row for row in rows if row and getattr(row, "options", True)):
        for item in _items(row, number):
            item.row = number
            view.add_item(item)
    # A stopped view is not kept in memory. Taps find their way by route, even after a restart.
    view.stop()
    return view if view.children else None


def _items(row: Row, number: int) -> list[ui.Item[ui.View]]:
    if isinstance(row, Menu):
        options = [
            discord.SelectOption(
                label=clip(button.label, CHOICE_LIMIT),
                value=button.route,
                description=clip(button.detail, CHOICE_LIMIT) or None,
            )
            for button in row.options
        ]
        placeholder = clip(row.placeholder, CHOICE_LIMIT)
        return [
            ui.Select(custom_id=route("menu", number), placeholder=placeholder, options=options)
        ]
    if isinstance(row, ChannelMenu):
        kinds = discord.ChannelType
        menu: ui.ChannelSelect[ui.View] = ui.ChannelSelect(
            custom_id=row.route,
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
            custom_id=button.route,
            style=button.style,
            disabled=button.disabled,
        )
        for button in row
    ]
