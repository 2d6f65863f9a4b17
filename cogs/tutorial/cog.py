"""`/tutorial`. Its lessons are played on the panel of a real turn."""

from collections.abc import Sequence

from ai.plan import Step
from arena.matches.model import Version
from client.bot import Blightwood
from client.cog import command
from client.context import Context
from client.practice import PracticeCog
from cogs.tutorial.views import LessonView
from engine import load_roster
from ui.message import Message
from ui.routes.turns import Practice


class Tutorial(PracticeCog):
    kind = "lesson"

    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        # The lessons are made for the shipped figures, whatever the host has changed.
        self._roster = load_roster()

    @command
    async def tutorial(self, ctx: Context) -> None:
        await ctx.reply_private(await self.question(ctx, Practice("lesson", 1)))

    async def view(self, ctx: Context, practice: Practice) -> LessonView:
        return LessonView(self._roster, ctx.words, practice.number)

    async def answer(
        self, ctx: Context, practice: Practice, version: Version, turn: Sequence[Step]
    ) -> Message:
        return (await self.view(ctx, practice)).answer(turn)
