"""Records and replays, for those who played a match or can see its channel."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from discord import app_commands

from arena.matches.model import Match
from arena.record.writing import write_record
from client import past_matches
from client.autocomplete import autocomplete
from client.bot import Blightwood
from client.cog import Cog, command, component
from client.context import Context
from client.sharing import check_may_write, released_on_failure
from client.single_flight import single_flight
from cogs.replays.routes import (
    ReplayStep,
    SendGif,
    SendRecord,
    SendTurningPoint,
    ShareGif,
    ShareReplay,
    ShareTurningPoint,
)
from cogs.replays.views import Replay
from cogs.turn.flow import sees_flipped
from render.pictures import Animation
from render.scene import Scene
from ui import refusals
from ui.i18n import Translator
from ui.message import Attachment, Message
from ui.parsing.choices import Suggestion
from ui.refusals import AlreadyShared, NotYoursToShare, ShareFailed


class Replays(Cog):
    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        # GIFs are drawn one at a time, so that matches keep the CPU. A user can queue one.
        self._gif_lock = asyncio.Lock()
        self._queued: set[int] = set()

    @autocomplete
    async def _matches(self, ctx: Context, typed: str) -> list[Suggestion]:
        replaying = ctx.interaction.command is self.replay
        return await past_matches.suggestions(ctx, typed, finished=replaying)

    @app_commands.autocomplete(match=_matches)
    @command
    async def record(self, ctx: Context, match: str | None = None) -> None:
        await self.send_record(
            ctx, SendRecord(await past_matches.meant(ctx, match, finished=False))
        )

    @app_commands.autocomplete(match=_matches)
    @command
    async def replay(self, ctx: Context, match: str | None = None) -> None:
        await self.step(ctx, ReplayStep(await past_matches.meant(ctx, match, finished=True)))

    @component
    async def send_record(self, ctx: Context, route: SendRecord) -> None:
        match = await past_matches.visible(ctx, route.match_id)
        history = await self.services.matches.history(match)
        text = await asyncio.to_thread(write_record, match, history)
        name = f"blightwood-{match.id}.txt"
        note = ctx.words("record.running" if match.running else "record", file=name)
        await ctx.reply_private(Message(note, [Attachment(name, text.encode())]))

    @component
    async def step(self, ctx: Context, route: ReplayStep) -> None:
        match = await past_matches.finished(ctx, route.match_id)
        replay = await self._replay(ctx.words, match)
        await ctx.replace_private(replay.step(route.number, flipped=sees_flipped(ctx, match)))

    @component
    async def gif(self, ctx: Context, route: SendGif) -> None:
        replay = await self._replay(ctx.words, await past_matches.finished(ctx, route.match_id))
        await ctx.reply_private(replay.gif(await self._draw_gif(ctx, replay.frames)))

    @component
    async def turning_point(self, ctx: Context, route: SendTurningPoint) -> None:
        replay = await self._replay(ctx.words, await past_matches.finished(ctx, route.match_id))
        gif = await self._draw_gif(ctx, replay.turning_frames)
        await ctx.reply_private(replay.turning_point(gif))

    @component
    async def share_step(self, ctx: Context, route: ShareReplay) -> None:
        async def post(replay: Replay) -> Message:
            return replay.shared(ctx.player.name, route.number, None)

        await self._share(ctx, route.match_id, "replay", post)

    @component
    async def share_gif(self, ctx: Context, route: ShareGif) -> None:
        async def post(replay: Replay) -> Message:
            return replay.shared(ctx.player.name, 0, await self._draw_gif(ctx, replay.frames))

        await self._share(ctx, route.match_id, "film", post)

    @component
    async def share_turning_point(self, ctx: Context, route: ShareTurningPoint) -> None:
        async def post(replay: Replay) -> Message:
            gif = await self._draw_gif(ctx, replay.turning_frames)
            return replay.turning_point(gif, ctx.player.name)

        await self._share(ctx, route.match_id, "turning-point", post)

    async def _share(
        self, ctx: Context, match_id: int, what: str, make: Callable[[Replay], Awaitable[Message]]
    ) -> None:
        """The claim is stored first, under the key `what`, so that each thing is posted once."""
        match, matches = await past_matches.finished(ctx, match_id), self.services.matches
        channel, played = ctx.place.channel, match.side_of(ctx.player.id)
        if not (played or ctx.is_here(match) or await matches.is_shared(match.id, channel)):
            raise NotYoursToShare
        check_may_write(ctx)
        if not await matches.claim_share(match.id, ctx.place, what):
            raise AlreadyShared
        async with released_on_failure(partial(matches.release_share, match.id, channel, what)):
            post = await make(await self._replay(ctx.public_words, match))
            if not await self.bot.sender.try_deliver(ctx.place, post, f"share {ctx.id}", ctx):
                raise ShareFailed

    async def _replay(self, words: Translator, match: Match) -> Replay:
        history = await self.services.matches.history(match)
        return await asyncio.to_thread(Replay, words, match, history)

    async def _draw_gif(self, ctx: Context, make: Callable[[], list[tuple[Scene, int]]]) -> bytes:
        self.bot.load.check("gifs")
        with single_flight(self._queued, ctx.player.id, refusals.Busy):
            await ctx.defer()
            async with self._gif_lock:
                frames = await asyncio.to_thread(make)
                return await self.services.painter.draw(Animation(frames, motion=True))
