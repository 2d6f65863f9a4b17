"""Reviews of finished matches."""

from client.cog import Cog


class Reviews(Cog):
    pass
