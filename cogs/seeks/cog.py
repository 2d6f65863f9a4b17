"""`/seek`: finding an opponent on this server, or on any other."""

import contextlib
import functools

import discord
from discord import app_commands
from msgspec.structs import replace

from arena.armies.presets import usual_length
from arena.avoiding.service import AvoidService
from arena.ladder.service import LadderService
from arena.matches.model import NO_SERVER, Match, Place, Player
from arena.matches.pace import Pace
from arena.matches.refusals import SeeksStayOnServer
from arena.seeks import refusals as seek_refusals
from arena.seeks.model import (
    CloseSeek,
    LapseSeek,
    MakeThreads,
    PairAgain,
    Scope,
    Seek,
    ShowCard,
    closing_key,
)
from arena.seeks.service import Pairing, SeekService
from client import channels
from client.autocomplete import autocomplete
from client.bot import Blightwood
from client.cog import Cog, command, component, job
from client.context import Context
from client.places import own_destination
from cogs.armies.length import length_text
from cogs.armies.names import ArmyNames
from cogs.challenges.private_offers import PrivateOffers
from cogs.challenges.threads import ThreadMaker, thread_names
from cogs.roster.notes import host_note
from cogs.seeks import views
from cogs.seeks.routes import AcceptSeek, FindOpponent, WithdrawSeek
from cogs.turn.poster import BoardPoster
from engine import Refusal, Roster
from engine.presets import preset_names
from ui.i18n import Translator
from ui.message import Message
from ui.parsing.choices import Suggestion
from ui.refusals import ThreadFailed
from ui.text import lines


class Seeks(Cog):
    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._seeks = bot.services[SeekService]
        self._queue = bot.services[SeekService].queue

    @autocomplete
    async def _armies(self, ctx: Context, typed: str) -> list[Suggestion]:
        everywhere = ctx.interaction.namespace.scope == "everywhere"
        roster = await self.services.rosters.of(NO_SERVER) if everywhere else ctx.roster
        return ArmyNames(self.services.languages, roster, saved={}).suggestions(ctx.words, typed)

    @app_commands.autocomplete(army=_armies)
    @command
    async def seek(
        self,
        ctx: Context,
        pace: Pace | None = None,
        army: str | None = None,
        scope: Scope | None = None,
    ) -> None:
        await self._seek(ctx, pace, army, scope)

    @component
    async def find_opponent(self, ctx: Context, route: FindOpponent) -> None:
        await self._seek(ctx, None, None, None)

    async def _seek(
        self, ctx: Context, pace: Pace | None, army: str | None, scope: Scope | None
    ) -> None:
        on_server = ctx.place.server != NO_SERVER
        scope = scope or ("server" if on_server else "everywhere")
        if scope == "server" and not on_server:
            raise seek_refusals.SeekNeedsServer
        if scope == "everywhere" and not ctx.settings.seeks_everywhere:
            raise SeeksStayOnServer
        roster = await self.services.rosters.of(
            ctx.place.server if scope == "server" else NO_SERVER
        )
        preset = self._preset(ctx, roster, army) if army else None
        seek = await self._new_seek(ctx, scope, pace, preset)
        result = await self._seeks.open(seek, ctx.origin)
        if isinstance(result, Pairing):
            await self._begin(result, ctx)
        else:
            await self._show_waiting(ctx, result)

    @component
    async def accept(self, ctx: Context, route: AcceptSeek) -> None:
        seek = await self._seeks.check_acceptor(route.seek_id, ctx.place.channel, ctx.player.id)
        answer = await self._new_seek(ctx, "server", seek.pace, seek.army)
        try:
            pairing = await self._seeks.accept(seek.id, answer, ctx.origin)
        except seek_refusals.NotPaired:
            self.bot.jobs.start_soon(ShowCard(seek.id).key)
            raise
        await self._begin(pairing, ctx)

    @component
    async def withdraw(self, ctx: Context, route: WithdrawSeek) -> None:
        seek = await self._queue.withdraw(route.seek_id, ctx.player.id)
        reply = ctx.reply_private if route.other else ctx.replace_private
        await reply(ctx.words("seek-closed.withdrawn"))
        self.bot.jobs.start_soon(closing_key(seek.id))

    @job
    async def show_card(self, job: ShowCard) -> None:
        await self._show_card(job, None)

    @job
    async def close_seek(self, job: CloseSeek) -> None:
        key, words = f"seek-closed.{job.how}", await self.services.words_at(job.home)
        await self.services[PrivateOffers].close(job.seek, key)
        if job.card:
            # A withdrawn seek's card reads like one that an avoided player's press has closed.
            text = words("seek-closed.card" if job.how == "withdrawn" or job.discreet else key)
            await self.bot.sender.edit(job.home.place, job.card, Message(text))
        if job.user:
            note = Message(words(f"seek-told.{job.how}", player=f"<@{job.user}>"), ping=[job.user])
            await self.bot.sender.deliver(job.home.place, note, job.key)

    @job
    async def pair_again(self, job: PairAgain) -> None:
        if pairing := await self._seeks.pair_again(job.seek):
            await self._begin(pairing, None)

    @job
    async def make_threads(self, job: MakeThreads) -> None:
        await self._make_threads(job, None)

    @job
    async def lapse(self, job: LapseSeek) -> None:
        await self._queue.lapse(job.seek)
        self.bot.jobs.start_soon(closing_key(job.seek))

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._queue.close_in(channel.guild.id, channel.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._queue.close_in(event.guild_id, event.thread_id)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._queue.close_in(guild.id)

    @Cog.listener()
    async def on_settings_change(self, server: int) -> None:
        await self._seeks.close_stale(server)

    def _preset(self, ctx: Context, roster: Roster, text: str) -> str:
        with contextlib.suppress(Refusal):
            if preset := ArmyNames(self.services.languages, roster, saved={}).read(text)[0]:
                return preset
        names = map(ctx.words.army, preset_names(roster))
        raise seek_refusals.SeekNeedsPreset(", ".join(names))

    async def _new_seek(
        self, ctx: Context, scope: Scope, pace: Pace | None, army: str | None
    ) -> Seek:
        # The service checks this too, but finding the player's place may send them a DM.
        await self._seeks.no_shows.check(ctx.player.id)
        in_thread = ctx.settings.threads and channels.can_have_threads(ctx)
        home = await own_destination(ctx, pace or "classic")
        if in_thread:
            await channels.check_channel(ctx, pace or "classic", for_thread=True)
        player = ctx.player
        if scope == "everywhere":
            # A stranger must not learn the account's name, which is all that a DM may have.
            off_server = ctx.place.server == NO_SERVER
            known = await self.services[LadderService].nickname(player.id) if off_server else None
            player = Player(player.id, known or player.name)
        return Seek(
            ctx.id,
            player,
            home,
            scope,
            pace,
            army,
            allowed=ctx.settings.channels,
            in_thread=in_thread,
            has_card=scope == "server",
        )

    async def _show_waiting(self, ctx: Context, seek: Seek) -> None:
        others = [other for other in await self._queue.of_user(ctx.player.id) if other != seek]
        avoids = bool(await self.services[AvoidService].list_of(ctx.player.id))
        if seek.has_card:
            show = ShowCard(seek.id)
            await self.bot.jobs.run_now(show.key, functools.partial(self._show_card, show, ctx))
        length = await self._length(ctx.words, seek)
        panel = views.waiting(ctx.words, seek, length, others, ctx.place.channel, avoids=avoids)
        if seek.pool == NO_SERVER:
            note = await host_note(self.services, ctx.words, ctx.place.server)
            panel = replace(panel, text=lines(panel.text, note))
        await self.services[PrivateOffers].show(ctx, seek.id, panel)

    async def _length(self, words: Translator, seek: Seek) -> str:
        """The length of its match with an opponent who names nothing, as on **Accept**."""
        terms = await self._seeks.terms(seek, seek)
        usual = usual_length(await self.services.rosters.of(seek.pool), terms.preset)
        length = length_text(words, usual, terms.pace)
        if seek.army or not terms.preset:
            return words("seek-length", length=length)
        return words("seek-length.any-army", length=length, army=words.army(terms.preset))

    async def _show_card(self, job: ShowCard, ctx: Context | None) -> None:
        seek = await self._queue.waiting(job.seek)
        if seek is None:
            return
        words = await self.services.words_at(seek.home)
        message = Message(words("seek-closed.card"))
        if seek.has_card:
            message = views.card(words, seek, await self._length(words, seek))
        place, card = seek.home.place, seek.card
        if card:
            await self.bot.sender.edit(place, card, message)
        else:
            # A seek that returns to the queue gets a second card, which is no repeat of the first.
            key = f"{job.key}:{seek.expires}"
            card = (await self.bot.sender.deliver(place, message, key, ctx)).id
        await self._queue.card_shown(seek, card)

    async def _begin(self, pairing: Pairing, ctx: Context | None) -> None:
        for seek in (pairing.south, pairing.north):
            if seek.has_card:
                self.bot.jobs.start_soon(closing_key(seek.id))
        if pairing.match:
            await self._deliver(pairing.match, ctx)
        else:
            job = MakeThreads(pairing.south.id, pairing.north.id)
            await self.bot.jobs.run_now(job.key, functools.partial(self._make_threads, job, ctx))

    async def _deliver(self, match: Match, ctx: Context | None) -> None:
        side = match.side_of(ctx.player.id) if ctx else None
        home = match.home_of(side) if side else None
        if ctx and home and home.place.channel != ctx.place.channel:
            key = "seek-found.in-dm" if home.place.server == NO_SERVER else "seek-found"
            await ctx.reply_private(ctx.words(key, channel=f"<#{home.place.channel}>"))
        await self.services[BoardPoster].deliver(match, ctx)

    async def _make_threads(self, job: MakeThreads, ctx: Context | None) -> None:
        pairing = await self._seeks.awaiting_threads(job)
        if pairing is None:
            return
        if ctx:
            await ctx.defer()
        seeks, threads = (pairing.south, pairing.north), dict[int, Place]()
        for channel, home in {s.home.place.channel: s.home for s in seeks if s.in_thread}.items():
            words = await self.services.words_at(home)
            names = thread_names(words, pairing.south.player, pairing.north.player)
            # With no thread, the match is played in the channel.
            with contextlib.suppress(ThreadFailed):
                made = await self.services[ThreadMaker].make(home.place, names, pairing.terms.pace)
                threads[channel] = made or home.place
        if match := await self._seeks.start_in_threads(job, threads, ctx.origin if ctx else None):
            await self._deliver(match, ctx)
