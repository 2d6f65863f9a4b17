"""Positions that are played on the real panel but belong to no match."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from ai.plan import Step
from arena.matches.model import Version
from client.bot import Blightwood
from client.cog import Cog
from client.context import Context
from ui.message import Message
from ui.routes.turns import Practice, PracticeKind
from ui.views.panel import Stage


class PracticeCog(Cog):
    """A feature with one kind of practice position. The panel's buttons call these methods."""

    kind: ClassVar[PracticeKind]

    @abstractmethod
    async def question(self, ctx: Context, practice: Practice) -> Message:
        """The position and its task, with a button for each unit."""

    @abstractmethod
    async def stage(self, ctx: Context, practice: Practice) -> Stage:
        """The position as the panel shows it."""

    @abstractmethod
    async def answer(
        self, ctx: Context, practice: Practice, version: Version, turn: Sequence[Step]
    ) -> Message:
        """The verdict on a whole turn. It raises `Outdated` if that version has passed."""


def cog_for(bot: Blightwood, practice: Practice) -> PracticeCog:
    hosts = (cog for cog in bot.cogs.values() if isinstance(cog, PracticeCog))
    return next(cog for cog in hosts if cog.kind == practice.kind)
