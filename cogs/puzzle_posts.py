"""The daily puzzle's post."""

from client.cog import Cog


class PuzzlePosts(Cog):
    pass
