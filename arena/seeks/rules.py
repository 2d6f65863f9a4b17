"""Which seeks fit, who comes first, and how long someone who never plays must wait."""

from collections.abc import Iterable, Mapping
from typing import Final

from arena.accounts.model import ServerSettings
from arena.matches.pace import DAY, HOUR, MINUTE
from arena.seeks.model import NoShows, Seek

NO_SHOW_MEMORY: Final = 7 * DAY
"""So long after a player's last unplayed match, their count starts again."""
_WAITS: Final = (0, 0, 15 * MINUTE, HOUR, DAY)


def fits(one: Seek, other: Seek) -> bool:
    return (
        one.player.id != other.player.id
        and one.pool == other.pool
        and one.daily == other.daily
        and _agree(one.pace, other.pace)
        and _agree(one.army, other.army)
    )


def in_order(seeks: Iterable[Seek], rating: int, ratings: Mapping[int, int]) -> list[Seek]:
    """Those who were left without a match, then the nearest in rating, then the oldest."""

    def position(seek: Seek) -> tuple[bool, int, float, int]:
        distance = 0 if seek.returned else abs(ratings[seek.player.id] - rating)
        return not seek.returned, distance, seek.since, seek.id

    return sorted(seeks, key=position)


def is_forbidden(seek: Seek, settings: ServerSettings) -> bool:
    """Whether its server's settings have changed against it since it was made."""
    if seek.scope == "everywhere" and not settings.seeks_everywhere:
        return True
    # An unchanged list may hold only deleted channels, and then it allows all.
    if not settings.channels or settings.channels == seek.allowed:
        return False
    place = seek.home.place
    return (place.parent or place.channel) not in settings.channels


def one_more(record: NoShows, now: float) -> NoShows:
    recent = now - record.latest < NO_SHOW_MEMORY
    return NoShows(record.times + 1 if recent else 1, now)


def may_seek_at(record: NoShows) -> float:
    """Anyone can be called away once, so the first time costs nothing."""
    return record.latest + _WAITS[min(record.times, len(_WAITS) - 1)]


def _agree(one: str | None, other: str | None) -> bool:
    return one is None or other is None or one == other
