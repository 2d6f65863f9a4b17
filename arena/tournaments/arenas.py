"""An arena's course: a fixed time in which whoever is free is paired again.

Each match is a pairing whose `round` is the match's number. Its `board` is one of a few numbered
threads, which are used again and again.
"""

import itertools
from collections.abc import Iterable, Set
from typing import Final

from msgspec.structs import replace

from arena.matches.model import Match
from arena.matches.pace import MINUTE
from arena.tournaments.arena_pairing import Pair, free_players
from arena.tournaments.model import Pairing, Tournament
from engine.board import SIDES

DEFAULT_MINUTES: Final = 60
MOST_MINUTES: Final = 720


def close_if_due(tournament: Tournament, now: float) -> Tournament:
    """Matches that are still running stay undecided: they are played out, and do not count."""
    running = tournament.is_arena and tournament.state == "running"
    if not running or now < (tournament.ends_at or 0):
        return tournament
    unstarted = (each for each in tournament.undecided if each.waiting)
    return replace(tournament.without_pairings(*unstarted), state="finished", paused=False)


def settle(arena: Tournament) -> Tournament:
    """A pairing is dropped if one of its players steps out before the match starts."""
    present = {each.number for each in arena.active}
    broken = (p for p in arena.undecided if p.waiting and not present.issuperset(p.entrants))
    return arena.without_pairings(*broken)


def has_players_to_pair(arena: Tournament) -> bool:
    return arena.state == "running" and not arena.paused and len(free_players(arena)) >= 2


def next_check(arena: Tournament, now: float) -> float:
    """With nobody to pair, there is only the end to wait for, and lost matches to look for."""
    return now if has_players_to_pair(arena) else min(arena.ends_at or now, now + MINUTE)


def with_pairs(
    arena: Tournament, pairs: Iterable[Pair], busy_threads: Set[int], now: float
) -> Tournament:
    """Seat each pair that is still free, at a board where one of them has just played if it can."""
    if not has_players_to_pair(arena):
        return arena
    free = {each.number: each for each in free_players(arena)}
    taken = {each.board for each in arena.undecided}
    taken |= {board for board, thread in arena.threads.items() if thread in busy_threads}
    # The last match's result has still to be posted there, and read.
    taken |= {each.seating.board for each in free.values() if each.seating.ready_at > now}
    for first, second in pairs:
        if all(free.get(each.number) == each for each in (first, second)):
            own = (each.seating.board for each in (first, second) if each.seating.board)
            board = next(n for n in itertools.chain(own, itertools.count(1)) if n not in taken)
            taken.add(board)
            pairing = Pairing(arena.round + 1, board, first.number, second.number)
            arena = replace(arena, round=pairing.round).with_pairings(pairing)
    return arena


def absentees(pairing: Pairing, match: Match) -> list[int]:
    """Those who let their last turn run out and did not win, or who kept letting turns run out."""
    outcome, idle = match.game.outcome, match.counters.idle
    assert outcome
    if outcome.termination == "agreement":
        return []
    if outcome.termination == "surrender":
        # A player who surrendered was present.
        idle = {side: turns for side, turns in idle.items() if side == outcome.winner}
    by_clock = outcome.termination in ("forfeit", "absence", "idleness", "no_show", "abandoned")
    return [
        number
        for side, number in zip(SIDES, pairing.seats, strict=True)
        if idle.get(side, 0) >= 2 or (side != outcome.winner and (by_clock or idle.get(side)))
    ]
