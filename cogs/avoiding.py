"""Refusing to meet someone again, and taking that back."""

from client.cog import Cog


class Avoiding(Cog):
    pass
