"""What the cogs of tournaments share."""

from arena.tournaments.service import TournamentService
from client.bot import Blightwood
from client.cog import Cog
from cogs.tournaments.access import TournamentFinder
from cogs.tournaments.poster import TournamentPoster


class TournamentCog(Cog):
    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._tournaments = bot.services[TournamentService]
        self._finder = TournamentFinder(self._tournaments)
        self._poster = TournamentPoster(bot)
