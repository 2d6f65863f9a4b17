"""A message as a plain value. Its pictures are drawn only when it is sent."""

import re
from collections.abc import Callable, Sequence
from typing import Final, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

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
_UPLOADED_EMOJI: Final = re.compile(r"<:\w+:\d+> ?")


class Button(Struct, frozen=True):
    """A button, or an option in a menu."""

    label: str
    route: Route
    style: Style = PLAIN
    detail: str = ""
    disabled: bool = False
    emoji: str = ""


class Menu(Struct, frozen=True):
    placeholder: str
    options: Sequence[Button]


class ChannelMenu(Struct, frozen=True):
    placeholder: str
    route: Route
    chosen: Sequence[int]


class UserMenu(Struct, frozen=True):
    placeholder: str
    route: Route


Row = Sequence[Button] | Menu | ChannelMenu | UserMenu


class Form(Struct, frozen=True):
    """A dialog with one line of text to fill in."""

    title: str
    route: Route
    label: str
    default: str | None
    max_length: int


class Attachment(Struct, frozen=True):
    name: str
    content: Picture | bytes
    alt: str = ""


class Message(Struct, frozen=True):
    """Only `ping` and `ping_roles` are notified, whatever the text holds."""

    text: str
    files: Sequence[Attachment] = ()
    rows: Sequence[Row] = ()
    ping: Sequence[int] = ()
    # Makes the form to send if Discord refuses this one. By default, alt text replaces the files.
    as_text: Callable[[], "Message"] | None = None
    ping_roles: Sequence[int] = ()

    def without_emojis(self) -> "Message":
        """For a second try, since Discord refuses a control whose uploaded emoji was deleted.

        A message that has no uploaded emoji is returned as it is.
        """
        text, rows = _UPLOADED_EMOJI.sub("", self.text), [*map(_without_emojis, self.rows)]
        if text == self.text and rows == list(self.rows):
            return self
        return replace(self, text=text, rows=rows)


def _without_emojis(row: Row) -> Row:
    if isinstance(row, ChannelMenu | UserMenu):
        return row
    buttons = row.options if isinstance(row, Menu) else row
    plain = [replace(button, emoji=_UPLOADED_EMOJI.sub("", button.emoji)) for button in buttons]
    if plain == list(buttons):
        return row
    return replace(row, options=plain) if isinstance(row, Menu) else plain


def button_rows(buttons: Sequence[Button]) -> list[Row]:
    return [buttons[start : start + ROW] for start in range(0, len(buttons), ROW)]


def paged(
    placeholder: str,
    items: Sequence[T],
    option: Callable[[T], Button],
    page: int,
    more: Callable[[int], Button],
) -> Menu:
    """A menu of any length. Past 25 items, the last option opens the next page, in a cycle."""
    if len(items) <= CHOICES:
        return Menu(placeholder, [option(item) for item in items])
    size = CHOICES - 1
    pages = -(-len(items) // size)
    page %= pages
    shown = map(option, items[page * size : (page + 1) * size])
    return Menu(f"{placeholder} ({page + 1}/{pages})", [*shown, more((page + 1) % pages)])
