"""Swiss pairing, as a maximum-weight matching.

Every possible pair has a cost, and the matching with the least cost in all is taken. So a rematch
or a second bye happens only if the round cannot be paired without one.
"""

import itertools
from collections import Counter
from typing import Final

import rustworkx
from msgspec import Struct

from arena.tournaments.first_move import Share, in_order, share
from arena.tournaments.model import Pairing, Tournament

# Each cost outweighs all of those below it, added up over 128 boards.
_REPEAT: Final = 10**25
_SEAT_LIMIT: Final = 10**22
_SCORE_GAP: Final = 10**15
_FIRST_MOVE: Final = 10**9


class _Contender(Struct, frozen=True):
    number: int
    half_points: int
    share: Share
    # How often they have met each entrant. None stands for the bye.
    met: Counter[int | None]


def pair(tournament: Tournament) -> list[Pairing]:
    """The next round, best board first. It is empty if fewer than two players are left."""
    histories = tournament.histories()
    contenders = [_contender(each.number, histories[each.number]) for each in tournament.active]
    ranked = sorted(contenders, key=lambda each: -each.half_points)
    if len(ranked) < 2:
        return []
    pairs = _cheapest_matching(_costs(ranked))
    pairs.sort(key=lambda places: (places[1] == len(ranked), places))
    pairings, number = [], tournament.round + 1
    for board, (higher, lower) in enumerate(pairs, 1):
        if lower == len(ranked):
            pairings.append(Pairing(number, board, ranked[higher].number, None))
        else:
            seats = in_order(ranked[higher].number, ranked[lower].number, histories, board)
            pairings.append(Pairing(number, board, *seats))
    return pairings


def _contender(number: int, history: list[Pairing]) -> _Contender:
    return _Contender(
        number,
        round(2 * sum(each.points(number) for each in history)),
        share(number, history),
        Counter(each.opponent(number) for each in history),
    )


def _costs(ranked: list[_Contender]) -> dict[tuple[int, int], int]:
    """By the two places in the ranking. In an odd field, the place after the last is the bye."""
    group_sizes = Counter(each.half_points for each in ranked)
    costs = {}
    for (high, one), (low, other) in itertools.combinations(enumerate(ranked), 2):
        gap = one.half_points - other.half_points
        # The top half of a score group meets its bottom half. Across groups, neighbours meet.
        distance = 1 if gap else group_sizes[one.half_points] // 2
        costs[high, low] = (
            _REPEAT * one.met.get(other.number, 0) ** 2
            + _SEAT_LIMIT * max(0, one.share.at_limit * other.share.at_limit)
            + _SCORE_GAP * gap**2
            + _FIRST_MOVE * max(0, _lean(one.share) * _lean(other.share))
            + (low - high - distance) ** 2
        )
    if len(ranked) % 2:
        for place, one in enumerate(ranked):
            gap = one.half_points - ranked[-1].half_points + 2
            costs[place, len(ranked)] = (
                _REPEAT * one.met[None] ** 2 + _SCORE_GAP * gap**2 + (len(ranked) - place) ** 2
            )
    return costs


def _lean(own: Share) -> int:
    """The seat that a player is owed. Pairing two who are owed the same one has a cost."""
    return 2 * own.balance + sum(own.latest_first[:1])


def _cheapest_matching(costs: dict[tuple[int, int], int]) -> list[tuple[int, int]]:
    dearest = max(costs.values()) + 1
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list([(*pair, dearest - cost) for pair, cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(min(pair), max(pair)) for pair in matching]
