"""Finding the match that a user wants to look back on, if they may see it."""

from datetime import UTC, datetime
from typing import Final

from arena.matches.dice import is_sealed
from arena.matches.model import Listing, Match, MatchId
from arena.matches.refusals import NoMatch, Sealed
from client.context import Context
from ui import refusals
from ui.parsing.choices import Suggestion, containing
from ui.parsing.match_number import match_number
from ui.text import plain
from ui.views.scenes import names_in

_RECENT: Final = 100


async def suggestions(ctx: Context, typed: str, *, finished: bool) -> list[Suggestion]:
    found = []
    for match in await _recent(ctx):
        players = " — ".join(plain(name) for name, _ in names_in(ctx.words, match).values())
        day = datetime.fromtimestamp(match.started, UTC).date()
        if not (finished and match.running):
            found.append((str(match.id), f"{match.id} · {day} · {players}"))
    return containing(typed.lstrip("#№ "), found)


async def meant(ctx: Context, typed: str | None, *, finished: bool) -> MatchId:
    """The number typed, or the newest match of this channel and its threads, or the user's own.

    For a user who has played here, other people's older matches and their threads do not count.
    Their private match counts if it is the newest, and no match is running here.
    """
    if typed:
        if (number := match_number(typed)) is None:
            raise refusals.UnknownMatch
        return number
    recent, channel = await _recent(ctx), ctx.place.channel
    own = [match for match in recent if match.side_of(ctx.player.id)]
    here = [match for match in recent if channel in (match.place.channel, match.place.parent)]
    if newest_own := next((match.id for match in here if match in own), None):
        here = [m for m in here if m in own or (m.place.channel == channel and m.id > newest_own)]
    if not recent:
        raise refusals.UnknownMatch
    if own and own[0].private and all(not m.running and m.id < own[0].id for m in here):
        here = []
    return min(here + own, key=lambda match: finished and match.running).id


async def visible(ctx: Context, match_id: int) -> Match:
    """A match that is about to be shown, which starts its mover's clock if that waits."""
    match = await _allowed(ctx, match_id)
    await ctx.saw(match)
    return match


async def finished(ctx: Context, match_id: int) -> Match:
    match = await _allowed(ctx, match_id)
    if match.running:
        raise refusals.StillRunning
    return match


async def _allowed(ctx: Context, match_id: int) -> Match:
    """A hidden match gets the same answer as one that does not exist."""
    matches = ctx.services.matches
    try:
        match = await matches.get(match_id)
    except NoMatch as error:
        raise refusals.UnknownMatch from error
    if not (ctx.may_watch(match) or await matches.is_shared(match.id, ctx.place.channel)):
        raise refusals.UnknownMatch
    if is_sealed(match, ctx.services.now()):
        raise Sealed
    return match


async def _recent(ctx: Context) -> list[Listing]:
    place = ctx.place
    return await ctx.services.matches.recent(place.server, ctx.player.id, place.channel, _RECENT)
