"""Records and replays, for those who played a match or can see its channel."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime

from discord import app_commands

from arena.match import Match, MatchId
from arena.record.writing import write_record
from arena.refusals import NoMatch
from client.autocomplete import autocomplete
from client.bot import Blightwood
from client.cog import Cog, command, component
from client.context import Context
from client.single_flight import single_flight
from client.turn_flow import sees_flipped
from render.pictures import Film
from ui import refusals
from ui.i18n import Translator
from ui.message import Attachment, Message
from ui.parsing.choices import Suggestion, containing
from ui.routes.replays import ReplayStep, SendFilm, SendRecord, ShareFilm, ShareReplay
from ui.share_refusals import AlreadyShared, NotYoursToShare, ReadOnlyChannel, ShareFailed
from ui.text import plain
from ui.views.replay import Replay
from ui.views.scenes import names_in


class Replays(Cog):
    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        # One film at a time, and one for each user in the queue, leaves the CPU to live matches.
        self._film_lock = asyncio.Lock()
        self._queued: set[int] = set()

    @autocomplete
    async def _matches(self, ctx: Context, typed: str) -> list[Suggestion]:
        place, words = ctx.place, ctx.words
        recent = await self.services.matches.recent(place.server, ctx.player.id, place.channel, 100)
        replaying = ctx.interaction.command is self.replay
        found = []
        for match in recent:
            players = " — ".join(plain(name) for name, _ in names_in(words, match).values())
            day = datetime.fromtimestamp(match.started, UTC).date()
            if not (replaying and match.running):
                found.append((str(match.id), f"{match.id} · {day} · {players}"))
        return containing(typed.lstrip("#№ "), found)

    @app_commands.autocomplete(match=_matches)
    @command
    async def record(self, ctx: Context, match: str | None = None) -> None:
        await self.send_record(ctx, SendRecord(await self._meant(ctx, match, finished=False)))

    @app_commands.autocomplete(match=_matches)
    @command
    async def replay(self, ctx: Context, match: str | None = None) -> None:
        await self.step(ctx, ReplayStep(await self._meant(ctx, match, finished=True)))

    @component
    async def send_record(self, ctx: Context, route: SendRecord) -> None:
        match = await self._visible(ctx, route.match_id)
        history = await self.services.matches.history(match)
        text = await asyncio.to_thread(write_record, match, history)
        name = f"blightwood-{match.id}.txt"
        note = ctx.words("record.running" if match.running else "record", file=name)
        await ctx.reply_private(Message(note, [Attachment(name, text.encode())]))

    @component
    async def step(self, ctx: Context, route: ReplayStep) -> None:
        match = await self._finished(ctx, route.match_id)
        replay = await self._replay(ctx.words, match)
        await ctx.replace_private(replay.step(route.number, flipped=sees_flipped(ctx, match)))

    @component
    async def film(self, ctx: Context, route: SendFilm) -> None:
        replay = await self._replay(ctx.words, await self._finished(ctx, route.match_id))
        await ctx.reply_private(replay.film(await self._draw_film(ctx, replay)))

    @component
    async def share_step(self, ctx: Context, route: ShareReplay) -> None:
        async def post(replay: Replay) -> Message:
            return replay.shared_step(ctx.player.name, route.number)

        await self._share(ctx, route.match_id, "replay", post)

    @component
    async def share_film(self, ctx: Context, route: ShareFilm) -> None:
        async def post(replay: Replay) -> Message:
            return replay.shared_film(ctx.player.name, await self._draw_film(ctx, replay))

        await self._share(ctx, route.match_id, "film", post)

    async def _share(
        self, ctx: Context, match_id: int, what: str, post: Callable[[Replay], Awaitable[Message]]
    ) -> None:
        """The claim is stored first, so that no second press or restart posts it again."""
        match, matches = await self._finished(ctx, match_id), self.services.matches
        channel = ctx.place.channel
        played = match.side_of(ctx.player.id)
        if not (played or ctx.is_here(match) or await matches.is_shared(match.id, channel)):
            raise NotYoursToShare
        writing = "send_messages" if ctx.place.parent is None else "send_messages_in_threads"
        if ctx.interaction.guild_id and not ctx.has_permission(writing):
            raise ReadOnlyChannel
        if not await matches.claim_share(match.id, channel, what):
            raise AlreadyShared
        try:
            message = await post(await self._replay(ctx.public_words, match))
        except BaseException:
            # A shutdown while a GIF is drawn must not use up the share either.
            await matches.release_share(match.id, channel, what)
            raise
        if await self.bot.sender.say(channel, message, ctx) is None:
            await matches.release_share(match.id, channel, what)
            raise ShareFailed

    async def _replay(self, words: Translator, match: Match) -> Replay:
        history = await self.services.matches.history(match)
        return await asyncio.to_thread(Replay, words, match, history)

    async def _draw_film(self, ctx: Context, replay: Replay) -> bytes:
        self.bot.load.check("gifs")
        with single_flight(self._queued, ctx.player.id, refusals.Busy):
            await ctx.defer()
            async with self._film_lock:
                frames = await asyncio.to_thread(replay.frames)
                return await self.services.painter.draw(Film(frames, motion=True))

    async def _meant(self, ctx: Context, typed: str | None, *, finished: bool) -> MatchId:
        """The number typed; or else this channel's newest match, or failing that the user's."""
        if typed:
            if number := re.match(r"\D{0,10}(\d{1,15})(?!\d)", typed):
                return MatchId(int(number[1]))
            raise refusals.UnknownMatch
        place = ctx.place
        recent = await self.services.matches.recent(place.server, ctx.player.id, place.channel, 100)
        recent.sort(key=lambda m: (finished and m.running, m.place.channel != place.channel))
        if not recent:
            raise refusals.UnknownMatch
        return recent[0].id

    async def _visible(self, ctx: Context, match_id: int) -> Match:
        """A hidden match gets the same answer as one that does not exist."""
        try:
            match = await self.services.matches.get(match_id)
        except NoMatch as error:
            raise refusals.UnknownMatch from error
        shared = self.services.matches.is_shared
        if not (ctx.may_watch(match) or await shared(match.id, ctx.place.channel)):
            raise refusals.UnknownMatch
        return match

    async def _finished(self, ctx: Context, match_id: int) -> Match:
        match = await self._visible(ctx, match_id)
        if match.running:
            raise refusals.StillRunning
        return match
