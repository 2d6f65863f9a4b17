"""A message as a plain value. Its pictures are drawn only when it is sent."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Final, Literal, TypeVar

from render.pictures import Picture
from ui.routes import Route
from ui.text import CHOICES

T = TypeVar("T")

Style = Literal["success", "primary", "danger", "secondary"]
GO: Final = "success"
MAIN: Final = "primary"
DANGER: Final = "danger"
PLAIN: Final = "secondary"

ROW: Final = 5


@dataclass(frozen=True)
class Button:
    """A button, or an option in a menu."""

    label: str
    route: Route
    style: Style = PLAIN
    detail: str = ""
    disabled: bool = False
    emoji: str = ""


@dataclass(frozen=True)
class Menu:
    placeholder: str
    options: Sequence[Button]


@dataclass(frozen=True)
class ChannelMenu:
    placeholder: str
    route: Route
    chosen: Sequence[int]


Row = Sequence[Button] | Menu | ChannelMenu


@dataclass(frozen=True)
class Form:
    """A dialog with one line of text to fill in."""

    title: str
    route: Route
    label: str
    default: str | None
    max_length: int


@dataclass(frozen=True)
class Attachment:
    name: str
    content: Picture | bytes
    alt: str = ""


@dataclass(frozen=True)
class Message:
    """Only the users in `ping` are notified, whatever the text holds."""

    text: str
    files: Sequence[Attachment] = ()
    rows: Sequence[Row] = ()
    ping: Sequence[int] = ()

    def without_emojis(self) -> "Message":
        """For a second try: Discord refuses a control whose emoji has been deleted."""

        def plain(buttons: Sequence[Button]) -> list[Button]:
            return [replace(button, emoji="") for button in buttons]

        rows: list[Row] = []
        for row in self.rows:
            if isinstance(row, Menu):
                rows.append(replace(row, options=plain(row.options)))
            else:
                rows.append(row if isinstance(row, ChannelMenu) else plain(row))
        return replace(self, text=re.sub(r"<:\w+:\d+> ?", "", self.text), rows=rows)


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
