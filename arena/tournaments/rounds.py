"""A tournament's course: its start, each round, a pause, and its end."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec.structs import replace

from arena.matches.pace import MINUTE
from arena.tournaments import arenas, knockout, refusals, round_robin, swiss, timetable
from arena.tournaments.model import BREAK_SECONDS, Pairing, Tournament
from arena.tournaments.results import with_walkovers

_PAIRERS: Final = {"swiss": swiss.pair, "knockout": knockout.pair, "round-robin": round_robin.pair}


def begin(tournament: Tournament, ratings: Mapping[int, int], now: float) -> Tournament:
    """Seed by each user's rating, and equal ratings by order of entry."""
    if tournament.state != "open":
        raise refusals.TournamentOver if tournament.over else refusals.TournamentStarted
    field = sorted(tournament.active, key=lambda each: -ratings[each.player.id])
    if len(field) < 2 and not tournament.is_arena:
        raise refusals.TooFewEntrants
    seeded = (
        replace(each, seed=seed, rating=ratings[each.player.id], played=False)
        for seed, each in enumerate(field, 1)
    )
    begun = replace(tournament, state="running").with_entrants(*seeded)
    if begun.weekly and begun.weekly.first is None:
        begun = replace(begun, weekly=replace(begun.weekly, first=now, start=now))
    if begun.minutes:
        # One that starts late still ends when its message said.
        start = min(now, tournament.next_round_at or now)
        return replace(begun, next_round_at=None, ends_at=start + begun.minutes * MINUTE)
    return replace(begun, rounds=timetable.rounds_for(tournament), next_round_at=now)


def pair_next(tournament: Tournament) -> list[Pairing]:
    """For a large Swiss this is slow: call it off the event loop."""
    return _PAIRERS[tournament.format](tournament)


def with_round(tournament: Tournament, pairings: Sequence[Pairing]) -> Tournament:
    """With nobody left to pair, the tournament ends early."""
    if not pairings:
        return replace(tournament, state="finished", next_round_at=None)
    paired = replace(tournament, round=tournament.round + 1, next_round_at=None)
    return paired.with_pairings(*pairings)


def settle(tournament: Tournament, now: float) -> Tournament:
    """What follows from any change: walkovers, the time of the next round, or the end."""
    if tournament.state != "running":
        return tournament
    if tournament.is_arena:
        return arenas.settle(tournament)
    tournament = with_walkovers(tournament)
    if not tournament.undecided and tournament.round == tournament.rounds:
        return replace(tournament, state="finished", next_round_at=None, paused=False)
    if tournament.undecided or tournament.paused:
        return replace(tournament, next_round_at=None)
    if tournament.next_round_at is not None:
        return tournament
    played = any(each.match for each in tournament.in_round(tournament.round))
    return replace(tournament, next_round_at=now + BREAK_SECONDS if played else now)


def pause(tournament: Tournament) -> Tournament:
    """Running matches go on, and the next round waits."""
    _check_running(tournament)
    if tournament.paused:
        raise refusals.AlreadyPaused
    if tournament.round == tournament.rounds:
        raise refusals.NoRoundsLeft
    return replace(tournament, paused=True)


def resume(tournament: Tournament) -> Tournament:
    _check_running(tournament)
    if not tournament.paused:
        raise refusals.NotPaused
    return replace(tournament, paused=False)


def cancel(tournament: Tournament) -> Tournament:
    """A weekly one does not come back."""
    return replace(skip(tournament), weekly=None)


def stop_repeating(tournament: Tournament) -> Tournament:
    if tournament.weekly is None:
        raise refusals.TournamentOver if tournament.over else refusals.NotRepeating
    return replace(tournament, weekly=None)


def skip(tournament: Tournament) -> Tournament:
    """Cancel this event alone."""
    if tournament.over:
        raise refusals.TournamentOver
    return replace(tournament, state="cancelled", next_round_at=None, paused=False)


def _check_running(tournament: Tournament) -> None:
    if tournament.state != "running":
        raise refusals.TournamentOver if tournament.over else refusals.TournamentNotStarted
