"""The steps from a challenge to its match, whichever command or button began them."""

import contextlib
import functools

from msgspec.structs import replace

from ai import Level
from arena.armies.code import encode_army
from arena.armies.model import ArmySettings
from arena.avoiding.refusals import KeptApart
from arena.avoiding.service import AvoidService
from arena.challenges.model import Challenge, PostChallenge, invitation_key
from arena.challenges.refusals import (
    ChallengeClosed,
    ChallengeGone,
    OpponentOutOfReach,
    RepliesArePrivate,
    TooManyChallenges,
)
from arena.challenges.service import Lobby
from arena.matches import refusals as arena_refusals
from arena.matches.model import (
    FORGOTTEN,
    NO_SERVER,
    Destination,
    Match,
    MatchId,
    Place,
    Player,
    Terms,
)
from arena.rosters.service import preset_or_default
from client import channels, places
from client.bot import Blightwood
from client.context import Context
from client.errors import SEND_FAILURES
from client.sender import NoReplyToken
from cogs.challenges.routes import Accept, AcceptWithArmy, MoveToThread, WithdrawAll
from cogs.challenges.threads import ThreadMaker, thread_names
from cogs.challenges.views import invitation
from cogs.turn.poster import BoardPoster
from engine import Refusal
from engine.board import ENEMY, Side
from engine.roster import Army
from ui import refusals
from ui.message import DANGER, GO, Button, Message
from ui.routes import Route


class ChallengeFlow:
    def __init__(self, bot: Blightwood) -> None:
        self._bot = bot
        self._services = bot.services
        self._lobby = bot.services[Lobby]

    @property
    def computer(self) -> Player:
        user = self._bot.user
        assert user
        return Player(user.id, user.display_name, user.name)

    async def issue(
        self,
        ctx: Context,
        rival: int | None,
        terms: Terms,
        army: Army,
        rematch_of: MatchId | None = None,
        level: Level | None = None,
    ) -> None:
        if not channels.is_allowed(ctx):
            allowed = ", ".join(f"<#{channel}>" for channel in channels.allowed_channels(ctx))
            await ctx.reply_private(ctx.words("wrong-channel", channels=allowed))
            return
        if ctx.place.server == NO_SERVER and not level:
            if ctx.token.private:
                raise RepliesArePrivate
            # There is no ladder here, and no moderator to keep one honest.
            terms = replace(terms, friendly=True)
        in_thread = ctx.settings.threads and channels.can_have_threads(ctx)
        await channels.check_channel(ctx, terms.pace, for_thread=in_thread)
        may_be_busy = not in_thread and ctx.place.server != NO_SERVER
        offer = Challenge(
            *(ctx.id, ctx.place, ctx.player, rival, terms, encode_army(army), in_thread),
            rematch_of=rematch_of,
            on_hold=may_be_busy and await self._services.matches.is_busy(ctx.place.channel),
            language=ctx.place_language,
            default_army=ctx.settings.of(ArmySettings).army,
            level=level,
        )
        await self._open(ctx, offer, army)

    async def issue_elsewhere(
        self, ctx: Context, match: Match, side: Side, terms: Terms, army: Army
    ) -> None:
        """Ask for a rematch in the opponent's own place."""
        rival, theirs = match.players[ENEMY[side]].id, match.home_of(ENEMY[side])
        if rival == FORGOTTEN or theirs is None or theirs.trouble:
            raise OpponentOutOfReach
        if await self._services[AvoidService].keeps_apart(ctx.player.id, rival):
            raise KeptApart
        settings = await self._services.servers.settings(theirs.place.server)
        if theirs.place.server != match.server and not settings.seeks_everywhere:
            raise KeptApart
        offer = Challenge(
            *(ctx.id, theirs.place, ctx.player, rival, terms, encode_army(army), False),
            rematch_of=match.id,
            language=theirs.language,
            challenger_home=await places.destination_for(ctx, match),
            counts_on=match.server,
        )
        await self._open(ctx, offer, army)

    async def accept(
        self, ctx: Context, challenge: Challenge, army: Army | None, route: Accept | AcceptWithArmy
    ) -> None:
        """`route` is the button that was pressed, to offer again if the channel is busy."""
        in_thread = challenge.in_thread or route.in_thread
        challenge = replace(challenge, in_thread=in_thread)
        await channels.check_channel(ctx, challenge.terms.pace, for_thread=in_thread)
        try:
            await self._start(ctx, challenge, ctx.player, army)
        except arena_refusals.ChannelBusy:
            await self._offer_thread(ctx, replace(route, in_thread=True))

    async def _open(self, ctx: Context, offer: Challenge, army: Army) -> None:
        try:
            challenge = await self._lobby.open(offer)
        except TooManyChallenges as refusal:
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
            await self.publish(ctx, challenge)

    async def _offer_thread(self, ctx: Context, target: Route) -> None:
        if not channels.can_have_threads(ctx):
            raise arena_refusals.ChannelBusy
        button = Button(ctx.words("button-thread"), target, GO)
        await ctx.reply_private(Message(ctx.words("ask-thread"), rows=[[button]]))

    async def publish(self, ctx: Context, challenge: Challenge) -> None:
        if challenge.level:
            await self._start(ctx, challenge, self.computer, None)
            return
        post = PostChallenge(challenge.id)
        if challenge.place.channel == ctx.place.channel:
            await self._bot.jobs.run_now(post.key, functools.partial(self.post, post, ctx))
        else:
            self._bot.jobs.start_soon(post.key)
            await ctx.reply_private(ctx.words("rematch-sent"))

    async def post(self, job: PostChallenge, ctx: Context | None) -> None:
        try:
            challenge = await self._lobby.find(job.challenge)
        except (ChallengeGone, ChallengeClosed):
            return
        if challenge.message:
            return
        place, roster = challenge.place, await self._services.rosters.of(challenge.server)
        army = preset_or_default(roster, challenge.default_army)
        words = await self._services.words_at(Destination(place, language=challenge.language))
        message, sent = invitation(words, challenge, army), None
        if ctx:
            with contextlib.suppress(*SEND_FAILURES):
                sent = await ctx.reply_public(message)
        if sent is None:
            if await self._lobby.drop_if_repeated(challenge.id):
                return
            try:
                sent = (await self._bot.sender.send_to(place, message, nonce=str(challenge.id))).id
            except NoReplyToken:
                await self._lobby.withdraw(challenge.id)
                return
        await self._lobby.posted(challenge, sent)
        if ctx and ctx.token.private:
            await self._lobby.withdraw(challenge.id)
            await ctx.reply_private(ctx.words.refusal(RepliesArePrivate()))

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
            key = "thread-made.too-slow" if place == challenge.place else "thread-made"
            await ctx.reply_private(ctx.words(key, channel=f"<#{place.channel}>"))
        await self._bot.services[BoardPoster].deliver(match, ctx)
        here = match.destination_in(ctx.place.channel)
        if here and not here.exclusive:
            await ctx.turn_to(match)
        self._bot.jobs.start_soon(invitation_key(challenge.id))
        await ctx.dismiss_source()

    async def _place_for(self, ctx: Context, challenge: Challenge, player: Player) -> Place:
        if not challenge.in_thread:
            return challenge.place
        # Someone who was told of no response has typed it again, and wants one match.
        if not await ctx.defer() and challenge.level:
            raise refusals.ThreadFailed
        names = thread_names(ctx.public_words, challenge.challenger, player)
        thread = await self._services[ThreadMaker].make(ctx.place, names, challenge.terms.pace)
        return thread or challenge.place
