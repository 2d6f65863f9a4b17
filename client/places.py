"""A player's own place for a match with someone who may be elsewhere."""

from arena.match import Destination
from arena.pace import Pace
from client import channels
from client.context import Context


async def own_destination(ctx: Context, pace: Pace) -> Destination:
    """Where this user's boards can be posted at any time, or a refusal that says why not."""
    await channels.check_channel(ctx, pace, for_thread=False)
    return Destination(ctx.place)
