"""Challenges: making, accepting and declining one, and asking for a rematch."""

import contextlib
import functools

import discord
from discord import app_commands
from msgspec.structs import replace

from ai import LEVELS, Level
from arena import refusals as arena_refusals
from arena.army_code import encode_army
from arena.army_edits import check_fit
from arena.challenge import (
    Challenge,
    CloseInvitation,
    LapseChallenge,
    PostChallenge,
    invitation_key,
)
from arena.history import army_of
from arena.lobby import check_acceptor
from arena.match import FORGOTTEN, MatchId, Place, Player, Terms
from arena.pace import Pace
from client import channels
from client.autocomplete import autocomplete
from client.bot import Blightwood
from client.cog import Cog, command, component, job
from client.context import Context
from client.errors import SEND_FAILURES
from engine import Refusal
from engine.board import ENEMY
from engine.roster import Army
from ui import refusals
from ui.message import DANGER, GO, Button, Menu, Message
from ui.parsing.armies import own_army
from ui.parsing.choices import Suggestion
from ui.routes import Route
from ui.routes.challenges import (
    Accept,
    BringArmy,
    Decline,
    MoveToThread,
    PlayComputer,
    Rematch,
    WithdrawAll,
)
from ui.text import plain
from ui.views.challenge import closed, invitation


class Challenges(Cog):
    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._lobby = bot.services.lobby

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
        side = match.side_of(ctx.player.id)
        if side is None:
            raise arena_refusals.NotPlaying
        if match.running:
            raise refusals.StillRunning
        terms = replace(match.terms, first=None, no_show=None)
        if route.harder and terms.level:
            level = LEVELS[min(LEVELS.index(terms.level) + 1, len(LEVELS) - 1)]
            terms = replace(terms, level=level)
        army = army_of((await self.services.matches.history(match)).opening, side)
        check_fit(self.services.roster, terms.preset or ctx.player.name, army)
        rival = match.players[ENEMY[side]].id
        await self._issue(ctx, None if rival == FORGOTTEN else rival, terms, army, match.id)

    @component
    async def move_to_thread(self, ctx: Context, route: MoveToThread) -> None:
        channel, user = ctx.place.channel, ctx.player.id
        challenge = await self._lobby.find(route.challenge_id, channel)
        await channels.check_channel(ctx, challenge.terms.pace, for_thread=True)
        await self._publish(ctx, await self._lobby.move_to_thread(challenge.id, channel, user))
        await ctx.dismiss_source()

    @component
    async def choose_army(self, ctx: Context, route: BringArmy) -> None:
        challenge = await self._lobby.find(route.challenge_id, ctx.place.channel)
        check_acceptor(challenge, ctx.player.id)
        saved = await self.services.armies.saved(ctx.player.id)
        options = [Button(plain(name), Accept(challenge.id, army=name)) for name in saved]
        text = ctx.words("ask-army" if saved else "ask-army.none")
        await ctx.reply_private(Message(text, rows=[Menu(ctx.words("menu-armies"), options)]))

    @component
    async def accept(self, ctx: Context, route: Accept) -> None:
        challenge = await self._lobby.find(route.challenge_id, ctx.place.channel)
        check_acceptor(challenge, ctx.player.id)
        army = None
        if route.army:
            name, army = await ctx.army_named(own_army(route.army))
            check_fit(self.services.roster, name, army)
        challenge = replace(challenge, in_thread=challenge.in_thread or route.in_thread)
        await channels.check_channel(ctx, challenge.terms.pace, for_thread=challenge.in_thread)
        try:
            await self._start(ctx, challenge, ctx.player, army)
        except arena_refusals.ChannelBusy:
            await self._offer_thread(ctx, replace(route, in_thread=True))

    @component
    async def decline(self, ctx: Context, route: Decline) -> None:
        challenge = await self._lobby.decline(route.challenge_id, ctx.place.channel, ctx.player)
        assert challenge.closed
        note = closed(ctx.public_words, challenge.closed, challenge.challenger.name)
        # The same edit is also a job, so it is made even if this reply fails.
        with contextlib.suppress(*SEND_FAILURES):
            await ctx.edit_source(note)

    @component
    async def withdraw_all(self, ctx: Context, route: WithdrawAll) -> None:
        await self._lobby.withdraw_all(ctx.player.id)
        await ctx.replace_private(ctx.words("challenges-withdrawn"))

    @job
    async def post_challenge(self, job: PostChallenge) -> None:
        await self._post(job, None)

    @job
    async def lapse(self, job: LapseChallenge) -> None:
        await self._lobby.lapse(job)
        self.bot.jobs.start_soon(invitation_key(job.challenge))

    @job
    async def close_invitation(self, job: CloseInvitation) -> None:
        words = await self.services.words_for(job.place.server)
        note = closed(words, job.how, job.challenger, job.thread)
        await self.bot.sender.edit(job.place.channel, job.message, note)

    def _computer(self) -> Player:
        assert self.bot.user
        return Player(self.bot.user.id, self.bot.user.display_name, self.bot.user.name)

    async def _issue(
        self,
        ctx: Context,
        rival: int | None,
        terms: Terms,
        army: Army,
        rematch_of: MatchId | None = None,
    ) -> None:
        if not channels.is_allowed(ctx):
            allowed = ", ".join(f"<#{channel}>" for channel in channels.allowed_channels(ctx))
            await ctx.reply_private(ctx.words("wrong-channel", channels=allowed))
            return
        in_thread = ctx.settings.threads and channels.can_have_threads(ctx)
        await channels.check_channel(ctx, terms.pace, for_thread=in_thread)
        offer = Challenge(
            *(ctx.id, ctx.place, ctx.player, rival, terms, encode_army(army), in_thread),
            rematch_of=rematch_of,
            on_hold=not in_thread and await self.services.matches.is_busy(ctx.place.channel),
        )
        try:
            challenge = await self._lobby.open(offer)
        except arena_refusals.TooManyChallenges as refusal:
            # Their messages may have been deleted, and the Decline buttons with them.
            button = Button(ctx.words("button-withdraw-all"), WithdrawAll(), DANGER)
            await ctx.reply_private(Message(ctx.words.refusal(refusal), rows=[[button]]))
            return
        if challenge.id != offer.id:
            # Both players have asked for the rematch.
            await self._start(ctx, challenge, ctx.player, army)
        elif challenge.on_hold:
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
        else:
            post = PostChallenge(challenge.id)
            await self.bot.jobs.run_now(post.key, functools.partial(self._post, post, ctx))

    async def _post(self, job: PostChallenge, ctx: Context | None) -> None:
        try:
            challenge = await self._lobby.find(job.challenge)
        except (arena_refusals.ChallengeGone, arena_refusals.ChallengeClosed):
            return
        if challenge.message:
            return
        words = await self.services.words_for(challenge.place.server)
        message, sent = invitation(words, challenge, self._lobby.default_army), None
        if ctx:
            with contextlib.suppress(*SEND_FAILURES):
                sent = await ctx.reply_public(message)
        if sent is None:
            if await self._lobby.drop_if_repeated(challenge.id):
                return
            sent = await self.bot.sender.send(
                challenge.place.channel, message, nonce=str(challenge.id)
            )
        await self._lobby.posted(challenge, sent)

    async def _start(
        self, ctx: Context, challenge: Challenge, player: Player, army: Army | None
    ) -> None:
        await self._lobby.check_army(challenge)
        await self._lobby.reserve(challenge.id, player)
        try:
            place = await self._place_for(ctx, challenge, player)
            match = await self._lobby.accept(challenge.id, player, army, place, ctx.origin)
        except Refusal:
            await self._lobby.release(challenge.id)
            raise
        if challenge.in_thread:
            await ctx.reply_private(ctx.words("thread-made", channel=f"<#{place.channel}>"))
        await self.poster.deliver(match, ctx)
        self.bot.jobs.start_soon(invitation_key(challenge.id))
        await ctx.dismiss_source()

    async def _place_for(self, ctx: Context, challenge: Challenge, player: Player) -> Place:
        if not challenge.in_thread:
            return challenge.place
        # Someone who was told of no response has typed it again, and wants one match.
        if not await ctx.defer() and challenge.terms.level:
            raise refusals.ThreadFailed
        players, pace = (challenge.challenger, player), challenge.terms.pace
        return await channels.make_thread(ctx.interaction.channel, ctx.public_words, *players, pace)
