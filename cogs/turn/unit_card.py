"""What a unit's button gives to someone who is not to move: that unit's card."""

from msgspec.structs import replace

from arena.matches.history import follow_unit
from arena.matches.model import Match, Version
from client.context import Context
from cogs.help.routes import Inspect
from cogs.help.views import inspect_page
from engine import Game
from engine import events as ev
from engine.board import Tile
from ui.message import Message
from ui.text import lines, quoted


async def unit_card(ctx: Context, match: Match, version: Version, at: Tile) -> Message | None:
    """The unit that stood on `at` in that version, as it is now.

    None for the mover, and for a player's own old button: those lead to the present.
    """
    words, side = ctx.words, match.side_of(ctx.player.id)
    if match.private or not match.running or side == match.game.turn or version > match.version:
        return None
    then, since = await _changes(ctx, match, version)
    unit = then.units.get(at)
    if unit is None or unit.side == side:
        return None
    now_at = follow_unit(at, since)
    page = inspect_page(words, match.game, Inspect(match.id, at=now_at))
    dead = words("card-dead", name=words.unit(unit)) if now_at is None else None
    waiting = "-# " + words("card-waiting", name=quoted(match.mover.name)) if side else None
    return replace(page, text=lines(dead, page.text, waiting))


async def _changes(
    ctx: Context, match: Match, version: Version
) -> tuple[Game, tuple[ev.Event, ...]]:
    """The position in that version, and all that has happened since."""
    if version == match.version:
        return match.game, ()
    earlier = await ctx.services.matches.history(replace(match, version=version))
    whole = await ctx.services.matches.history(match)
    return ev.after(earlier.opening, earlier.events), whole.events[len(earlier.events) :]
