"""`/seek`: finding an opponent."""

from client.cog import Cog


class Seeks(Cog):
    pass
