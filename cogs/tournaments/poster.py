"""Getting a tournament's message and notices to its channel, whatever Discord answers."""

import contextlib
import logging
from typing import Final

import discord

from arena.jobs.model import Due
from arena.matches.model import Place
from arena.tournaments.jobs import Announce, Call, Notice, ShowTournament
from arena.tournaments.model import Tournament
from arena.tournaments.refusals import NoTournament
from arena.tournaments.service import Change, TournamentService, Update
from client.bot import Blightwood
from client.context import Context
from client.errors import SEND_FAILURES, describe, failure_of
from cogs.tournaments.roles import role_to_ping
from cogs.tournaments.views import pages as view
from cogs.tournaments.views.calls import calls
from cogs.tournaments.views.notices import announcement
from ui.message import Message

log = logging.getLogger(__name__)

_EDIT_SECONDS: Final = 3
# The message was deleted, or is too old to edit.
_UNEDITABLE: Final = (10008, 30046)


class TournamentPoster:
    def __init__(self, bot: Blightwood) -> None:
        self._bot = bot
        self._services = bot.services
        self._tournaments = bot.services[TournamentService]

    def follow(self, update: Update) -> None:
        """Run what a change has made due, without waiting for the loop to find it."""
        for due in update.jobs:
            if due.at <= self._services.now():
                self._bot.jobs.start_soon(due.job.key)

    async def update(self, tournament_id: int, change: Change) -> Tournament:
        self.follow(update := await self._tournaments.update(tournament_id, change))
        return update.tournament

    async def act(self, ctx: Context, tournament: Tournament, change: Change, act: Notice) -> None:
        """Make an organiser's change, and announce it."""
        await self.report(ctx, await self._tournaments.update(tournament.id, change, act))

    async def report(self, ctx: Context, update: Update) -> None:
        """Answer an organiser whose act is about to be announced."""
        self.follow(update)
        channel = f"<#{update.tournament.place.channel}>"
        await ctx.replace_private(ctx.words("tournament-done", channel=channel))

    async def find(self, tournament_id: int) -> Tournament | None:
        """A job may outlive its tournament."""
        with contextlib.suppress(NoTournament):
            return await self._tournaments.get(tournament_id)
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
        if await self._tournaments.mark_shown(tournament, message):
            return None
        return Due(job, self._services.now() + _EDIT_SECONDS, tournament.place.server)

    async def announce(self, job: Announce) -> None:
        tournament, notice = await self.find(job.tournament), job.notice
        if tournament is None:
            return
        home, deliver = tournament.place, self._bot.sender.deliver
        message = announcement(await self._services.words_for(home.server), tournament, notice)
        if message is None:
            return
        channel = (notice.pairing and notice.pairing.channel) or home.channel
        thread = Place(home.server, channel, home.channel) if channel != home.channel else None
        # Outside a knockout, no-shows are so common that their notices would flood the channel.
        in_thread = notice.topic == "absent" and tournament.format != "knockout"
        await deliver(thread if thread and in_thread else home, message, job.key)
        # Once an arena has scored a match, its thread belongs to another.
        if thread and notice.topic == "ruled" and not (notice.pairing and notice.pairing.scored):
            await self._bot.sender.try_deliver(thread, Message(message.text), job.key)

    async def call(self, job: Call) -> None:
        """A call that downtime has made late is dropped."""
        tournament = await self.find(job.tournament)
        expected = "running" if job.occasion == "started" else "open"
        if tournament is None or tournament.state != expected or self._services.now() >= job.until:
            return
        words = await self._services.words_for(tournament.place.server)
        role = await role_to_ping(self._bot, tournament)
        for part, message in enumerate(calls(words, tournament, job, role)):
            await self._bot.sender.deliver(tournament.place, message, f"{job.key}:{part}")

    async def _put(self, tournament: Tournament, ctx: Context | None) -> int:
        place, sender = tournament.place, self._bot.sender
        message = view.public(await self._services.words_for(place.server), tournament)
        if posted := tournament.message:
            try:
                await sender.edit(place, posted, message)
            except discord.HTTPException as error:
                if error.code not in _UNEDITABLE:
                    raise
            else:
                return posted
        return (await sender.deliver(place, message, f"{tournament.id}:{posted}", ctx)).id
