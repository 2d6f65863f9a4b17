"""Challenges: making, accepting and declining one, and asking for a rematch."""

import contextlib

import discord
from discord import app_commands
from msgspec.structs import replace

from ai import LEVELS, Level
from arena import refusals as arena_refusals
from arena.armies import check_fit
from arena.army_code import decode_army, encode_army
from arena.challenge import Challenge
from arena.lobby import check_acceptor
from arena.match import FORGOTTEN, Player, Terms
from arena.pace import Pace
from client import channels
from client.autocomplete import autocomplete
from client.bot import Blightwood
from client.cog import Cog, command, component
from client.context import Context
from client.single_flight import single_flight
from engine.board import ENEMY, turned_round
from engine.roster import Army, Placement
from ui import refusals
from ui.message import GO, Button, Menu, Message
from ui.parsing.choices import Suggestion
from ui.routes import Route
from ui.routes.challenges import Accept, BringArmy, Decline, MoveToThread, PlayComputer, Rematch
from ui.text import plain
from ui.views.challenge import closed, invitation


class Challenges(Cog):
    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._lobby = bot.services.lobby
        # Challenges whose thread is being made, so that two who accept do not make two.
        self._starting: set[int] = set()

    @autocomplete
    async def _armies(self, ctx: Context, typed: str) -> list[Suggestion]:
        return await ctx.army_suggestions(typed)

    @app_commands.autocomplete(army=_armies)
    @command
    async def challenge(
        self,
        ctx: Context,
        opponent: discord.User | None = None,
        army: str | None = None,
        pace: Pace | None = None,
        level: Level | None = None,
        friendly: bool = False,
    ) -> None:
        computer = self._computer().id
        rival = opponent.id if opponent else computer if level else None
        if rival == ctx.player.id:
            raise refusals.SelfChallenge
        if opponent and opponent.bot and rival != computer:
            raise refusals.BotChallenge
        if level and rival != computer:
            raise refusals.LevelNeedsComputer
        name, chosen = await ctx.army_named(army or self._lobby.default_army)
        check_fit(self.services.roster, name, chosen)
        preset = name if self.services.roster.armies.get(name) is chosen else None
        if rival == computer:
            terms = Terms(pace or "relaxed", preset, level or LEVELS[0])
        else:
            terms = Terms(pace or ctx.settings.pace, preset, friendly=friendly)
        if not name and rival != computer:
            # Discord can show everyone the options of a command that has a public reply.
            await ctx.reply_private(ctx.words("army-code-hidden"))
        await self._issue(ctx, rival, terms, chosen)

    @component
    async def play_the_computer(self, ctx: Context, route: PlayComputer) -> None:
        armies = self.services.roster.armies
        preset = "skirmish" if "skirmish" in armies else self._lobby.default_army
        terms = Terms("relaxed", preset, LEVELS[0])
        await self._issue(ctx, self._computer().id, terms, armies[preset])

    @component
    async def rematch(self, ctx: Context, route: Rematch) -> None:
        match = await ctx.match_here(route.match_id)
        side, terms = match.side_of(ctx.player.id), match.terms
        if side is None:
            raise arena_refusals.NotPlaying
        if match.running:
            raise refusals.StillRunning
        if route.harder and terms.level:
            terms = replace(
                terms, level=LEVELS[min(LEVELS.index(terms.level) + 1, len(LEVELS) - 1)]
            )
        opening = (await self.store.matches.history(match)).opening
        army = tuple(
            Placement(unit.hero.id, at if side == "south" else turned_round(at))
            for at, unit in opening.units.items()
            if unit.side == side
        )
        check_fit(self.services.roster, terms.preset or ctx.player.name, army)
        rival = match.players[ENEMY[side]].id
        await self._issue(ctx, None if rival == FORGOTTEN else rival, terms, army)

    @component
    async def move_to_thread(self, ctx: Context, route: MoveToThread) -> None:
        channels.check_permissions(ctx, for_thread=True)
        channel, user = ctx.place.channel, ctx.player.id
        await self._publish(
            ctx, await self._lobby.move_to_thread(route.challenge_id, channel, user)
        )

    @component
    async def choose_army(self, ctx: Context, route: BringArmy) -> None:
        check_acceptor(await self._lobby.find(route.challenge_id, ctx.place.channel), ctx.player.id)
        saved = await self.store.armies.saved(ctx.player.id)
        options = [Button(plain(name), Accept(route.challenge_id, False, name)) for name in saved]
        text = ctx.words("ask-army" if saved else "ask-army.none")
        await ctx.reply_private(Message(text, rows=[Menu(ctx.words("menu-armies"), options)]))

    @component
    async def accept(self, ctx: Context, route: Accept) -> None:
        name = route.army
        challenge = await self._lobby.find(route.challenge_id, ctx.place.channel)
        check_acceptor(challenge, ctx.player.id)
        army = None
        if name:
            name, army = await ctx.army_named(name)
            check_fit(self.services.roster, name, army)
        if route.in_thread:
            channels.check_permissions(ctx, for_thread=True)
            challenge = replace(challenge, in_thread=True)
        try:
            await self._start(ctx, challenge, ctx.player, army)
        except arena_refusals.ChannelBusy:
            await self._offer_thread(ctx, Accept(route.challenge_id, True, name))

    @component
    async def decline(self, ctx: Context, route: Decline) -> None:
        challenge = await self._lobby.find(route.challenge_id, ctx.place.channel)
        await self._lobby.decline(challenge, ctx.player.id)
        how = "withdrawn" if ctx.player.id == challenge.challenger.id else "declined"
        await ctx.edit_source(closed(ctx.public_words, challenge, how))

    def _computer(self) -> Player:
        assert self.bot.user
        return Player(self.bot.user.id, self.bot.user.display_name, self.bot.user.name)

    async def _issue(self, ctx: Context, rival: int | None, terms: Terms, army: Army) -> None:
        if not channels.is_allowed(ctx):
            allowed = ", ".join(f"<#{channel}>" for channel in ctx.settings.channels)
            await ctx.reply_private(ctx.words("wrong-channel", channels=allowed))
            return
        in_thread = ctx.settings.threads and channels.can_have_threads(ctx)
        channels.check_permissions(ctx, for_thread=in_thread)
        busy = not in_thread and await self.store.matches.is_busy(ctx.place.channel)
        if busy and not channels.can_have_threads(ctx):
            raise arena_refusals.ChannelBusy
        challenge = await self._lobby.open(
            Challenge(ctx.id, ctx.place, ctx.player, rival, terms, encode_army(army), in_thread)
        )
        if busy:
            await self._offer_thread(ctx, MoveToThread(challenge.id))
        else:
            await self._publish(ctx, challenge)

    async def _offer_thread(self, ctx: Context, target: Route) -> None:
        if not channels.can_have_threads(ctx):
            raise arena_refusals.ChannelBusy
        button = Button(ctx.words("button-thread"), target, GO)
        await ctx.reply_private(Message(ctx.words("ask-thread"), rows=[[button]]))

    async def _publish(self, ctx: Context, challenge: Challenge) -> None:
        if challenge.terms.level:
            await self._start(ctx, challenge, self._computer(), None)
            return
        message = invitation(ctx.public_words, challenge, self._lobby.default_army)
        message_id = await self.poster.say(ctx.place.channel, message, ctx)
        # The challenge is open whether or not its message can be noted.
        with contextlib.suppress(arena_refusals.StoreFailed):
            await self.store.challenges.update(replace(challenge, message=message_id))

    async def _start(
        self, ctx: Context, challenge: Challenge, player: Player, army: Army | None
    ) -> None:
        check_fit(self.services.roster, challenge.challenger.name, decode_army(challenge.army_code))
        with single_flight(self._starting, challenge.id, arena_refusals.ChallengeGone):
            place = challenge.place
            if challenge.in_thread:
                await ctx.defer()
                place = await channels.make_thread(ctx, challenge.challenger, player)
            match = await self._lobby.accept(challenge, player, army, place, ctx.id)
        if challenge.in_thread:
            await ctx.reply_private(ctx.words("thread-made", channel=f"<#{place.channel}>"))
        await self.poster.deliver(match, None if challenge.in_thread else ctx)
        if challenge.message:
            how = "moved" if challenge.in_thread else "accepted"
            note = closed(ctx.public_words, challenge, how, place.channel)
            await self.poster.amend(challenge.place.channel, challenge.message, note)
