"""The daily puzzle's post. After downtime only the present day's is posted."""

import logging
from dataclasses import replace
from datetime import date

from arena.jobs.model import Due
from arena.puzzles.posts import PostPuzzle, next_post
from client.cog import Cog, job
from client.errors import SEND_FAILURES, describe, failure_of
from cogs.puzzles.views import posts as puzzle_posts
from ui.i18n import Translator

log = logging.getLogger(__name__)


class PuzzlePosts(Cog):
    @job
    async def post(self, job: PostPuzzle) -> Due | None:
        services, posts = self.services, self.services.puzzle_posts
        settings, today = await services.servers.settings(job.server), services.puzzles.today
        channel = settings.puzzle_channel
        if channel is None:
            return None
        if await posts.is_due(job.server, channel, today):
            try:
                await self._send(channel, services.server_words(settings), today)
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

    async def _send(self, channel: int, words: Translator, day: date) -> None:
        """Where pictures are not allowed, the text and the button still are."""
        message = puzzle_posts.daily(words, self.services.puzzles.of_day(day), day)
        # If the bot dies before it has noted the post, Discord drops the second one.
        nonce = f"p{channel:x}.{day.toordinal():x}"
        try:
            await self.bot.sender.send(channel, message, nonce=nonce)
        except SEND_FAILURES as error:
            if failure_of(error) not in ("content", "barred"):
                raise
            await self.bot.sender.send(channel, replace(message, files=()), nonce=nonce)
