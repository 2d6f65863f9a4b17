"""Asking for DMs, and sending them."""

from client.cog import Cog


class Notices(Cog):
    pass
