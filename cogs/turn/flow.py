"""What commands and buttons share: making a player's actions, and showing what follows."""

from collections.abc import Sequence

from arena.matches.model import Match
from client.bot import Blightwood
from client.context import Context
from cogs.turn.extras import BoardExtras
from cogs.turn.poster import BoardPoster
from cogs.turn.private import PrivateMatches
from cogs.turn.views import board
from engine import Action, Move, tile_name
from ui.message import Message
from ui.views import panel_menu
from ui.views.panel import Panel, Stage, match_stage


async def submit_actions(
    bot: Blightwood, ctx: Context, match: Match, actions: Sequence[Action], *, danger: bool = False
) -> None:
    """Store first, show second. `danger` is the Threats switch, for a turn that stays open."""
    match = await bot.services.matches.act(match, ctx.player.id, actions, ctx.origin)
    await bot.services[BoardPoster].deliver(match, ctx)
    if not (match.this_turn or match.private):
        await ctx.dismiss_source()
        return
    note, move = "", next((action for action in actions if isinstance(action, Move)), None)
    if move and match.this_turn and not match.game.moved:
        note = ctx.words("step-barred", to=tile_name(move.to))
    await show_present(ctx, match, note, danger=danger)


async def show_present(ctx: Context, match: Match, note: str = "", *, danger: bool = False) -> None:
    """In the middle of the user's own turn, what is left to do; otherwise the board."""
    actor = match.game.actor
    if match.private:
        await ctx.services[PrivateMatches].show(ctx, match, note, danger=danger)
    elif match.running and actor is not None and match.mover.id == ctx.player.id:
        panel = Panel(ctx.words, stage_of(ctx, match, note), actor, danger=danger)
        await ctx.show_panel(panel, panel_menu.choices)
    else:
        await ctx.replace_private(own_board(ctx, match, note))


def own_board(ctx: Context, match: Match, note: str = "") -> Message:
    """The board for this user alone. A spectator's has the buttons that other features add."""
    extra = board.NO_EXTRA
    if not match.side_of(ctx.player.id):
        extra = ctx.services[BoardExtras].on_board(ctx.words, match, ctx.place)
    return board.private(ctx.words, match, note, extra, flipped=sees_flipped(ctx, match))


def stage_of(ctx: Context, match: Match, note: str = "") -> Stage:
    if match.private:
        return ctx.services[PrivateMatches].stage(ctx.words, match, note)
    return match_stage(ctx.words, match, note, flipped=sees_flipped(ctx, match))


def sees_flipped(ctx: Context, match: Match) -> bool:
    """Whether the user's private pictures of this match have north at the bottom."""
    return ctx.preferences.flipped and match.side_of(ctx.player.id) == "north"
