"""Getting a tournament's message and notices to its channel, whatever Discord answers."""

import contextlib
import hashlib
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Final

import discord

from arena.jobs.model import Due
from arena.tournaments.jobs import Announce, ShowTournament
from arena.tournaments.model import Tournament
from arena.tournaments.refusals import NoTournament
from arena.tournaments.service import TournamentService, Update
from client.bot import Blightwood
from client.context import Context
from client.errors import SEND_FAILURES, describe, failure_of
from cogs.tournaments.views import pages as view
from cogs.tournaments.views.notices import announcement
from ui.message import Message
from ui.text import lines, quoted

log = logging.getLogger(__name__)

_EDIT_SECONDS: Final = 3
# The message was deleted, or is too old to edit.
_UNEDITABLE: Final = (10008, 30046)


class TournamentPoster:
    def __init__(self, bot: Blightwood) -> None:
        self._bot = bot
        self._services = bot.services

    def follow(self, update: Update) -> None:
        """Run what a change has made due, without waiting for the loop to find it."""
        for due in update.jobs:
            if due.at <= self._services.now():
                self._bot.jobs.start_soon(due.job.key)

    async def report(self, ctx: Context, update: Update) -> None:
        """Answer an organiser whose act is about to be announced."""
        self.follow(update)
        channel = f"<#{update.tournament.place.channel}>"
        await ctx.replace_private(ctx.words("tournament-done", channel=channel))

    async def find(self, tournament_id: int) -> Tournament | None:
        """A job may outlive its tournament."""
        with contextlib.suppress(NoTournament):
            return await self._services[TournamentService].get(tournament_id)
        return None

    async def show(self, job: ShowTournament, ctx: Context | None = None) -> Due | None:
        """Post the public message or bring it up to date. A burst of changes takes few edits."""
        tournament = await self.find(job.tournament)
        if tournament is None:
            return None
        message = tournament.message
        try:
            message = await self._put(tournament, ctx)
        except SEND_FAILURES as error:
            if failure_of(error) == "temporary":
                raise
            log.warning("tournament %d: not shown: %s", tournament.id, describe(error))
        if await self._services[TournamentService].mark_shown(tournament, message):
            return None
        return Due(job, self._services.now() + _EDIT_SECONDS, tournament.place.server)

    async def announce(self, job: Announce) -> None:
        tournament, notice = await self.find(job.tournament), job.notice
        if tournament is None:
            return
        words = await self._services.words_for(tournament.place.server)
        if message := announcement(words, tournament, notice):
            # Fifty absences would bury the channel, so each is told where its match was.
            thread = notice.pairing.channel if notice.topic == "absent" and notice.pairing else None
            await self.send(thread or tournament.place.channel, message, job.key)

    async def send(
        self, channel: int, message: Message, key: str, ctx: Context | None = None
    ) -> int:
        """Discord drops a second message with the same `key`, for a few minutes."""
        nonce = hashlib.sha256(key.encode()).hexdigest()[:25]
        send = self._bot.sender.send
        return await _or_as_text(message, lambda form: send(channel, form, ctx, nonce))

    async def _put(self, tournament: Tournament, ctx: Context | None) -> int | None:
        words = await self._services.words_for(tournament.place.server)
        message, channel = view.public(words, tournament), tournament.place.channel
        if posted := tournament.message:

            async def edit(form: Message) -> int:
                await self._bot.sender.edit(channel, posted, form)
                return posted

            try:
                return await _or_as_text(message, edit)
            except discord.HTTPException as error:
                if error.code not in _UNEDITABLE or tournament.over:
                    raise
        return await self.send(channel, message, f"{tournament.id}:{posted}", ctx)


async def _or_as_text(message: Message, deliver: Callable[[Message], Awaitable[int]]) -> int:
    """If Discord refuses the picture, its alt text goes in its place."""
    try:
        return await deliver(message)
    except discord.HTTPException as error:
        if failure_of(error) != "content" or not message.files:
            raise
    text = lines(
        message.text, *(quoted(row) for file in message.files for row in file.alt.splitlines())
    )
    return await deliver(replace(message, text=text, files=()))
