"""A player's form, streaks and scores, from the matches that they really played."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from msgspec import Struct

from ai import LEVELS, Level
from arena.ladder.rating import WIN, Score
from arena.matches.model import FORGOTTEN, Match, Place, Player
from engine.board import SIDES

_FORM_MATCHES: Final = 10


class PlayedMatch(Struct, frozen=True):
    """A match that was really played, and that no moderator has voided."""

    # The server whose ladder it belongs to, and where it was shown first.
    server: int
    place: Place
    opponent: Player
    score: float

    @property
    def level(self) -> Level | None:
        return self.opponent.level


class Rival(Struct, frozen=True):
    player: Player
    score: Score


class Profile(Struct, frozen=True):
    # The latest scores, oldest first.
    form: list[float]
    # How many of the latest matches ended as the last one did.
    streak: int
    most_wins_in_a_row: int
    # The most played first.
    rivals: list[Rival]
    levels: dict[Level, Score]

    @classmethod
    def of(cls, results: Sequence[PlayedMatch]) -> "Profile":
        """`results` are oldest first."""
        scores = [result.score for result in results]
        runs = [(score, len(list(run))) for score, run in groupby(scores)]
        return cls(
            form=scores[-_FORM_MATCHES:],
            streak=runs[-1][1] if runs else 0,
            most_wins_in_a_row=max((length for score, length in runs if score == WIN), default=0),
            rivals=_rivals(results),
            levels=_levels(results),
        )

    def against(self, user: int) -> Score:
        return next((rival.score for rival in self.rivals if rival.player.id == user), Score())


def really_played(match: Match) -> bool:
    """An instant surrender, or a match that one player never came to, says nothing of form."""
    return all(match.counters.played.get(side, 0) >= 2 for side in SIDES)


def next_level(results: Sequence[PlayedMatch]) -> Level | None:
    """The level above the strongest that the player has beaten, if there is one."""
    beaten = [LEVELS.index(r.level) for r in results if r.level and r.score == WIN]
    return next(iter(LEVELS[max(beaten, default=-1) + 1 :]), None)


def _rivals(results: Sequence[PlayedMatch]) -> list[Rival]:
    rivals: dict[int, Rival] = {}
    # Newest first, so that each has their latest name, and comes first among equals.
    for result in reversed(results):
        if result.level is None and result.opponent.id != FORGOTTEN:
            rival = rivals.get(result.opponent.id, Rival(result.opponent, Score()))
            rivals[result.opponent.id] = Rival(rival.player, rival.score.plus(result.score))
    return sorted(rivals.values(), key=lambda rival: -rival.score.matches)


def _levels(results: Sequence[PlayedMatch]) -> dict[Level, Score]:
    scores = dict.fromkeys(LEVELS, Score())
    for result in results:
        if result.level:
            scores[result.level] = scores[result.level].plus(result.score)
    return {level: score for level, score in scores.items() if score.matches}
