"""How long things last. Times are in seconds."""

from typing import Final, Literal, get_args

from engine import Game

Pace = Literal["classic", "relaxed", "daily"]
PACES: Final[tuple[Pace, ...]] = get_args(Pace)

MINUTE: Final = 60
HOUR: Final = 60 * MINUTE
DAY: Final = 24 * HOUR

IDLE_RUN_LIMIT: Final = 3
IDLE_LIMIT: Final = 8
"""Idle passes that lose a match: so many in a row, or so many in all."""
TURN_LIMIT: Final = 400
"""A blow and a healing can cancel for ever, so a match that finishes this turn is a draw."""
REMINDER_LEAD: Final = 3 * HOUR
UNPOSTED_LIMIT: Final = 7 * DAY
PRIVATE_RUNNING: Final = 5
PRIVATE_KEPT: Final = 50
"""Unfinished and finished private matches, for each user and each kind."""


def turn_length(pace: Pace, game: Game) -> int:
    """The time for the turn that begins in this position."""
    if pace != "classic":
        return DAY if pace == "daily" else 10 * MINUTE
    units = sum(not unit.hero.summoned for unit in game.units.values())
    return max(30, min(120, 30 + 5 * (units - 2)))


def challenge_length(pace: Pace) -> int:
    return DAY if pace == "daily" else 10 * MINUTE
