"""A server's ladder, and a player's profile."""

from typing import Final

import discord

from arena.rating import PROVISIONAL_MATCHES, Score, Standing
from client.cog import Cog, command, component
from client.context import Context
from render.charts import Chart, Curve
from ui.i18n import Translator
from ui.message import Attachment, Button, Message
from ui.routes.ladder import Leaderboard
from ui.text import lines, quoted

_PAGE: Final = 10


class Ladder(Cog):
    @command
    async def leaderboard(self, ctx: Context) -> None:
        await self.page(ctx, Leaderboard())

    @component
    async def page(self, ctx: Context, route: Leaderboard) -> None:
        words = ctx.words
        found = await self.services.ladder.top(ctx.place.server, _PAGE + 1, route.skip)
        if not found:
            await ctx.replace_private(words("ladder-empty"))
            return
        rows = [
            f"`{rank}` **{quoted(standing.name)}** · {_summary(words, standing)}"
            for rank, standing in found[:_PAGE]
        ]
        key = "-# " + words("ladder-key", matches=PROVISIONAL_MATCHES)
        buttons = []
        if route.skip:
            buttons.append(Button(words("button-back"), Leaderboard(max(0, route.skip - _PAGE))))
        if len(found) > _PAGE:
            buttons.append(Button(words("menu-more"), Leaderboard(route.skip + _PAGE)))
        await ctx.replace_private(Message(lines(words("ladder"), *rows, key), rows=[buttons]))

    @command
    async def profile(self, ctx: Context, player: discord.User | None = None) -> None:
        words, server, ladder = ctx.words, ctx.place.server, self.services.ladder
        user = player or ctx.interaction.user
        text, files = [f"**{quoted(user.display_name)}**"], []
        if standing := await ladder.standing(server, user.id):
            rank = await ladder.rank(server, standing)
            text.append(words("profile", rank=str(rank), summary=_summary(words, standing)))
            ratings = await ladder.curve(server, user.id)
            curve = Curve("south", user.display_name, ratings, user.name)
            chart = Chart(words("chart-rating"), [curve])
            alt = f"{chart.title}: {', '.join(map(str, ratings[-50:]))}"
            files.append(Attachment("rating.png", chart, alt))
        else:
            text.append(words("profile.unrated"))
        if user.id != ctx.player.id:
            score = await ladder.between(server, ctx.player.id, user.id)
            text.append(words("profile-against", score=_score(words, score)))
        await ctx.reply_private(Message(lines(*text), files))


def _score(words: Translator, score: Score) -> str:
    return words("score", wins=score.wins, losses=score.losses, draws=score.draws)


def _summary(words: Translator, standing: Standing) -> str:
    rating = str(standing.skill.rating)
    if standing.provisional:
        rating = words("ladder-provisional", rating=rating)
    return f"{rating} · {_score(words, standing.score)}"
