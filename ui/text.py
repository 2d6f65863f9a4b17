"""Keeping users' text as text, and all text within Discord's limits."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Final

CONTENT_LIMIT: Final = 2000
LABEL_LIMIT: Final = 38
"""About what a phone shows of a button's label. Discord takes 80."""
CHOICE_LIMIT: Final = 100
ALT_TEXT_LIMIT: Final = 1024
CHOICES: Final = 25

_JOINER: Final = "\u200d"  # The zero-width joiner is harmless, and some emoji and scripts need it.


def plain(text: str) -> str:
    """One line whose right-to-left text cannot reorder what is around it. It is not escaped."""
    kept = (c for c in " ".join(text.split()) if unicodedata.category(c)[0] != "C" or c == _JOINER)
    line = "".join(kept)
    if any(unicodedata.bidirectional(c) in ("R", "AL") for c in line):
        return f"\u2068{line}\u2069"
    return line


def quoted(text: str, limit: int = 200) -> str:
    """A user's text for a message: no markdown, link, mention or time stamp is left alive."""
    escaped = re.sub(r"[\\*_~`|#<>\[\]:]|^[-+]", r"\\\g<0>", plain(clip(text, limit)))
    # Discord finds these even behind a backslash, so they are broken with an invisible space.
    return re.sub(r"@|\\<|\\:(?=/)|\.(?=\w+/)", "\\g<0>\u200b", escaped)


def length(text: str) -> int:
    """Counted as UTF-16, the stricter of the two ways that Discord may count."""
    return len(text.encode("utf-16", "replace")) // 2 - 1  # Less the byte order mark.


def clip(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    kept = text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore")
    # Half of an emoji's code would be shown as text.
    return re.sub(r"<:[\w:]*\Z", "", kept) + "…"


def first_fit(limit: int, wordings: Iterable[str]) -> str:
    """The first wording that fits, or the last one clipped."""
    text = ""
    for text in wordings:
        if length(text) <= limit:
            break
    return clip(text, limit)


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def pages(rows: Iterable[str]) -> list[str]:
    """Lines, packed into as few messages as hold them."""
    packed = [""]
    for row in rows:
        if length(packed[-1]) + length(row) >= CONTENT_LIMIT:
            packed.append("")
        packed[-1] = lines(packed[-1], row)
    return [page for page in packed if page]


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def countdown(moment: float) -> str:
    """A time that counts down in each reader's client, at no cost in requests."""
    return f"<t:{int(moment)}:R>"
