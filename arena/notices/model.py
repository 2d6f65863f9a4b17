"""Which DMs a player wants, and the jobs that send them."""

from datetime import date
from typing import Literal

from msgspec import Struct

from arena.jobs.model import Job
from arena.matches.model import MatchId, Place
from engine.board import Side

NoticeKind = Literal["turns", "seeks"]
Switch = Literal["turns", "seeks", "puzzle"]


class Subscription(Struct, frozen=True, omit_defaults=True):
    turns: bool = False
    seeks: bool = False
    puzzle: bool = False
    language: str | None = None
    # Discord has refused a DM. No more are tried until the player asks again.
    closed: bool = False
    # The day of the last puzzle reminder, and how many in a row were followed by no play.
    reminded: date | None = None
    ignored: int = 0

    @property
    def wants_puzzle(self) -> bool:
        return self.puzzle and not self.closed

    def wants(self, topic: NoticeKind, place: Place) -> bool:
        """Whether the user asked for this DM. None is needed if the board itself is in their DM."""
        asked = self.seeks if topic == "seeks" else self.turns
        return asked and not (self.closed or place.is_dm)


class SendNotice(Job, frozen=True, tag="notice"):
    match: MatchId
    side: Side
    topic: NoticeKind
    turn: int


class RemindOfPuzzle(Job, frozen=True, tag="puzzle-reminder"):
    user: int
    # The user's usual time, in seconds after midnight UTC, and when this one is meant to go out.
    time_of_day: int = 0
    at: float = 0

    @property
    def key(self) -> str:
        return f"{self.tag()}:{self.user}"
