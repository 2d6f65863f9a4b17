"""When a player is reminded of the daily puzzle. Days are UTC's, as the puzzle's are."""

import zlib
from typing import Final

from msgspec.structs import replace

from arena.jobs.model import Due
from arena.matches.model import NO_SERVER
from arena.matches.pace import DAY, HOUR, MINUTE
from arena.notices.model import RemindOfPuzzle

IGNORED_LIMIT: Final = 7
"""The reminder switches itself off after this many in a row with no play."""

_TIME_TO_SOLVE: Final = 2 * HOUR
_LATE: Final = 5 * MINUTE
_SPREAD: Final = HOUR


def first_reminder(user: int, now: float) -> Due:
    """Tomorrow at this time: the user is awake then, and each user's time is their own."""
    time_of_day = int(now % DAY)
    if time_of_day > DAY - _TIME_TO_SOLVE:
        time_of_day -= _TIME_TO_SOLVE
    return next_reminder(RemindOfPuzzle(user, time_of_day), now)


def next_reminder(job: RemindOfPuzzle, now: float) -> Due:
    return _due(job, _midnight(now) + DAY + job.time_of_day)


def postponed(job: RemindOfPuzzle, now: float) -> Due | None:
    """A new time for one that was missed. Downtime would otherwise end in a burst of DMs."""
    if now - job.at <= _LATE and _midnight(job.at) == _midnight(now):
        return None
    usual = _midnight(now) + job.time_of_day
    at = usual if usual > now else now + 1 + zlib.crc32(str(job.user).encode()) % _SPREAD
    return _due(job, at) if _midnight(at) == _midnight(now) else next_reminder(job, now)


def _due(job: RemindOfPuzzle, at: float) -> Due:
    return Due(replace(job, at=at), at, NO_SERVER)


def _midnight(moment: float) -> float:
    return moment // DAY * DAY
