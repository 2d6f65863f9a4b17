"""Asking for DMs, and sending them."""

from datetime import date

from arena.jobs.model import Due
from arena.matches.refusals import MatchDamaged, NoMatch
from arena.notices import reminders
from arena.notices.model import RemindOfPuzzle, SendNotice, Subscription
from arena.notices.service import NoticeService
from arena.puzzles.model import day_of
from arena.puzzles.refusals import NoSuchPuzzle
from arena.puzzles.service import PuzzleService
from client.cog import Cog, command, component, job
from client.context import Context
from client.errors import SEND_FAILURES, failure_of
from cogs.notices import views as notices
from cogs.notices.routes import RetryNotices, SetNotices, ShowNotices
from ui.i18n import ENGLISH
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
        if route.wanted and (before.closed or not (before.turns or before.seeks or before.puzzle)):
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

    @job
    async def remind_of_puzzle(self, job: RemindOfPuzzle) -> Due | None:
        service, now = self.services[NoticeService], self.services.now()
        subscription, today = await service.subscription(job.user), day_of(now)
        if not subscription.wants_puzzle:
            return None
        if later := reminders.postponed(job, now):
            return later
        last, ignored = subscription.reminded, subscription.ignored
        if last and await self._has_played(job.user, last):
            ignored = 0
        if await self._has_played(job.user, today):
            await service.note_reminder(job.user, today, 0)
        elif last != today:
            if ignored >= reminders.IGNORED_LIMIT:
                await service.change(job.user, puzzle=False)
                return None
            await self._remind(job.user, subscription, today, ignored + 1)
        return reminders.next_reminder(job, now)

    async def _remind(self, user: int, subscription: Subscription, today: date, count: int) -> None:
        languages, puzzles = self.services.languages, self.services[PuzzleService]
        words = languages.get(subscription.language or "") or languages[ENGLISH]
        streak = (await puzzles.progress(user, puzzles.of_day(today).number)).streak.length
        message = notices.reminder(words, today, streak, last=count >= reminders.IGNORED_LIMIT)
        await self._send(user, message, f"puzzle:{today}")
        await self.services[NoticeService].note_reminder(user, today, count)

    async def _has_played(self, user: int, day: date) -> bool:
        """Whether the user has made a try at that day's puzzle, or given it up."""
        puzzles = self.services[PuzzleService]
        try:
            progress = await puzzles.progress(user, puzzles.of_day(day).number)
        except NoSuchPuzzle:
            return False
        attempt = progress.attempt
        tried = attempt.misses or attempt.ending or attempt.second_turn
        return progress.streak.last == day or bool(attempt.day == day and tried)

    async def _try_a_dm(self, ctx: Context) -> None:
        """Send a test DM, so that the user learns of closed DMs before they miss a turn."""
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
            await self.services[NoticeService].note_closed(user)
