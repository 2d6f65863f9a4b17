"""A player's form, streaks and scores, from the matches that they really played."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from msgspec import Struct
from msgspec.structs import astuple

from ai import LEVELS, Level
from arena.ladder.rating import WIN, Score
from arena.matches.model import FORGOTTEN, NO_SERVER, Match, Place, Player
from engine.board import SIDES

_FORM_MATCHES: Final = 10


class PlayedMatch(Struct, frozen=True):
    """One player's result in a match."""

    # The server whose ladder it belongs to, and where it was shown first.
    server: int
    place: Place
    player: Player
    opponent: Player
    score: float
    really_played: bool = True

    def known_as(self, player: Player) -> Level | tuple[int, str]:
        """The key that groups a rival's scores. Between servers, only a nickname is known."""
        by_nickname = self.server == NO_SERVER and not player.handle
        return player.level or (player.id, player.name if by_nickname else "")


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
        results = [result for result in results if result.really_played]
        scores = [result.score for result in results]
        runs = [(score, len(list(run))) for score, run in groupby(scores)]
        rivals = _rivals(results)
        levels = {rival.player.level: rival.score for rival in rivals}
        return cls(
            form=scores[-_FORM_MATCHES:],
            streak=runs[-1][1] if runs else 0,
            most_wins_in_a_row=max((length for score, length in runs if score == WIN), default=0),
            rivals=[r for r in rivals if not r.player.level and r.player.id != FORGOTTEN],
            levels={level: levels[level] for level in LEVELS if level in levels},
        )

    def next_level(self, beaten_in_private: Level | None = None) -> Level | None:
        """The level above the strongest that the player has beaten, if there is one."""
        beaten = [LEVELS.index(level) for level, score in self.levels.items() if score.wins]
        beaten += [LEVELS.index(beaten_in_private)] if beaten_in_private else []
        return next(iter(LEVELS[max(beaten, default=-1) + 1 :]), None)

    def score_of(self, rival: int) -> Score:
        """That rival's score against this player, under whichever names they met."""
        scores = [astuple(each.score) for each in self.rivals if each.player.id == rival]
        losses, wins, draws = map(sum, zip((0, 0, 0), *scores, strict=True))
        return Score(wins, losses, draws)


def really_played(match: Match) -> bool:
    """An instant surrender, or a match that one player never came to, says nothing of form."""
    return all(match.counters.played.get(side, 0) >= 2 for side in SIDES)


def _rivals(results: Sequence[PlayedMatch]) -> list[Rival]:
    rivals: dict[object, Rival] = {}
    # Newest first, so that each has their latest name, and comes first among equals.
    for result in reversed(results):
        key = result.known_as(result.opponent)
        rival = rivals.get(key, Rival(result.opponent, Score()))
        rivals[key] = Rival(rival.player, rival.score.plus(result.score))
    return sorted(rivals.values(), key=lambda rival: -rival.score.matches)
