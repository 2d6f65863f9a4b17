"""Asking for DMs, and sending them."""

from arena.matches.refusals import MatchDamaged, NoMatch
from arena.notices.model import SendNotice
from arena.notices.service import NoticeService
from client.cog import Cog, command, component, job
from client.context import Context
from client.errors import SEND_FAILURES, failure_of
from cogs.notices import views as notices
from cogs.notices.routes import RetryNotices, SetNotices, ShowNotices
from ui.message import Message


class Notices(Cog):
    @command
    async def notify(self, ctx: Context) -> None:
        await self.show(ctx, ShowNotices())

    @component
    async def show(self, ctx: Context, route: ShowNotices) -> None:
        subscription = await self.services[NoticeService].subscription(ctx.player.id)
        await ctx.replace_private(notices.panel(ctx.words, subscription))

    @component
    async def switch(self, ctx: Context, route: SetNotices) -> None:
        service, user = self.services[NoticeService], ctx.player.id
        before = await service.subscription(user)
        await service.change(user, language=ctx.words.code, **{route.topic: route.wanted})
        if route.wanted and (before.closed or not (before.turns or before.seeks)):
            await self._try_a_dm(ctx)
        await self.show(ctx, ShowNotices())

    @component
    async def retry(self, ctx: Context, route: RetryNotices) -> None:
        if (await self.services[NoticeService].subscription(ctx.player.id)).closed:
            await self._try_a_dm(ctx)
        await self.show(ctx, ShowNotices())

    @job
    async def send_notice(self, job: SendNotice) -> None:
        services = self.services
        try:
            match = await services.matches.get(job.match)
        except (NoMatch, MatchDamaged):
            return
        user, home = match.players[job.side].id, match.home_of(job.side)
        subscription = await services[NoticeService].subscription(user)
        outdated = not match.running or (job.topic == "turns" and match.game.number != job.turn)
        if outdated or home is None or not subscription.wants(job.topic, home.place):
            return
        words = services.languages.get(subscription.language or "") or await services.words_at(home)
        await self._send(user, notices.notice(words, job, match, home), job.key)

    async def _try_a_dm(self, ctx: Context) -> None:
        """So that closed DMs come to light now, and not when a turn has been missed."""
        await self.services[NoticeService].change(ctx.player.id, closed=False)
        try:
            await self._send(ctx.player.id, Message(ctx.words("notices-work")), str(ctx.id))
        except SEND_FAILURES:
            await ctx.reply_private(ctx.words("notices-untested"))

    async def _send(self, user: int, message: Message, key: str) -> None:
        try:
            await self.bot.sender.send_dm(user, message, key)
        except SEND_FAILURES as error:
            if failure_of(error) != "barred":
                raise
            await self.services[NoticeService].change(user, closed=True)
