"""Finding the match that a user wants to look back on, if they may see it."""

from datetime import UTC, datetime
from typing import Final

from arena.matches.model import Listing, Match, MatchId
from arena.matches.refusals import NoMatch
from arena.matches.service import MatchService
from client.context import Context
from ui import refusals
from ui.parsing.choices import Suggestion, containing
from ui.parsing.match_number import match_number
from ui.text import plain
from ui.views.scenes import names_in

_RECENT: Final = 100


class PastMatches:
    def __init__(self, matches: MatchService) -> None:
        self._matches = matches

    async def suggestions(self, ctx: Context, typed: str, *, finished: bool) -> list[Suggestion]:
        found = []
        for match in await self._recent(ctx):
            players = " — ".join(plain(name) for name, _ in names_in(ctx.words, match).values())
            day = datetime.fromtimestamp(match.started, UTC).date()
            if not (finished and match.running):
                found.append((str(match.id), f"{match.id} · {day} · {players}"))
        return containing(typed.lstrip("#№ "), found)

    async def meant(self, ctx: Context, typed: str | None, *, finished: bool) -> MatchId:
        """The number typed; or else this channel's newest match, or failing that the user's."""
        if typed:
            if (number := match_number(typed)) is None:
                raise refusals.UnknownMatch
            return number
        recent = await self._recent(ctx)
        recent.sort(key=lambda m: (finished and m.running, m.place.channel != ctx.place.channel))
        if not recent:
            raise refusals.UnknownMatch
        return recent[0].id

    async def visible(self, ctx: Context, match_id: int) -> Match:
        """A hidden match gets the same answer as one that does not exist."""
        try:
            match = await self._matches.get(match_id)
        except NoMatch as error:
            raise refusals.UnknownMatch from error
        if not (ctx.may_watch(match) or await self._matches.is_shared(match.id, ctx.place.channel)):
            raise refusals.UnknownMatch
        return match

    async def finished(self, ctx: Context, match_id: int) -> Match:
        match = await self.visible(ctx, match_id)
        if match.running:
            raise refusals.StillRunning
        return match

    async def _recent(self, ctx: Context) -> list[Listing]:
        return await self._matches.recent(
            ctx.place.server, ctx.player.id, ctx.place.channel, _RECENT
        )
