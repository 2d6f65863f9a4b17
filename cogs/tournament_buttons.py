"""The buttons of a tournament."""

from client.cog import Cog


class TournamentButtons(Cog):
    pass
