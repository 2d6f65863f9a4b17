"""Ranking predictors, so that neither luck, nor volume, nor thrown matches come first."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Final

from msgspec import Struct

PRIOR: Final = 5
"""Everybody starts as if with this many right predictions, and as many wrong."""
NEEDED: Final = 5
"""The weight of predictions that a place in the table takes."""
# Two friends who lose on purpose can supply at most 2 * _LOSER_WEIGHT, which is less than NEEDED.
_PAIR_WEIGHT: Final = 1
_LOSER_WEIGHT: Final = 2


class Calls(Struct, frozen=True):
    """One user's counted predictions of the matches in which `winner` beat `loser`."""

    user: int
    name: str
    winner: int
    loser: int
    right: int
    total: int


class Predictor(Struct, frozen=True):
    user: int
    name: str
    right: int
    total: int
    # The share of right predictions, weighted, and drawn toward a half by the prior.
    score: Fraction
    placed: bool


def rank(calls: Iterable[Calls]) -> list[Predictor]:
    """The best first. Those who have no place yet come after those who have."""
    by_user: dict[int, list[Calls]] = defaultdict(list)
    for each in calls:
        by_user[each.user].append(each)
    predictors = map(_predictor, by_user.values())
    return sorted(predictors, key=lambda p: (not p.placed, -p.score, -p.right, p.user))


def _predictor(own: Sequence[Calls]) -> Predictor:
    pairs: Counter[frozenset[int]] = Counter()
    losers: Counter[int] = Counter()
    for each in own:
        pairs[frozenset((each.winner, each.loser))] += each.total
        losers[each.loser] += each.total
    right = weight = Fraction()
    for each in own:
        share = min(
            Fraction(_PAIR_WEIGHT, pairs[frozenset((each.winner, each.loser))]),
            Fraction(_LOSER_WEIGHT, losers[each.loser]),
        )
        right, weight = right + share * each.right, weight + share * each.total
    return Predictor(
        own[0].user,
        own[0].name,
        right=sum(each.right for each in own),
        total=sum(each.total for each in own),
        score=(right + PRIOR) / (weight + 2 * PRIOR),
        placed=weight >= NEEDED and 2 * right > weight,
    )
