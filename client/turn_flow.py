"""What commands and taps share: making a player's actions, and showing what follows."""

import asyncio
from collections.abc import Sequence

from arena.match import Match
from client.cog import Cog
from client.context import Visit
from engine import Action
from ui.i18n import Words
from ui.text import lines
from ui.views.narration import tell
from ui.views.panel import Panel, Stage
from ui.views.scenes import match_scene


class TableCog(Cog):
    async def carry_out(self, visit: Visit, match: Match, actions: Sequence[Action]) -> None:
        """Store first, show second."""
        match = await self.parts.arena.act(match, visit.player.id, actions, visit.id)
        await self.courier.deliver(match, visit)
        if match.this_turn:
            await self.show_present(visit, match)

    async def show_present(self, visit: Visit, match: Match, note: str = "") -> None:
        """In the middle of the user's own turn, what is left to do; otherwise the board."""
        words, actor = visit.words, match.game.actor
        if match.running and actor is not None and match.mover.id == visit.player.id:
            panel = Panel(self.parts.painter, words, stage_of(words, match, note), actor)
            await visit.show(await asyncio.to_thread(panel.choices))
        else:
            await visit.show(await self.courier.presenter.private(match, words, note))


def stage_of(words: Words, match: Match, note: str = "") -> Stage:
    heading = lines(note, tell(words, match.turn_start, match.this_turn))
    scene = match_scene(words, match)
    return Stage(scene, match.id, match.version, heading, match.posting.deadline)
