"""Puzzles."""

from client.cog import Cog


class Puzzles(Cog):
    pass
