"""One turn that is judged and not played: a puzzle's answer, or a review's Try it.

It rolls no dice and stores no match. Whatever is played to an end is a private match.
"""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Protocol

from msgspec.structs import replace

from ai.plan import Step
from arena.matches.model import Version
from client.bot import Blightwood
from client.cog import Cog
from client.context import Context
from ui.message import Message
from ui.roster_notes import own_figures_note
from ui.routes.turns import Practice, PracticeKind
from ui.text import lines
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
        return question_of(ctx, await self.view(ctx, practice))

    async def stage(self, ctx: Context, practice: Practice) -> Stage:
        return (await self.view(ctx, practice)).stage()

    @abstractmethod
    async def answer(
        self, ctx: Context, practice: Practice, version: Version, turn: Sequence[Step]
    ) -> Message:
        """The verdict on a whole turn. It raises `Outdated` if that version has passed."""


def question_of(ctx: Context, view: PracticeView) -> Message:
    """With a line that says so, if its heroes are not those of matches in this place."""
    question = view.question()
    note = own_figures_note(ctx.words, view.stage().scene.game, ctx.roster)
    return replace(question, text=lines(question.text, note))


def cog_for(bot: Blightwood, practice: Practice) -> PracticeCog:
    cogs = (cog for cog in bot.cogs.values() if isinstance(cog, PracticeCog))
    return next(cog for cog in cogs if cog.kind == practice.kind)
