"""`/tutorial`. Its lessons are played on the panel of a real turn."""

from client.cog import Cog, command, component
from client.context import Context
from ui.routes.turns import AnswerLesson, deed_from, with_finish
from ui.views import lessons


class Tutorial(Cog):
    @command
    async def tutorial(self, ctx: Context) -> None:
        await ctx.reply_private(lessons.question(self.services.lesson_roster, ctx.words, 1))

    @component
    async def answer(self, ctx: Context, route: AnswerLesson) -> None:
        actions = with_finish(route.at, deed_from(route.at, route.code), route.finish)
        await ctx.replace_private(
            lessons.answer(self.services.lesson_roster, ctx.words, -route.table, actions)
        )
