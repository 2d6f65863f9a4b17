"""A player's own place for a match with someone who may be elsewhere."""

from arena.matches.model import NO_SERVER, Destination, Match, Place, destination_at
from arena.matches.pace import Pace
from arena.matches.refusals import DmsClosed, SeeksStayOnServer
from client import channels
from client.context import Context
from client.errors import SEND_FAILURES


async def own_destination(ctx: Context, pace: Pace) -> Destination:
    """Where this user's boards can be posted at any time, or a refusal that says why not.

    That is this channel, unless the bot can only reply here: then it is the user's DM.
    """
    place = ctx.place
    # In a DM, a reply's token outlasts any live turn. A daily one needs the DM to be open.
    if place.reply_only or (place.is_dm and pace == "daily"):
        place = await _opened_dm(ctx)
    await channels.check_channel(ctx, pace, for_thread=False)
    return destination_at(place, ctx.place_language)


async def destination_for(ctx: Context, match: Match) -> Destination:
    """The user's own place for going on with a match, or for its rematch."""
    if match.server != ctx.place.server and not ctx.settings.seeks_everywhere:
        raise SeeksStayOnServer
    return await own_destination(ctx, match.terms.pace)


async def _opened_dm(ctx: Context) -> Place:
    try:
        dm = await ctx.interaction.user.create_dm()
        await dm.send(ctx.words("boards-come-here"))
    except SEND_FAILURES as error:
        raise DmsClosed from error
    return Place(NO_SERVER, dm.id)
