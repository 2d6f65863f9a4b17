"""The featured board: one message in a tournament's channel that follows its top match."""

import contextlib
import logging
from typing import Final

import discord
from msgspec.structs import replace

from arena.jobs.model import Due
from arena.matches.model import Match
from arena.matches.pace import HOUR, MINUTE
from arena.tournaments.featured import FeaturedBoards
from arena.tournaments.jobs import ShowFeatured
from arena.tournaments.model import Featured, Tournament
from client.cog import job
from client.errors import describe, failure_of
from cogs.tournaments.base import TournamentCog
from cogs.tournaments.views.featured import featured_board
from cogs.turn.extras import BoardExtras

log = logging.getLogger(__name__)

_CHECK_SECONDS: Final = {"classic": 10, "relaxed": 20, "daily": 5 * MINUTE}
# Discord allows few edits of messages over an hour old, and the table needs its share of them.
_OLD_MESSAGE_SECONDS: Final = 30
_REFUSED_SECONDS: Final = 10 * MINUTE
_DELETED: Final = 10008
_TOO_MANY_EDITS: Final = 30046


class FeaturedBoard(TournamentCog):
    @job
    async def show_featured(self, job: ShowFeatured) -> Due | None:
        """It looks at intervals, so that a player's turn never waits for a spectator's picture."""
        self.bot.load.check("featured boards")
        tournament = await self._poster.find(job.tournament)
        if tournament is None:
            return None
        shown = await self.services[FeaturedBoards].get(tournament.id)
        if tournament.over:
            await self._remove(tournament, shown)
            return None
        wait = _CHECK_SECONDS[tournament.pace]
        if shown and self.services.now() - shown.posted_at >= HOUR:
            wait = max(wait, _OLD_MESSAGE_SECONDS)
        try:
            await self._refresh(tournament, shown)
        except discord.HTTPException as error:
            log.warning("tournament %d: no featured board: %s", tournament.id, describe(error))
            passing = failure_of(error) == "temporary" or error.code == _TOO_MANY_EDITS
            wait = max(wait, _OLD_MESSAGE_SECONDS if passing else _REFUSED_SECONDS)
        return Due(job, self.services.now() + wait, tournament.place.server)

    async def _refresh(self, tournament: Tournament, shown: Featured | None) -> None:
        boards, place, sender = self.services[FeaturedBoards], tournament.place, self.bot.sender
        match = await boards.to_show(tournament, shown)
        if match is None or (shown and shown.shows == _content_key(match)):
            return
        words = await self.services.words_for(place.server)
        extra = self.services[BoardExtras].on_board(words, match, place)
        message = featured_board(words, tournament, match, extra.buttons)
        shows = _content_key(match)
        if shown:
            try:
                await sender.edit(place, shown.message, message)
            except discord.NotFound as error:
                if error.code != _DELETED:
                    raise
            else:
                await boards.save(tournament.id, replace(shown, match=match.id, shows=shows))
                return
        key = f"featured:{tournament.id}:{shown and shown.message}"
        sent = await sender.deliver(place, message, key)
        await boards.save(tournament.id, Featured(sent.id, self.services.now(), match.id, shows))

    async def _remove(self, tournament: Tournament, shown: Featured | None) -> None:
        if shown:
            with contextlib.suppress(discord.NotFound):
                await self.bot.sender.delete(tournament.place, shown.message)
            await self.services[FeaturedBoards].save(tournament.id, None)


def _content_key(match: Match) -> str:
    """The count of named players is in it, so that `/forget` takes a name off the picture."""
    named = sum(bool(player.name) for player in match.players.values())
    return f"{match.id}:{match.game.number}:{match.running}:{named}"
