"""Ratings: openskill's Plackett-Luce model, with limits against farming."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Final

from msgspec import Struct
from openskill.models import PlackettLuce

WIN: Final = 1.0
DRAW: Final = 0.5
LOSS: Final = 0.0
POINTS_PER_MU: Final = 60

_RECENT_MATCHES: Final = 20
_RECENT_OPPONENTS: Final = 4
# From this meeting on the weight stops falling, so that two friends' ratings still move.
_MANY_MEETINGS: Final = 8
_RUN_DISCOUNT: Final = 0.85
LOWEST_CEILING: Final = 1850
_CEILING_MARGIN: Final = 1200
_LOWEST_SIGMA_RATIO: Final = 0.85


class Skill(Struct, frozen=True):
    """The model's estimate and its uncertainty. The defaults are a newcomer's."""

    mu: float = 25
    sigma: float = 25 / 3

    @property
    def rating(self) -> int:
        """The estimate on a familiar scale, where a newcomer has 1500."""
        return round(self.mu * POINTS_PER_MU)

    @property
    def proven(self) -> int:
        """The rating that the player very likely has at least. Rank goes by this."""
        return round((self.mu - 2 * self.sigma) * POINTS_PER_MU)


class Score(Struct, frozen=True):
    wins: int = 0
    losses: int = 0
    draws: int = 0

    @property
    def matches(self) -> int:
        return self.wins + self.losses + self.draws

    def plus(self, score: float, times: int = 1) -> "Score":
        return Score(
            self.wins + (times if score == WIN else 0),
            self.losses + (times if score == LOSS else 0),
            self.draws + (times if score == DRAW else 0),
        )


class Aftermath(Struct, frozen=True):
    """What a match did to the ladder: south's score against north, and each rating's change."""

    score: Score
    ratings: dict[int, tuple[int, int]]


class Meeting(Struct, frozen=True):
    """A rated match, from one player's side."""

    opponent: int
    score: float


def rate(skill: Skill, opponent: Skill, meeting: Meeting, earlier: Sequence[Meeting]) -> Skill:
    """A player's skill after a match. `earlier` is their rated matches, oldest first.

    The second recent meeting of two players counts a half, the third a third, and so on.
    Each win in a run counts less again.
    """
    scores = _recent_scores(earlier, meeting.opponent)
    full = _unlimited(skill, opponent, meeting.score)
    share = _RUN_DISCOUNT ** _run(scores, meeting.score) / min(len(scores) + 1, _MANY_MEETINGS)
    if full.mu > skill.mu:
        room = max(0, _ceiling(opponent) / POINTS_PER_MU - skill.mu)
        share = min(share, room / (full.mu - skill.mu))
    new = _between(skill, full, share)
    # Sigma stops falling against a frequent opponent, and stays near an unknown opponent's.
    if len(scores) >= _MANY_MEETINGS:
        return Skill(new.mu, skill.sigma)
    lowest_sigma = min(skill.sigma, _LOWEST_SIGMA_RATIO * opponent.sigma)
    return Skill(new.mu, max(new.sigma, lowest_sigma))


def rate_as_first_release(skill: Skill, opponent: Skill, score: float) -> Skill:
    """The formula of version 0.1, kept to recompute the matches that it rated."""
    model = PlackettLuce()
    teams = [[model.rating(each.mu, each.sigma)] for each in (skill, opponent)]
    (new,), _ = model.rate(teams, ranks=[1 - score, score])
    return Skill(new.mu, new.sigma)


def _unlimited(skill: Skill, opponent: Skill, score: float) -> Skill:
    if score != DRAW:
        return rate_as_first_release(skill, opponent, score)
    # openskill moves tied players by the same amount, so a draw would not bring them closer.
    won, lost = (rate_as_first_release(skill, opponent, end) for end in (WIN, LOSS))
    return _between(lost, won, 0.5)


def _recent_scores(earlier: Sequence[Meeting], opponent: int) -> list[float]:
    """Recent spans several opponents, so that wins over a third account do not reset the count."""
    scores: list[float] = []
    met = set()
    for age, meeting in enumerate(reversed(earlier)):
        met.add(meeting.opponent)
        if len(scores) == _RECENT_MATCHES or (
            age >= _RECENT_MATCHES and len(met) > _RECENT_OPPONENTS
        ):
            break
        if meeting.opponent == opponent:
            scores.insert(0, meeting.score)
    return scores


def _run(scores: Sequence[float], score: float) -> int:
    """How many of the last wins and losses went as this one. A draw does not end a run."""
    decided = [each for each in reversed(scores) if each != DRAW]
    return len(list(takewhile(lambda each: each == score, decided)))


def _ceiling(opponent: Skill) -> int:
    """The highest rating that a match against this opponent can lift anyone to."""
    return max(LOWEST_CEILING, opponent.proven + _CEILING_MARGIN)


def _between(start: Skill, end: Skill, share: float) -> Skill:
    return Skill(
        start.mu + share * (end.mu - start.mu), start.sigma + share * (end.sigma - start.sigma)
    )
