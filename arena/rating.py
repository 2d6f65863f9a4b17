"""Ratings, by openskill's Plackett-Luce model."""

from typing import Final

from msgspec import Struct
from openskill.models import PlackettLuce

PROVISIONAL_MATCHES: Final = 5
_POINTS_PER_MU: Final = 60


class Skill(Struct, frozen=True):
    """The model's estimate and its doubt. The defaults are a newcomer's."""

    mu: float = 25
    sigma: float = 25 / 3

    @property
    def rating(self) -> int:
        """The estimate on a familiar scale, where a newcomer has 1500."""
        return round(self.mu * _POINTS_PER_MU)


class Score(Struct, frozen=True):
    wins: int = 0
    losses: int = 0
    draws: int = 0

    @property
    def matches(self) -> int:
        return self.wins + self.losses + self.draws


class Standing(Struct, frozen=True):
    """A player on a server's ladder. Only rated matches count here."""

    user: int
    name: str
    skill: Skill
    score: Score

    @property
    def provisional(self) -> bool:
        return self.score.matches < PROVISIONAL_MATCHES


class Aftermath(Struct, frozen=True):
    """What a match did to the ladder: south's score against north, and each rating's change."""

    score: Score
    ratings: dict[int, tuple[int, int]]


def after_match(first: Skill, second: Skill, score: float) -> tuple[Skill, Skill]:
    """Both players' new skills, given the first one's score: 1, 0.5 or 0."""
    model = PlackettLuce()
    teams = [[model.rating(skill.mu, skill.sigma)] for skill in (first, second)]
    (one,), (two,) = model.rate(teams, ranks=[1 - score, score])
    return Skill(one.mu, one.sigma), Skill(two.mu, two.sigma)
