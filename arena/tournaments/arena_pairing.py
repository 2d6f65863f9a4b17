"""Who meets whom next in an arena."""

import itertools
from collections.abc import Set
from dataclasses import dataclass
from typing import Final

from arena.tournaments.model import Entrant, Tournament
from arena.tournaments.standings import standings

REMATCH_WAIT: Final = 10
"""Seconds that a player waits for someone new before meeting the last opponent again."""

# Two players who are both owed the same seat count as this many places further apart.
_SAME_SEAT_PLACES: Final = 3

Pair = tuple[Entrant, Entrant]


def free_players(arena: Tournament) -> list[Entrant]:
    seated = {number for each in arena.undecided for number in each.entrants}
    return [each for each in arena.active if each.number not in seated]


def pair(
    arena: Tournament, now: float, busy: Set[int] = frozenset(), apart: Set[Set[int]] = frozenset()
) -> list[Pair]:
    """The matches to start now, each with its first mover first.

    `busy` has entrants who are playing elsewhere, and `apart` pairs who must not meet.
    """
    places = {line.entrant.number: place for place, line in enumerate(standings(arena))}
    free = [each for each in free_players(arena) if each.number not in busy]
    # Whoever has waited longest chooses first, so the odd one out is never the same twice.
    free.sort(key=lambda each: (each.seating.ready_at, places[each.number]))
    pairer = _Pairer(places, apart, now, nobody_else=len(arena.active) == 2)
    pairs, left = pairer.greedily(free, rematches=False)
    pairs, left = pairer.with_swaps(pairs, left)
    pairs += pairer.greedily(left, rematches=True)[0]
    # Resting players are considered too: a better opponent is worth a few seconds' wait.
    return [_seated(*each) for each in pairs if all(p.seating.ready_at <= now for p in each)]


@dataclass
class _Pairer:
    places: dict[int, int]
    apart: Set[Set[int]]
    now: float
    nobody_else: bool

    def greedily(self, free: list[Entrant], *, rematches: bool) -> tuple[list[Pair], list[Entrant]]:
        """The pairs, and those who are left over."""
        pairs, left, queue = [], [], list(free)
        while queue:
            one = queue.pop(0)
            others = [each for each in queue if self._may_meet(one, each, rematches=rematches)]
            if not others:
                left.append(one)
                continue
            other = min(others, key=lambda each: self._cost(one, each))
            queue.remove(other)
            pairs.append((one, other))
        return pairs, left

    def with_swaps(
        self, pairs: list[Pair], left: list[Entrant]
    ) -> tuple[list[Pair], list[Entrant]]:
        """Two who are left over and cannot meet split the nearest pair that suits them both."""
        for one, other in itertools.permutations(left, 2):
            fitting = [
                (a, b) for a, b in pairs if self._may_swap(one, a) and self._may_swap(other, b)
            ]
            if fitting:
                a, b = min(fitting, key=lambda each: self._cost(one, each[0]))
                kept = [each for each in pairs if each != (a, b)]
                rest = [each for each in left if each not in (one, other)]
                return self.with_swaps([*kept, (one, a), (other, b)], rest)
        return pairs, left

    def _may_swap(self, left_over: Entrant, paired: Entrant) -> bool:
        """Not if it keeps someone who has waited long from starting now."""
        delays = self._overdue(paired) and left_over.seating.ready_at > self.now
        return self._may_meet(left_over, paired) and not delays

    def _may_meet(self, one: Entrant, other: Entrant, *, rematches: bool = False) -> bool:
        if frozenset((one.number, other.number)) in self.apart:
            return False
        if one.seating.opponent != other.number and other.seating.opponent != one.number:
            return True
        return rematches and (self.nobody_else or self._overdue(one) or self._overdue(other))

    def _overdue(self, entrant: Entrant) -> bool:
        return self.now - entrant.seating.ready_at >= REMATCH_WAIT

    def _cost(self, one: Entrant, other: Entrant) -> tuple[float, int]:
        """After a long wait, the soonest opponent is better than the nearest."""
        wait = max(0, other.seating.ready_at - self.now) if self._overdue(one) else 0
        same_seat = max(0, one.seating.first_moves * other.seating.first_moves)
        distance = abs(self.places[one.number] - self.places[other.number])
        return wait, distance + _SAME_SEAT_PLACES * same_seat


def _seated(one: Entrant, other: Entrant) -> Pair:
    """Whoever has had fewer first moves gets this one, and else whoever did not have the last."""
    first, second = sorted(
        (one, other), key=lambda each: (each.seating.first_moves, each.seating.moved_first)
    )
    return first, second
