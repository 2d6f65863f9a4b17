"""Where players stand on a ladder. Each server has one, and `NO_SERVER` has the global one."""

from enum import IntEnum
from typing import Final

from msgspec import Struct

from arena.ladder.rating import Score, Skill
from arena.matches.model import MatchId, Player
from arena.matches.pace import DAY
from engine.board import Side

PROVISIONAL_MATCHES: Final = 5
IDLE_DAYS: Final = 60


class Section(IntEnum):
    """The parts of a leaderboard, in their order. The numbers are stored."""

    RANKED = 0
    PROVISIONAL = 1
    IDLE = 2


class Standing(Struct, frozen=True):
    """A player's rated matches in one season. A former player's `user` is negative."""

    user: int
    name: str
    skill: Skill
    score: Score
    last_played: float
    idle: bool = False
    banned: bool = False

    @property
    def provisional(self) -> bool:
        return self.score.matches < PROVISIONAL_MATCHES

    @property
    def section(self) -> Section:
        if self.idle:
            return Section.IDLE
        return Section.PROVISIONAL if self.provisional else Section.RANKED


class Season(Struct, frozen=True):
    server: int
    number: int = 1
    ended: float | None = None

    @property
    def key(self) -> dict[str, int]:
        return {"server": self.server, "season": self.number}

    def idle_before(self, now: float) -> float:
        """A past season stays as it was on its last day."""
        return (self.ended or now) - IDLE_DAYS * DAY


class LadderMatch(Struct, frozen=True):
    """A match as a moderator is shown it. `season` is None until it has a result."""

    id: MatchId
    players: dict[Side, Player]
    started: float
    running: bool
    season: int | None
    rated: bool
    voided: bool
