"""Sharing the first move evenly."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from arena.tournaments.model import Pairing


class Share(NamedTuple):
    """An entrant's share of first moves. Of two, the smaller moves first."""

    # 1 if moving first would be the third time running, or 3 more times than second.
    # -1 if the same holds for moving second.
    at_limit: int
    # How much more often they have moved first than second.
    balance: int
    latest_first: list[int]


def first_moves(entrant: int, history: Sequence[Pairing]) -> list[int]:
    """For each pairing with an opponent, 1 if the entrant moved first and -1 if second."""
    return [1 if each.first == entrant else -1 for each in history if each.second is not None]


def share(entrant: int, history: Sequence[Pairing]) -> Share:
    moves = first_moves(entrant, history)
    totals = sum(moves), sum(moves[-2:])
    return Share((max(totals) >= 2) - (min(totals) <= -2), sum(moves), moves[::-1])


def in_order(
    higher: int, lower: int, histories: Mapping[int, Sequence[Pairing]], board: int
) -> tuple[int, int]:
    """Who moves first and second. With equal shares, the higher is first on odd boards."""
    one, other = (share(entrant, histories[entrant]) for entrant in (higher, lower))
    return (higher, lower) if one < other or (one == other and board % 2) else (lower, higher)
