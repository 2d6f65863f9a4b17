"""Sharing the first move evenly."""

from collections.abc import Mapping, Sequence

from arena.tournaments.model import Pairing


def first_moves(entrant: int, history: Sequence[Pairing]) -> list[int]:
    """For each pairing with an opponent, 1 if the entrant moved first and -1 if second."""
    return [1 if each.first == entrant else -1 for each in history if each.second is not None]


def in_order(
    higher: int, lower: int, histories: Mapping[int, Sequence[Pairing]], board: int
) -> tuple[int, int]:
    """First is whoever has moved first less, or else less recently. Failing that, by board."""

    def had(entrant: int) -> tuple[int, list[int]]:
        moves = first_moves(entrant, histories[entrant])
        return sum(moves), moves[::-1]

    if had(higher) == had(lower):
        return (higher, lower) if board % 2 else (lower, higher)
    return (higher, lower) if had(higher) < had(lower) else (lower, higher)
