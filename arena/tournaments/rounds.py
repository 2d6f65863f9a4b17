"""A tournament's course: its start, each round, a pause, and its end."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec.structs import replace

from arena.tournaments import knockout, refusals, round_robin, swiss
from arena.tournaments.model import BREAK_SECONDS, Pairing, Tournament
from arena.tournaments.results import with_walkovers

_PAIRERS: Final = {"swiss": swiss.pair, "knockout": knockout.pair, "round-robin": round_robin.pair}


def begin(tournament: Tournament, ratings: Mapping[int, int], now: float) -> Tournament:
    """Seed by each user's rating, and equal ratings by order of entry."""
    if tournament.state != "open":
        raise refusals.TournamentOver if tournament.over else refusals.TournamentStarted
    field = sorted(tournament.active, key=lambda each: -ratings[each.player.id])
    if len(field) < 2:
        raise refusals.TooFewEntrants
    seeded = (
        replace(each, seed=seed, rating=ratings[each.player.id], played=False)
        for seed, each in enumerate(field, 1)
    )
    system = round_robin if tournament.format == "round-robin" else knockout
    rounds = tournament.rounds or system.rounds_for(len(field))
    begun = replace(tournament, state="running", rounds=rounds, next_round_at=now)
    return begun.with_entrants(*seeded)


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
    if tournament.over:
        raise refusals.TournamentOver
    return replace(tournament, state="cancelled", next_round_at=None, paused=False)


def _check_running(tournament: Tournament) -> None:
    if tournament.state != "running":
        raise refusals.TournamentOver if tournament.over else refusals.TournamentNotStarted
