"""Which seeks fit, who comes first, and how long someone who never plays must wait."""

from collections.abc import Container, Iterable, Mapping
from typing import Final

from arena.accounts.model import ServerSettings
from arena.challenges.model import is_barred
from arena.matches.model import Match
from arena.matches.pace import DAY, HOUR, MINUTE
from arena.seeks.model import NoShows, Seek
from engine.board import ENEMY, Side

NO_SHOW_MEMORY: Final = 7 * DAY
"""A player's count is reset after this long without a no-show."""
_WAITS: Final = (0, 0, 15 * MINUTE, HOUR, DAY)


def fits(one: Seek, other: Seek) -> bool:
    return (
        one.player.id != other.player.id
        and one.pool == other.pool
        and one.daily == other.daily
        and _agree(one.pace, other.pace)
        and _agree(one.army, other.army)
    )


def in_order(
    seeks: Iterable[Seek], rating: int, ratings: Mapping[int, int], playing: Container[int] = ()
) -> list[Seek]:
    """Those who were left without a match, then the nearest in rating, then the oldest.

    Opponents whom the seeker is `playing` already come last.
    """

    def position(seek: Seek) -> tuple[bool, bool, int, float, int]:
        distance = 0 if seek.returned else abs(ratings[seek.player.id] - rating)
        return seek.player.id in playing, not seek.returned, distance, seek.since, seek.id

    return sorted(seeks, key=position)


def is_forbidden(seek: Seek, settings: ServerSettings) -> bool:
    crosses = seek.scope == "everywhere"
    return is_barred(seek.home.place, settings, seek.allowed, between_servers=crosses)


def no_show_of(match: Match) -> Side | None:
    """The side that ended a match, by whatever means, before it was contested."""
    outcome, counters = match.game.outcome, match.counters
    if outcome is None or match.contested:
        return None
    if outcome.winner:
        return ENEMY[outcome.winner]
    if outcome.termination == "agreement" and counters.draw_offer:
        return counters.draw_offer[0]
    return match.game.turn if outcome.termination == "no_show" else counters.aborted_by


def one_more(record: NoShows, now: float) -> NoShows:
    recent = now - record.latest < NO_SHOW_MEMORY
    return NoShows(record.times + 1 if recent else 1, now)


def may_seek_at(record: NoShows) -> float:
    """When a player with these no-shows may seek again. The first no-show has no penalty."""
    return record.latest + _WAITS[min(record.times, len(_WAITS) - 1)]


def _agree(one: str | None, other: str | None) -> bool:
    return one is None or other is None or one == other
