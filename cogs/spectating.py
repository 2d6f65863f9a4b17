"""For spectators: the board, the list of matches and the log."""

import contextlib
from typing import Final

from arena.history import turns_of
from arena.match import Listing, Match
from arena.refusals import NoMatch
from client.cog import Cog, command, component
from client.context import Context
from client.turn_flow import sees_flipped
from ui.message import Button, Message
from ui.routes.spectating import BoardAsText, ListMatches, ShowLog
from ui.text import CONTENT_LIMIT, clip, length, lines, pages
from ui.views.board import for_screen_readers, private
from ui.views.ending import verdict
from ui.views.narration import tell_turn
from ui.views.scenes import said_names

_LOG_LINE: Final = 1500


class Spectating(Cog):
    @command
    async def board(self, ctx: Context) -> None:
        match = await self._latest(ctx)
        await self.poster.deliver(match, ctx)
        if not ctx.answered:
            message = private(ctx.words, match, flipped=sees_flipped(ctx, match))
            as_text = Button(ctx.words("button-as-text"), BoardAsText(match.id))
            *units, extras = message.rows
            assert isinstance(extras, list)
            await ctx.reply_private(
                Message(message.text, message.files, [*units, [*extras, as_text]])
            )

    @component
    async def board_as_text(self, ctx: Context, route: BoardAsText) -> None:
        text = for_screen_readers(ctx.words, await ctx.match_here(route.match_id))
        for page in pages(text.split("\n"))[:5]:
            await ctx.reply_private(page)

    @command
    async def matches(self, ctx: Context) -> None:
        await self.list_matches(ctx, ListMatches())

    @component
    async def list_matches(self, ctx: Context, route: ListMatches) -> None:
        page = route.page
        user, words = ctx.player.id, ctx.words

        def playing(match: Listing) -> bool:
            return any(player.id == user for player in match.players.values())

        running = await self.services.matches.running_on(ctx.place.server)
        seen = [match for match in running if ctx.can_see(match.place, playing=playing(match))]
        seen.sort(key=lambda match: (match.players[match.mover].id != user, not playing(match)))
        if not seen:
            await ctx.replace_private(words("matches-none"))
            return
        listed = pages([words("matches", count=len(seen)), *(_line(ctx, m) for m in seen)])
        page %= len(listed)
        more = [Button(words("menu-more"), ListMatches(page + 1))] if len(listed) > 1 else []
        await ctx.replace_private(Message(listed[page], rows=[more]))

    @command
    async def log(self, ctx: Context) -> None:
        await self._show_log(ctx, await self._latest(ctx), 0)

    @component
    async def earlier_log(self, ctx: Context, route: ShowLog) -> None:
        await self._show_log(ctx, await ctx.match_here(route.match_id), route.last)

    async def _show_log(self, ctx: Context, match: Match, last: int | None) -> None:
        """As many turns as fit, back from turn `last`, or from the newest if that is 0."""
        history, words = await self.services.matches.history(match), ctx.words
        turns = turns_of(history.opening, history.events)
        first = end = min(last or len(turns), len(turns))
        text = verdict(words, match) if end == len(turns) and not match.running else ""
        while first:
            told = clip(tell_turn(words, turns[first - 1]), _LOG_LINE)
            longer = lines(told and f"`{first}` {told}", text)
            if length(longer) > CONTENT_LIMIT:
                break
            text, first = longer, first - 1
        buttons = []
        if first:
            buttons.append(Button(words("button-earlier"), ShowLog(match.id, first)))
        if end < len(turns):
            buttons.append(Button(words("button-latest"), ShowLog(match.id)))
        await ctx.replace_private(Message(text or words("log-empty"), rows=[buttons]))

    async def _latest(self, ctx: Context) -> Match:
        with contextlib.suppress(NoMatch):
            return await ctx.running_match()
        match = await self.services.matches.latest_in(ctx.place.channel)
        if match is None:
            raise NoMatch
        return match


def _line(ctx: Context, match: Listing) -> str:
    words, place = ctx.words, match.place
    link = f"https://discord.com/channels/{place.server}/{place.channel}"
    return "- " + words(
        "matches-line.yours" if match.players[match.mover].id == ctx.player.id else "matches-line",
        south=said_names(words, match)["south"],
        north=said_names(words, match)["north"],
        turn=str(match.turn),
        link=f"{link}/{match.message}" if match.message else link,
    )
