"""What a tournament does by itself."""

from client.cog import Cog


class TournamentJobs(Cog):
    pass
