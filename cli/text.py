"""Refusals for a terminal."""

from typing import Final

from engine import Refusal
from ui.i18n import Translator

_MOST_QUOTED: Final = 300


def explain(words: Translator, refusal: Refusal) -> str:
    """The refusal in words. What it quotes from a file is short, and cannot drive the terminal."""
    return words.refusal(refusal, _quoted)


def _quoted(text: str) -> str:
    if len(text) > _MOST_QUOTED:
        text = f"{text[: _MOST_QUOTED // 2]}…{text[-_MOST_QUOTED // 2 :]}"
    return "".join(letter if letter.isprintable() else " " for letter in text)
