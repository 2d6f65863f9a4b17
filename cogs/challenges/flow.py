"""The steps from a challenge to its match, whichever command or button began them."""

import contextlib
import functools

from msgspec.structs import replace

from arena.armies.code import decode_army
from arena.armies.edits import check_fit
from arena.avoiding.service import AvoidService
from arena.challenges.model import Challenge, PostChallenge, invitation_key, is_barred
from arena.challenges.refusals import (
    OpponentOutOfReach,
    RepliesArePrivate,
    TooManyChallenges,
)
from arena.challenges.service import Lobby
from arena.matches.model import (
    NO_SERVER,
    Destination,
    Match,
    Place,
    Player,
)
from arena.matches.refusals import ChannelBusy, SeeksStayOnServer
from client import channels, places
from client.bot import Blightwood
from client.context import Context
from client.sender import NoReplyToken
from cogs.challenges.private_offers import PrivateOffers
from cogs.challenges.routes import Accept, MoveToThread, WithdrawAll
from cogs.challenges.threads import ThreadMaker, thread_names
from cogs.challenges.views import invitation
from cogs.turn.poster import BoardPoster
from engine import Refusal
from engine.board import ENEMY, Side
from engine.roster import Army
from ui.message import DANGER, GO, Button, Message
from ui.refusals import ThreadFailed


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

    async def issue(self, ctx: Context, offer: Challenge) -> None:
        if not channels.is_allowed(ctx):
            allowed = ", ".join(f"<#{channel}>" for channel in channels.allowed_channels(ctx))
            await ctx.reply_private(ctx.words("wrong-channel", channels=allowed))
            return
        if ctx.place.server == NO_SERVER and not offer.level:
            if ctx.token.private:
                raise RepliesArePrivate
            # Off the bot's servers there is no ladder or moderator, so the match is unrated.
            offer = replace(offer, terms=replace(offer.terms, friendly=True))
        in_thread = ctx.settings.threads and channels.can_have_threads(ctx)
        await channels.check_channel(ctx, offer.terms.pace, for_thread=in_thread)
        may_be_busy = not in_thread and ctx.place.server != NO_SERVER
        busy = may_be_busy and await self._services.matches.is_busy(ctx.place.channel)
        await self._open(ctx, replace(offer, in_thread=in_thread, on_hold=busy))

    async def issue_elsewhere(
        self, ctx: Context, offer: Challenge, match: Match, side: Side
    ) -> None:
        """Ask for a rematch in the opponent's own place, under the names of the last match."""
        rival, theirs = match.players[ENEMY[side]], match.home_of(ENEMY[side])
        if offer.opponent is None or theirs is None or theirs.trouble:
            raise OpponentOutOfReach
        place, settings = theirs.place, await self._services.servers.settings(theirs.place.server)
        # A list of channels that are all deleted bars nothing.
        deleted = () if any(map(self._bot.get_channel, settings.channels)) else settings.channels
        if is_barred(place, settings, deleted, between_servers=place.server != match.server):
            raise OpponentOutOfReach
        avoided = await self._services[AvoidService].list_of(rival.id)
        offer = replace(
            offer,
            place=place,
            language=theirs.language,
            challenger=match.players[side],
            opponent_name=rival.name,
            challenger_home=await places.destination_for(ctx, match),
            counts_on=match.server,
            hidden=any(each.player.id == ctx.player.id for each in avoided),
        )
        await self._open(ctx, offer)

    async def accept(
        self, ctx: Context, challenge: Challenge, army: Army | None, route: Accept
    ) -> None:
        """`route` is the button that was pressed, to offer again if the channel is busy."""
        challenge = replace(challenge, in_thread=challenge.in_thread or route.in_thread)
        await channels.check_channel(ctx, challenge.terms.pace, for_thread=challenge.in_thread)
        if challenge.server != ctx.place.server and not ctx.settings.seeks_everywhere:
            raise SeeksStayOnServer
        try:
            await self._start(ctx, challenge, ctx.player, army)
        except ChannelBusy:
            await self._offer_thread(ctx, replace(route, in_thread=True))

    async def publish(self, ctx: Context, challenge: Challenge) -> None:
        post = PostChallenge(challenge.id)
        if challenge.level:
            await self._start(ctx, challenge, self.computer, None)
        elif challenge.challenger_home:
            self._bot.jobs.start_soon(post.key)
            await ctx.reply_private(ctx.words("rematch-sent"))
        else:
            await self._bot.jobs.run_now(post.key, functools.partial(self.post, post, ctx))

    async def post(self, job: PostChallenge, ctx: Context | None) -> None:
        challenge, sender = await self._lobby.get(job.challenge), self._bot.sender
        if challenge is None or challenge.closed or challenge.message:
            return
        place, roster = challenge.place, await self._services.rosters.of(challenge.server)
        words = await self._services.words_at(Destination(place, language=challenge.language))
        message = invitation(words, challenge, roster)
        # Try only a reply first. If it fails, the user may retype the command, making a duplicate.
        in_reply = replace(place, reply_only=True)
        sent = await sender.try_deliver(in_reply, message, job.key, ctx) if ctx else None
        if sent is None and not await self._lobby.drop_if_repeated(challenge.id):
            with contextlib.suppress(NoReplyToken):
                sent = await sender.deliver(place, message, job.key)
        if sent:
            await self._lobby.posted(challenge, sent.id)
        if sent is None or sent.only_for:
            await self._lobby.withdraw(challenge.challenger.id, challenge.id)
        if ctx and ctx.token.private:
            await ctx.reply_private(ctx.words.refusal(RepliesArePrivate()))

    async def _open(self, ctx: Context, offer: Challenge) -> None:
        try:
            challenge = await self._lobby.open(offer)
        except TooManyChallenges as refusal:
            # Their messages may have been deleted, and the Decline buttons with them.
            button = Button(ctx.words("button-withdraw-all"), WithdrawAll(), DANGER)
            await ctx.reply_private(Message(ctx.words.refusal(refusal), rows=[[button]]))
            return
        if challenge.id != offer.id:
            # Both players have asked for the rematch.
            await self.accept(ctx, challenge, None, Accept(challenge.id))
        elif challenge.on_hold:
            await self._offer_thread(ctx, MoveToThread(challenge.id))
        else:
            await self.publish(ctx, challenge)

    async def _offer_thread(self, ctx: Context, target: Accept | MoveToThread) -> None:
        if not channels.can_have_threads(ctx):
            raise ChannelBusy
        button = Button(ctx.words("button-thread"), target, GO)
        question = Message(ctx.words("ask-thread"), rows=[[button]])
        await self._services[PrivateOffers].show(ctx, target.challenge_id, question)

    async def _start(
        self, ctx: Context, challenge: Challenge, player: Player, army: Army | None
    ) -> None:
        if army is None and challenge.opponent_army:
            army = decode_army(challenge.opponent_army)
            check_fit(await self._services.rosters.of(challenge.server), player.name, army)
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
        await self._services[BoardPoster].deliver(match, ctx)
        here = match.destination_in(ctx.place.channel)
        if here and not here.exclusive:
            await ctx.turn_to(match)
        await ctx.dismiss_source()
        self._bot.jobs.start_soon(invitation_key(challenge.id))

    async def _place_for(self, ctx: Context, challenge: Challenge, player: Player) -> Place:
        if not challenge.in_thread:
            return challenge.place
        # The user was told that the command failed and will retype it, so start no second match.
        if not await ctx.defer() and challenge.level:
            raise ThreadFailed
        names = thread_names(ctx.public_words, challenge.challenger, player)
        thread = await self._services[ThreadMaker].make(ctx.place, names, challenge.terms.pace)
        return thread or challenge.place
