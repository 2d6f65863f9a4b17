"""About how long a match will take, in words."""

from typing import Final

from arena.armies.presets import Length
from arena.matches.pace import HOUR, MINUTE, Pace
from ui.i18n import Translator

_MOST_MINUTES: Final = 90
_MOST_DAYS: Final = 20


def usual_minutes(length: Length) -> int:
    return 5 * max(1, round(length.seconds / MINUTE / 5))


def length_text(words: Translator, length: Length, pace: Pace, *, hidden: bool = False) -> str:
    """The slower paces let players pause, so there the text names what the figure assumes."""
    if pace == "daily":
        days = max(1, round(length.turns / 2))
        unit, count = ("days", days) if days <= _MOST_DAYS else ("weeks", round(days / 7))
    else:
        unit, count = "minutes", usual_minutes(length)
        if count > _MOST_MINUTES:
            unit, count = "hours", round(length.seconds / HOUR)
    text = words(f"match-length.{pace}", time=words(f"match-time.{unit}", count=count))
    return words("match-length.hidden", length=text) if hidden else text
