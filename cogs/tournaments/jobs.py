"""What a tournament does by itself: rounds, threads, matches and public messages."""

import contextlib
import logging
from typing import Final

import discord

from arena.jobs.model import Due
from arena.matches.model import Place
from arena.matches.refusals import MatchDamaged
from arena.tournaments import entries, rounds
from arena.tournaments.director import Director, army_of, default_army
from arena.tournaments.jobs import Announce, NextRound, ShowTournament, StartMatches
from arena.tournaments.model import Pairing, Tournament
from arena.tournaments.refusals import NoTournament, TournamentOver
from arena.tournaments.service import TournamentService
from client.bot import Blightwood
from client.cog import Cog, job
from client.errors import SEND_FAILURES, describe, failure_of
from cogs.tournaments.poster import TournamentPoster
from cogs.tournaments.views.notices import greeting, thread_names
from cogs.turn.poster import BoardPoster
from ui.i18n import Translator

log = logging.getLogger(__name__)

# A match takes five requests to start, and Discord allows the whole bot 50 a second.
_MATCHES_AT_ONCE: Final = 6
_BATCH_SECONDS: Final = 1
_UNKNOWN_MEMBER: Final = (10007, 10013)


class TournamentJobs(Cog):
    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._tournaments = bot.services[TournamentService]
        self._director = bot.services[Director]
        self._poster = TournamentPoster(bot)

    @job
    async def show(self, job: ShowTournament) -> Due | None:
        return await self._poster.show(job)

    @job
    async def announce(self, job: Announce) -> None:
        await self._poster.announce(job)

    @job
    async def next_round(self, job: NextRound) -> Due | None:
        try:
            update = await self._director.advance(job.tournament)
        except NoTournament:
            return None
        self._poster.follow(update)
        at = self._director.next_visit(update.tournament)
        return None if at is None else Due(job, at, update.tournament.place.server)

    @job
    async def start_matches(self, job: StartMatches) -> Due | None:
        """One after another, so that even a backlog after downtime comes at a steady rate."""
        for started in range(_MATCHES_AT_ONCE + 1):
            tournament = await self._poster.find(job.tournament)
            pairing = job.next_in(tournament) if tournament else None
            if tournament is None or pairing is None:
                break
            if started == _MATCHES_AT_ONCE:
                return Due(job, self.services.now() + _BATCH_SECONDS, tournament.place.server)
            await self._start(tournament, pairing)
        return None

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for tournament in await self._tournaments.unfinished(channel.guild.id):
            if tournament.place.channel == channel.id:
                await self._abandon(tournament.id)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for tournament in await self._tournaments.unfinished(guild.id):
            await self._abandon(tournament.id)

    async def _abandon(self, tournament_id: int) -> None:
        with contextlib.suppress(TournamentOver):
            await self._tournaments.update(tournament_id, rounds.cancel)

    async def _start(self, tournament: Tournament, pairing: Pairing) -> None:
        guild = self.bot.get_guild(tournament.place.server)
        channel = guild.get_channel(tournament.place.channel) if guild else None
        if guild and guild.unavailable:
            raise ConnectionError("the server is in an outage")
        if not isinstance(channel, discord.TextChannel):
            # It went while the bot was down.
            await self._abandon(tournament.id)
            return
        users = {number: tournament.entrants[number].player.id for number in pairing.entrants}
        if gone := [n for n, user in users.items() if await _has_left(channel.guild, user)]:
            update = await self._tournaments.update(
                tournament.id, lambda stored: entries.left_server(stored, gone)
            )
            self._poster.follow(update)
            return
        words = await self.services.words_for(tournament.place.server)
        place = tournament.place
        if thread := await self._thread(channel, words, tournament, pairing):
            place = Place(place.server, thread.id, place.channel)
        await self._greet(words, tournament, pairing, place)
        if match := await self._director.start_match(tournament.id, pairing, place):
            await self.services[BoardPoster].deliver(match)

    async def _thread(
        self,
        channel: discord.TextChannel,
        words: Translator,
        tournament: Tournament,
        pairing: Pairing,
    ) -> discord.Thread | None:
        """None if Discord allows no thread, as when the server has too many."""
        names = thread_names(words, tournament, pairing)
        for thread in channel.threads:
            # One that was made just before a crash, and never got its match.
            ours = thread.name == names[0] and thread.owner_id == channel.guild.me.id
            with contextlib.suppress(MatchDamaged):
                if ours and await self.services.matches.latest_in(thread.id) is None:
                    return thread
        for name in names:
            try:
                return await channel.create_thread(
                    name=name,
                    type=discord.ChannelType.public_thread,
                    # Soon after its match, a thread stops counting against the server's cap.
                    auto_archive_duration=10080 if tournament.pace == "daily" else 60,
                )
            except discord.HTTPException as error:
                if failure_of(error) == "temporary":
                    raise
                log.warning("tournament %d: no thread: %s", tournament.id, describe(error))
                if failure_of(error) != "content":
                    break
        return None

    async def _greet(
        self, words: Translator, tournament: Tournament, pairing: Pairing, place: Place
    ) -> None:
        """It comes before the match is stored, so that it is above the board and never lost."""
        roster = await self.services.rosters.of(place.server)
        stand_ins = {
            number: default_army(roster)
            for number in pairing.seats
            if army_of(roster, tournament, tournament.entrants[number]) is None
        }
        in_thread = place != tournament.place
        message = greeting(words, tournament, pairing, stand_ins, in_thread=in_thread)
        try:
            await self._poster.send(place.channel, message, f"{tournament.id}:{place}:{pairing}")
        except discord.HTTPException as error:
            if failure_of(error) == "temporary":
                raise
            log.warning("tournament %d: no greeting: %s", tournament.id, describe(error))


async def _has_left(guild: discord.Guild, user: int) -> bool:
    """Without the members intent, Discord tells of no departure, but it answers for one member."""
    try:
        await guild.fetch_member(user)
    except SEND_FAILURES as error:
        return isinstance(error, discord.NotFound) and error.code in _UNKNOWN_MEMBER
    return False
