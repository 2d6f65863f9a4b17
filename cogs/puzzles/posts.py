"""The daily puzzle's post. After downtime only the present day's is posted."""

import logging

from arena.jobs.model import Due
from arena.matches.model import Place
from arena.puzzles.posts import PostPuzzle, PuzzlePostService, PuzzleSettings, next_post
from arena.puzzles.refusals import CannotPostPuzzles
from arena.puzzles.service import PuzzleService
from client.cog import Cog, component, job
from client.context import Context
from client.errors import SEND_FAILURES, describe, failure_of
from client.feature import Setting
from client.settings_panel import change_settings, check_manager
from cogs.puzzles.routes import PostPuzzles
from cogs.puzzles.views import posts as puzzle_posts
from ui.message import Button

log = logging.getLogger(__name__)


class PuzzlePosts(Cog):
    @component
    async def choose_channel(self, ctx: Context, route: PostPuzzles) -> None:
        check_manager(ctx)
        server, channel = ctx.place.server, None
        if route.here:
            _check_can_post(ctx)
            channel = ctx.place.channel
        ctx.use_settings(await self.services[PuzzlePostService].set_channel(server, channel))
        await change_settings(self.bot, ctx)
        self.bot.jobs.start_soon(PostPuzzle(server).key)

    @job
    async def post(self, job: PostPuzzle) -> Due | None:
        services, posts = self.services, self.services[PuzzlePostService]
        settings, today = await services.servers.settings(job.server), services[PuzzleService].today
        channel = settings.of(PuzzleSettings).puzzle_channel
        if channel is None:
            return None
        if await posts.is_due(job.server, channel, today):
            puzzle = services[PuzzleService].of_day(today)
            here = await services.rosters.of(job.server)
            words = services.server_words(settings)
            parts = [
                await feature.daily_post(words, job.server, today)
                for feature in self.bot.features
                if feature.daily_post
            ]
            others = [(part.text, part.button) for part in parts]
            message = puzzle_posts.daily(words, puzzle, today, here, others)
            try:
                await self.bot.sender.deliver(Place(job.server, channel), message, str(today))
            except SEND_FAILURES as error:
                if failure_of(error) == "temporary":
                    raise
                # A barred channel is tried again tomorrow, since an admin may have opened it.
                log.warning("channel %d: no daily puzzle was posted: %s", channel, describe(error))
                if failure_of(error) == "gone":
                    await posts.channel_gone(job.server, channel)
                    return None
            else:
                await posts.posted(job.server, channel, today)
        return next_post(job, today)


def post_setting(ctx: Context) -> Setting:
    words, posted = ctx.words, ctx.settings.of(PuzzleSettings).puzzle_channel
    where = f"<#{posted}>" if posted else words("setting-puzzles.none")
    label = words("button-post-puzzles.stop" if posted else "button-post-puzzles")
    return Setting(
        words("setting-puzzles", puzzles=where), [Button(label, PostPuzzles(here=not posted))]
    )


def _check_can_post(ctx: Context) -> None:
    granted = ctx.interaction.app_permissions
    writing = "send_messages" if ctx.place.parent is None else "send_messages_in_threads"
    needed = ("view_channel", writing, "attach_files")
    lacking = [name for name in needed if not (granted.administrator or getattr(granted, name))]
    if lacking:
        names = (ctx.words(f"permission.{name.replace('_', '-')}") for name in lacking)
        raise CannotPostPuzzles(", ".join(names))
