"""What `/play` shows of public matches."""

from typing import Final

from arena.matches.model import NO_SERVER
from client.context import Context
from client.feature import Door, Waiting
from cogs.turn.routes.spectating import ListMatches
from cogs.turn.views.match_list import link_to
from engine.board import ENEMY
from ui.routes import aside
from ui.views.scenes import said_names

WATCH: Final = Door(
    "button-watch", aside(ListMatches()), 50, lambda place: place.server != NO_SERVER
)
_MOST_LINES: Final = 4


async def waiting_turns(ctx: Context) -> list[Waiting]:
    words, user = ctx.words, ctx.player.id
    running = await ctx.services.boards.running_of(user)
    due = sorted((each for each in running if each.waits_for(user)), key=lambda each: each.since)
    found = []
    for match in due[:_MOST_LINES]:
        name, link = (
            said_names(words, match)[ENEMY[match.mover]],
            link_to(match.place, match.message),
        )
        found.append(
            words("play-turn.stranded" if match.stranded else "play-turn", name=name, link=link)
        )
    if rest := len(running) - len(found):
        found.append(words("play-turn.others" if found else "play-turn.none", count=rest))
    return [Waiting(line) for line in found]
