"""What commands and taps share: making a player's actions, and showing what follows."""

import asyncio
from collections.abc import Sequence

from arena.match import Match
from client.bot import Blightwood
from client.context import Context
from engine import Action
from ui.i18n import Translator
from ui.routes.turns import Table
from ui.text import lines
from ui.views import board
from ui.views.narration import tell
from ui.views.panel import Panel, Stage
from ui.views.scenes import match_scene


async def submit_actions(
    bot: Blightwood, ctx: Context, match: Match, actions: Sequence[Action]
) -> None:
    """Store first, show second."""
    match = await bot.services.matches.act(match, ctx.player.id, actions, ctx.origin)
    await bot.poster.deliver(match, ctx)
    if match.this_turn:
        await show_present(ctx, match)


async def show_present(ctx: Context, match: Match, note: str = "") -> None:
    """In the middle of the user's own turn, what is left to do; otherwise the board."""
    words, actor = ctx.words, match.game.actor
    if match.running and actor is not None and match.mover.id == ctx.player.id:
        panel = Panel(words, stage_of(words, match, note), actor)
        await ctx.replace_private(await asyncio.to_thread(panel.choices))
    else:
        await ctx.replace_private(board.private(words, match, note))


def stage_of(words: Translator, match: Match, note: str = "") -> Stage:
    heading = lines(note, tell(words, match.turn_start, match.this_turn))
    scene = match_scene(words, match)
    return Stage(scene, Table(match.id), match.version, heading, match.deadline)
