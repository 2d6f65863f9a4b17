"""Records and replays, for those who played a match or can see its channel."""

import asyncio
import re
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
from ui.routes.replays import ReplayStep, SendFilm, SendRecord
from ui.text import plain
from ui.views.replay import Replay
from ui.views.scenes import name_of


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
            players = " — ".join(plain(name_of(words, player)) for player in match.players.values())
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

    async def _replay(self, words: Translator, match: Match) -> Replay:
        history = await self.services.matches.history(match)
        return await asyncio.to_thread(Replay, words, match, history)

    async def _draw_film(self, ctx: Context, replay: Replay) -> bytes:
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
        if not ctx.may_watch(match):
            raise refusals.UnknownMatch
        return match

    async def _finished(self, ctx: Context, match_id: int) -> Match:
        match = await self._visible(ctx, match_id)
        if match.running:
            raise refusals.StillRunning
        return match
