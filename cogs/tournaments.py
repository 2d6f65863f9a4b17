"""The `/tournament` commands."""

from client.cog import Cog


class Tournaments(Cog):
    pass
