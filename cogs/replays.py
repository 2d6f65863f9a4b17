"""Records and replays, for those who played a match or can see its channel."""

import asyncio
import re
from datetime import UTC, datetime

from discord import app_commands

from arena.history import turning_point, turns_of
from arena.match import Match, MatchId
from arena.record.writing import write_record
from arena.refusals import NoMatch
from client.autocomplete import autocomplete
from client.bot import Blightwood
from client.cog import Cog, command, component
from client.context import Context
from client.single_flight import single_flight
from render.pictures import Film
from ui import refusals
from ui.message import GO, Attachment, Button, Message
from ui.parsing.choices import Suggestion, containing
from ui.routes.replays import ReplayStep, SendFilm, SendRecord
from ui.text import clip, lines, plain
from ui.views.ending import verdict
from ui.views.narration import tell_turn
from ui.views.scenes import frames, name_of, names_in, picture, scene_of


class Replays(Cog):
    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        # One film at a time, and one for each user in the queue, leaves the CPU to live matches.
        self._projector = asyncio.Lock()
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
        """The board after turn `number`. Buttons that lead to one turn differ by name alone."""
        number = route.number
        match, words = await self._finished(ctx, route.match_id), ctx.words
        history = await self.services.matches.history(match)
        turns, names = turns_of(history.opening, history.events), names_in(words, match)
        number, last = min(number, len(turns)), len(turns)
        scene, story = scene_of(words, names, history.opening), ""
        if number:
            turn = turns[number - 1]
            scene = scene_of(words, names, turn.after, turn.before, turn.events)
            story = clip(tell_turn(words, turn), 1500)

        def jump(label: str, to: int) -> Button:
            to = max(0, min(to, last))
            return Button(label, ReplayStep(match.id, to, label), disabled=to == number)

        extras = [
            Button(words("button-gif"), SendFilm(match.id), GO),
            Button(words("button-record"), SendRecord(match.id)),
        ]
        if point := turning_point(history.opening, turns):
            extras.append(jump(words("button-turning-point"), point))
        text = lines(
            words("replay", match=str(match.id), turn=str(number), turns=str(last)),
            story,
            verdict(words, match) if number == last else None,
        )
        steps = [jump("⏮", 0), jump("◀", number - 1), jump("▶", number + 1)]
        steps += [jump("+10", number + 10), jump("⏭", last)]
        board = picture(words, scene)
        await ctx.replace_private(Message(text, [board], [steps, extras]))

    @component
    async def film(self, ctx: Context, route: SendFilm) -> None:
        match, words, user = await self._finished(ctx, route.match_id), ctx.words, ctx.player.id
        with single_flight(self._queued, user, refusals.Busy):
            await ctx.defer()
            async with self._projector:
                history = await self.services.matches.history(match)
                turns = turns_of(history.opening, history.events)
                scenes = frames(words, names_in(words, match), history.opening, turns)
                data = await self.services.painter.draw(Film(list(scenes)))
        title = words("replay.film", match=str(match.id))
        await ctx.reply_private(
            Message(title, [Attachment(f"blightwood-{match.id}.gif", data, title)])
        )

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
