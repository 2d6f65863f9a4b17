"""When a tournament should end, and when a weekly one comes back."""

import itertools
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from typing import Final
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from arena.matches.pace import DAY, HOUR, MINUTE
from arena.tournaments import knockout, round_robin
from arena.tournaments.model import BREAK_SECONDS, Tournament, Weekly

REMINDER_LEAD: Final = 15 * MINUTE
EMPTY_LIMIT: Final = 3
"""A weekly tournament stops after this many in a row that nobody joined."""

# A round lasts as long as its slowest match. This is a guess at that, in usual matches.
_SLOWEST_MATCH: Final = 1.5
_LATEST_WEEKLY_START: Final = HOUR
_DISCORD_EPOCH: Final = 1420070400
_ID_TIME_SHIFT: Final = 22


def rounds_for(tournament: Tournament) -> int:
    """Before the start, for the players who have joined so far."""
    system = round_robin if tournament.format == "round-robin" else knockout
    return tournament.rounds or system.rounds_for(max(2, len(tournament.active)))


def duration(tournament: Tournament) -> float | None:
    """Exact for an arena, and else an estimate. None for a tournament made by 0.2."""
    if tournament.minutes:
        return tournament.minutes * MINUTE
    return _round_seconds(tournament) * rounds_for(tournament) or None


def with_expected_end(old: Tournament, new: Tournament, now: float) -> Tournament:
    """The estimate is made anew at each round, and is put back when a round overruns."""
    if new.is_arena or new.state != "running" or not (each := _round_seconds(new)):
        return new
    later = each * (rounds_for(new) - new.round)
    if not new.undecided:
        return replace(new, ends_at=now + later)
    if new.round != old.round:
        return replace(new, ends_at=now + each + later)
    return replace(new, ends_at=max(new.ends_at or 0, now + each / 4 + later))


def is_missed(tournament: Tournament, now: float) -> bool:
    """Whether the bot was down for so long that those who joined cannot be expected to come."""
    late = now - (tournament.next_round_at or now)
    if tournament.minutes:
        return late >= tournament.minutes * MINUTE
    live = tournament.pace != "daily"
    return tournament.weekly is not None and live and late > _LATEST_WEEKLY_START


def weekly_from(start: float | None, zone: tzinfo | None) -> Weekly:
    if isinstance(zone, ZoneInfo):
        return Weekly(start, start, zone.key)
    offset = (zone or UTC).utcoffset(None) or timedelta()
    return Weekly(start, start, int(offset.total_seconds()))


def zone_of(weekly: Weekly) -> tzinfo:
    zone = weekly.zone
    return ZoneInfo(zone) if isinstance(zone, str) else timezone(timedelta(seconds=zone))


def next_week(ended: Tournament, now: float) -> Tournament | None:
    """The event that follows a weekly one. Weeks that have passed meanwhile are skipped."""
    weekly = ended.weekly
    assert weekly
    empty = 0 if ended.field else weekly.empty + 1
    if empty >= EMPTY_LIMIT:
        return None
    # Add weeks to the first event's local time, so that a change of the clocks never shifts it.
    first = datetime.fromtimestamp(weekly.first or now, zone_of(weekly))
    starts = ((first + timedelta(weeks=n)).timestamp() for n in itertools.count(1))
    start = next(each for each in starts if each > max(now, weekly.start or now))
    return Tournament(
        max(_id_at(now), ended.id + 1),
        ended.place,
        ended.name,
        format=ended.format,
        pace=ended.pace,
        preset=ended.preset,
        length=ended.length,
        rounds=weekly.rounds,
        minutes=ended.minutes,
        next_round_at=start,
        weekly=replace(weekly, first=first.timestamp(), start=start, empty=empty),
        role=ended.role,
        organiser=ended.organiser,
        threads=ended.threads,
        revision=1,
    )


def _round_seconds(tournament: Tournament) -> float:
    if tournament.length is None:
        return 0
    daily = tournament.pace == "daily"
    usual = tournament.length.turns / 2 * DAY if daily else tournament.length.seconds
    return usual * _SLOWEST_MATCH + BREAK_SECONDS


def _id_at(now: float) -> int:
    """In the form of Discord's ids, which the other tournaments have and are sorted by."""
    return int((now - _DISCORD_EPOCH) * 1000) << _ID_TIME_SHIFT
