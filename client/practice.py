"""Positions that are played on the real panel but belong to no match."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Protocol

from ai.plan import Step
from arena.matches.model import Version
from client.bot import Blightwood
from client.cog import Cog
from client.context import Context
from ui.message import Message
from ui.routes.turns import Practice, PracticeKind
from ui.views.panel import Stage


class PracticeView(Protocol):
    def question(self) -> Message:
        """The position and its task, with a button for each unit."""

    def stage(self) -> Stage:
        """The position as the panel shows it."""


class PracticeCog(Cog):
    """A feature with one kind of practice position. The panel's buttons call these methods."""

    kind: ClassVar[PracticeKind]

    @abstractmethod
    async def view(self, ctx: Context, practice: Practice) -> PracticeView:
        """It raises a refusal if this user may not open the position."""

    async def question(self, ctx: Context, practice: Practice) -> Message:
        return (await self.view(ctx, practice)).question()

    async def stage(self, ctx: Context, practice: Practice) -> Stage:
        return (await self.view(ctx, practice)).stage()

    @abstractmethod
    async def answer(
        self, ctx: Context, practice: Practice, version: Version, turn: Sequence[Step]
    ) -> Message:
        """The verdict on a whole turn. It raises `Outdated` if that version has passed."""


def cog_for(bot: Blightwood, practice: Practice) -> PracticeCog:
    cogs = (cog for cog in bot.cogs.values() if isinstance(cog, PracticeCog))
    return next(cog for cog in cogs if cog.kind == practice.kind)
