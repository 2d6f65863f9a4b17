"""Which DMs a player wants, and the job that sends one."""

from typing import Literal

from msgspec import Struct

from arena.jobs.model import Job
from arena.matches.model import MatchId, Place
from engine.board import Side

NoticeKind = Literal["turns", "seeks"]


class Subscription(Struct, frozen=True, omit_defaults=True):
    # None until the player has chosen.
    turns: bool | None = None
    seeks: bool = False
    language: str | None = None
    # Discord has refused a DM. No more are tried until the player asks again.
    closed: bool = False

    def wants(self, topic: NoticeKind, place: Place) -> bool:
        """Where the bot can only reply, a DM may be the one way to learn of a turn."""
        if self.closed or place.is_dm:
            return False
        if topic == "seeks":
            return self.seeks
        return place.reply_only if self.turns is None else self.turns


class SendNotice(Job, frozen=True, tag="notice"):
    match: MatchId
    side: Side
    topic: NoticeKind
    turn: int
