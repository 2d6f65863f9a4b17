"""Which DMs a player wants, and the job that sends one."""

from typing import Literal

from msgspec import Struct

from arena.jobs.model import Job
from arena.matches.model import MatchId, Place
from engine.board import Side

NoticeKind = Literal["turns", "seeks"]


class Subscription(Struct, frozen=True, omit_defaults=True):
    turns: bool = False
    seeks: bool = False
    language: str | None = None
    # Discord has refused a DM. No more are tried until the player asks again.
    closed: bool = False

    def wants(self, topic: NoticeKind, place: Place) -> bool:
        """Nobody gets a DM that they have not asked for. A board in a DM is its own notice."""
        asked = self.seeks if topic == "seeks" else self.turns
        return asked and not (self.closed or place.is_dm)


class SendNotice(Job, frozen=True, tag="notice"):
    match: MatchId
    side: Side
    topic: NoticeKind
    turn: int
