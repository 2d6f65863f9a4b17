"""For spectators: the board, the list of matches and the log."""

import contextlib
from collections.abc import Callable
from typing import Final

from arena.matches.history import turns_of
from arena.matches.model import NO_SERVER, Listing, Match, MatchId, destination_at
from arena.matches.refusals import NoMatch, NotStranded, WhichMatch
from arena.matches.service import check_player
from client import past_matches, places
from client.cog import Cog, command, component
from client.context import Context
from cogs.turn.flow import own_board, show_present
from cogs.turn.poster import BoardPoster
from cogs.turn.routes.private import Continue
from cogs.turn.routes.spectating import BoardAsText, ContinueHere, ListMatches, OpenMatch, ShowLog
from cogs.turn.views.board import for_screen_readers
from cogs.turn.views.ending import verdict
from cogs.turn.views.match_list import link_to, listed, which
from ui.message import Button, Message, button_rows
from ui.refusals import UnknownMatch
from ui.routes import Route
from ui.text import CONTENT_LIMIT, clip, length, lines, pages
from ui.views.narration import tell_turn

_LOG_LINE: Final = 1500
_MOST_ROWS: Final = 5


class Spectating(Cog):
    @command
    async def board(self, ctx: Context) -> None:
        own = await self.services.boards.running_of(ctx.player.id)
        stranded = [each for each in own if each.stranded]
        if stranded and not await self.services.boards.running_in(ctx.place.channel):
            await self.continue_here(ctx, ContinueHere(stranded[0].id))
        elif match := await self._meant(ctx, OpenMatch):
            await self._show_board(ctx, match)

    @component
    async def open_match(self, ctx: Context, route: OpenMatch) -> None:
        await self._show_board(ctx, await ctx.match_here(route.match_id))

    @component
    async def continue_private(self, ctx: Context, route: Continue) -> None:
        await show_present(ctx, await ctx.match_here(route.match_id))

    @component
    async def continue_here(self, ctx: Context, route: ContinueHere) -> None:
        """Bring a match whose channel its player has lost."""
        match = await self.services.matches.get(route.match_id)
        side = check_player(match, ctx.player.id)
        if not match.is_stranded(side):
            raise NotStranded
        if ctx.place.is_dm:
            # Even with closed DMs, its boards can be had there by asking.
            home = destination_at(ctx.place, ctx.place_language)
        else:
            home = await places.destination_for(ctx, match)
        await self.services[BoardPoster].deliver(
            await self.services.boards.move(match.id, side, home), ctx
        )
        if home.place != ctx.place:
            await ctx.reply_private(ctx.words("thread-made", channel=link_to(home.place, None)))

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
        if matches := await self._visible_matches(ctx):
            await ctx.replace_private(
                listed(ctx.words, matches, ctx.player.id, ctx.place, route.page)
            )
        else:
            key = "matches-none.own" if ctx.place.server == NO_SERVER else "matches-none"
            await ctx.replace_private(ctx.words(key))

    @command
    async def log(self, ctx: Context) -> None:
        if match := await self._meant(ctx, ShowLog):
            await self._show_log(ctx, match, 0)

    @component
    async def earlier_log(self, ctx: Context, route: ShowLog) -> None:
        await self._show_log(ctx, await ctx.match_here(route.match_id), route.last)

    async def _show_board(self, ctx: Context, match: Match) -> None:
        if match.private:
            await show_present(ctx, match)
        await self.services[BoardPoster].deliver(match, ctx)
        if not ctx.answered:
            message = own_board(ctx, match)
            as_text = Button(ctx.words("button-as-text"), BoardAsText(match.id))
            *units, extras = message.rows
            assert isinstance(extras, list)
            rows = [*units, *button_rows([*extras, as_text])][:_MOST_ROWS]
            await ctx.replace_private(Message(message.text, message.files, rows))

    async def _meant(self, ctx: Context, route: Callable[[MatchId], Route]) -> Match | None:
        """The user's running match here or in a thread, or else this channel's. None if asked."""
        here = ctx.place.channel
        running = await self.services.boards.running_of(ctx.player.id)
        own = [each for each in running if each.place.channel == here]
        if not own and (own := [each for each in running if each.place.parent == here]):
            if len(own) == 1:
                return await ctx.match_here(own[0].id)
            await ctx.reply_private(which(ctx.words, "threads", own, route))
            return None
        try:
            return await ctx.running_match()
        except WhichMatch:
            await ctx.reply_private(which(ctx.words, "show", own, route))
            return None
        except NoMatch:
            with contextlib.suppress(UnknownMatch):
                return await ctx.match_here(await past_matches.meant(ctx, None, finished=False))
            raise

    async def _visible_matches(self, ctx: Context) -> list[Listing]:
        """The user's own, wherever they are; and on a server, the others that they can see."""
        user = ctx.player.id
        found = {each.id: each for each in await self.services.boards.running_of(user)}
        if ctx.place.server != NO_SERVER:
            for each in await self.services.matches.running_on(ctx.place.server):
                if ctx.can_see(each.place, playing=False):
                    found.setdefault(each.id, each)
        return sorted(found.values(), key=lambda each: each.id)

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
