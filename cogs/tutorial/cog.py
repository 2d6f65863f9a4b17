"""`/tutorial`. Its lessons are played on the panel of a real turn."""

from collections.abc import Sequence

from ai.plan import Step
from arena.matches.model import Version
from client.cog import command
from client.context import Context
from client.practice import PracticeCog
from cogs.tutorial import views as lessons
from ui.message import Message
from ui.routes.turns import Practice
from ui.views.panel import Stage


class Tutorial(PracticeCog):
    kind = "lesson"

    @command
    async def tutorial(self, ctx: Context) -> None:
        await ctx.reply_private(await self.question(ctx, Practice("lesson", 1)))

    async def question(self, ctx: Context, practice: Practice) -> Message:
        return lessons.question(self.services.lesson_roster, ctx.words, practice.number)

    async def stage(self, ctx: Context, practice: Practice) -> Stage:
        return lessons.stage(self.services.lesson_roster, ctx.words, practice.number)

    async def answer(
        self, ctx: Context, practice: Practice, version: Version, turn: Sequence[Step]
    ) -> Message:
        return lessons.answer(self.services.lesson_roster, ctx.words, practice.number, turn)
