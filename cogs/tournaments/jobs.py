"""What a tournament does by itself: rounds, threads, matches and public messages."""

import contextlib
import logging
from typing import Final

import discord

from arena.jobs.model import Due
from arena.matches.model import Place, Player
from arena.matches.refusals import MatchDamaged
from arena.tournaments import arenas, entries, rounds
from arena.tournaments.director import Director, needs_stand_in, stand_in
from arena.tournaments.jobs import (
    MATCHES_AT_ONCE,
    Announce,
    Call,
    NextRound,
    ShowTournament,
    StartMatches,
)
from arena.tournaments.model import Pairing, Tournament
from arena.tournaments.refusals import NoTournament, TournamentOver
from client.cog import Cog, job
from client.errors import SEND_FAILURES, describe, failure_of
from cogs.challenges.threads import ThreadMaker, thread_title
from cogs.tournaments.base import TournamentCog
from cogs.tournaments.views.notices import greeting
from cogs.turn.poster import BoardPoster
from ui.i18n import Translator
from ui.refusals import ThreadFailed
from ui.text import clip

log = logging.getLogger(__name__)

_BATCH_SECONDS: Final = 1
_UNKNOWN_MEMBER: Final = (10007, 10013)


class TournamentJobs(TournamentCog):
    @job
    async def show(self, job: ShowTournament) -> Due | None:
        return await self._poster.show(job)

    @job
    async def announce(self, job: Announce) -> None:
        await self._poster.announce(job)

    @job
    async def call(self, job: Call) -> None:
        await self._poster.call(job)

    @job
    async def next_round(self, job: NextRound) -> Due | None:
        try:
            update = await self.services[Director].advance(job.tournament)
        except NoTournament:
            return None
        self._poster.follow(update)
        at = self.services[Director].next_check(update.tournament)
        return None if at is None else Due(job, at, update.tournament.place.server)

    @job
    async def start_matches(self, job: StartMatches) -> Due | None:
        """In small batches, so that a backlog after downtime stays within Discord's rate limit."""
        for started in range(MATCHES_AT_ONCE + 1):
            tournament = await self._poster.find(job.tournament)
            tournament = tournament and arenas.close_if_due(tournament, self.services.now())
            pairing = job.next_in(tournament) if tournament else None
            if tournament is None or pairing is None:
                break
            if started == MATCHES_AT_ONCE:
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
            # The channel was deleted while the bot was down.
            await self._abandon(tournament.id)
            return
        users = {number: tournament.entrants[number].player.id for number in pairing.entrants}
        if gone := [n for n, user in users.items() if await _has_left(channel.guild, user)]:
            await self._poster.update(tournament.id, lambda t: entries.left_server(t, gone))
            return
        words = await self.services.words_for(tournament.place.server)
        pooled = tournament.threads.get(pairing.board)
        place = Place(channel.guild.id, pooled, channel.id) if pooled else None
        # The greeting reopens an archived thread, and finds out if it was deleted or locked.
        if place is None or not await self._greet(words, tournament, pairing, place):
            names = _thread_names(words, tournament, pairing)
            place = await self._thread(channel, names, tournament, pooled) or tournament.place
            await self._greet(words, tournament, pairing, place)
        if match := await self.services[Director].start_match(tournament.id, pairing, place):
            await self.services[BoardPoster].deliver(match)

    async def _thread(
        self,
        channel: discord.TextChannel,
        names: list[str],
        tournament: Tournament,
        but: int | None,
    ) -> Place | None:
        """None if Discord refuses a thread, or would take minutes to allow one."""
        for thread in channel.threads:
            # One that was made just before a crash, and never got its match.
            ours = thread.name == clip(names[0], 100) and thread.owner_id == channel.guild.me.id
            with contextlib.suppress(MatchDamaged):
                if (
                    ours
                    and thread.id != but
                    and not await self.services.matches.latest_in(thread.id)
                ):
                    return Place(channel.guild.id, thread.id, channel.id)
        with contextlib.suppress(ThreadFailed):
            return await self.services[ThreadMaker].make(tournament.place, names, tournament.pace)
        return None

    async def _greet(
        self, words: Translator, tournament: Tournament, pairing: Pairing, place: Place
    ) -> bool:
        """Sent before the match is stored, so that it is above the board and survives a crash.

        False if the place takes no messages.
        """
        roster = await self._tournaments.roster_of(tournament)
        stand_ins = {
            number: stand_in(roster)
            for number in pairing.seats
            if needs_stand_in(roster, tournament, tournament.entrants[number])
        }
        in_thread = place != tournament.place
        message = greeting(words, tournament, pairing, stand_ins, in_thread=in_thread)
        try:
            await self.bot.sender.deliver(place, message, f"{tournament.id}:{place}:{pairing}")
        except discord.HTTPException as error:
            if failure_of(error) == "temporary":
                raise
            log.warning("tournament %d: no greeting: %s", tournament.id, describe(error))
            return failure_of(error) == "content"
        return True


async def _has_left(guild: discord.Guild, user: int) -> bool:
    """Without the members intent, Discord tells of no departure, but it answers for one member."""
    try:
        await guild.fetch_member(user)
    except SEND_FAILURES as error:
        return isinstance(error, discord.NotFound) and error.code in _UNKNOWN_MEMBER
    return False


def _thread_names(words: Translator, tournament: Tournament, pairing: Pairing) -> list[str]:
    """The second holds no text that users wrote, for when AutoMod refuses the first."""
    if tournament.is_arena:
        board, name = pairing.board, thread_title(Player(0, tournament.name))
        return [
            words("tournament-thread.arena", board=board, name=name),
            words("tournament-thread.arena-plain", board=board),
        ]
    south, north = (thread_title(tournament.entrants[number].player) for number in pairing.seats)
    facts = {"south": south, "north": north, "name": thread_title(Player(0, tournament.name))}
    return [
        words("tournament-thread", round=pairing.round, **facts),
        words("tournament-thread.plain", round=pairing.round, board=pairing.board),
    ]
