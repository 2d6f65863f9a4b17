"""What `/play` shows of tournaments."""

from arena.tournaments.entries import can_join
from arena.tournaments.service import TournamentService
from client.context import Context
from client.feature import Waiting
from cogs.turn.views.match_list import link_to
from ui.text import quoted


async def waiting_tournaments(ctx: Context) -> list[Waiting]:
    """This server's: those that the user has entered, and those that they still can."""
    tournaments = ctx.services[TournamentService]
    unfinished = await tournaments.unfinished(ctx.place.server)
    entered = await tournaments.entered_by(ctx.player.id) if unfinished else []
    found = []
    for each in unfinished:
        tournament = await tournaments.get(each.id)
        if each.id in entered:
            key = "play-tournament.entered" if each.state == "open" else "play-tournament.running"
        elif can_join(tournament, ctx.player.id) and ctx.can_see(each.place, playing=False):
            key = "play-tournament"
        else:
            continue
        link = link_to(each.place, tournament.message)
        found.append(Waiting(ctx.words(key, name=quoted(each.name), link=link)))
    return found
