"""`/profile`: a player's rating, form and results."""

from client.cog import Cog


class Profiles(Cog):
    pass
