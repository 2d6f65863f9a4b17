"""Directions as people type them, and as their picture shows them."""

import re
from functools import cache
from typing import Final

from engine import Refusal
from engine.board import DIRECTIONS, OPPOSITE, Direction
from ui.i18n import Languages, Translator
from ui.parsing.names import fold
from ui.refusals import NoSuchDirection

_ARROWS: Final = dict(zip(DIRECTIONS, "↑→↓←", strict=True))


class NoSuchFlippedDirection(Refusal):
    text: str


def on_screen(direction: Direction, *, flipped: bool) -> Direction:
    """Where a direction points in the picture, with N for its top. It also converts back."""
    return OPPOSITE[direction] if flipped else direction


def arrow(direction: Direction, *, flipped: bool) -> str:
    return _ARROWS[on_screen(direction, flipped=flipped)]


def read_direction(
    languages: Languages, own: Translator, text: str, *, flipped: bool = False
) -> Direction:
    """Compass words never change. "Up", "left" and arrows follow the user's own picture.

    English goes first, so that N, E, S and W always mean themselves; then the user's language.
    """
    tokens = set(re.findall(r"\w+|[↑→↓←⬆➡⬇⬅]", fold(text)))
    for words in (languages["en"], own, *languages.values()):
        named = _named(words, "typed", tokens)
        named |= {on_screen(way, flipped=flipped) for way in _named(words, "relative", tokens)}
        if len(named) == 1:
            return named.pop()
        if named:
            break
    raise NoSuchFlippedDirection(text) if flipped else NoSuchDirection(text)


def _named(words: Translator, kind: str, tokens: set[str]) -> set[Direction]:
    return {way for way in DIRECTIONS if tokens & _spellings(words(f"direction-{way}.{kind}"))}


@cache
def _spellings(message: str) -> frozenset[str]:
    return frozenset(fold(message).split())
