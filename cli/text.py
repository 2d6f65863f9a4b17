"""Refusals for a terminal."""

import re
from typing import Final

from cli.refusals import BadRosterTable
from engine import Refusal
from ui.i18n import Translator

_MOST_QUOTED: Final = 300


def explain(words: Translator, refusal: Refusal) -> str:
    """The refusal in words. What it quotes from a file is short, and cannot drive the terminal."""
    lines = refusal.lines if isinstance(refusal, BadRosterTable) else ()
    return "\n  ".join([words.refusal(refusal, _quoted), *lines])


def without_password(text: str) -> str:
    """For a database's URL that was given in the wrong place, such as for a file's name."""
    return re.sub(r"(:/+[^:/@\s]*:)\S+(?=@)|(password=)[^&\s]+", r"\1\2***", text)


def _quoted(text: str) -> str:
    text = without_password(text)
    if len(text) > _MOST_QUOTED:
        text = f"{text[: _MOST_QUOTED // 2]}…{text[-_MOST_QUOTED // 2 :]}"
    return "".join(letter if letter.isprintable() else " " for letter in text)
