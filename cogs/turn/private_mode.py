"""What a feature can change about the private matches that it starts."""

from typing import ClassVar

from arena.ladder.rating import Aftermath, Score
from arena.matches.dice import is_sealed
from arena.matches.model import Match, Seated
from arena.matches.refusals import LogDamaged
from client.context import Context
from cogs.turn.views import private
from cogs.turn.views.ending import Summary
from render.scene import Scene
from ui.i18n import Translator
from ui.message import Button, Message


class PrivateMode:
    """A feature subclasses this for its `kind`, and registers it with `PrivateMatches`."""

    kind: ClassVar[str] = ""
    hints: ClassVar[bool] = True
    # Whether the first board has the hash that the dice can be checked by.
    shows_dice: ClassVar[bool] = True

    def title(self, words: Translator, match: Seated) -> str:
        """Plain text, for the board's heading and for lists."""
        return words("private-title", level=words(f"level-{match.level}"))

    def scene(self, words: Translator, match: Match, scene: Scene) -> Scene:
        """The picture of the board and of the panel."""
        return scene

    async def briefing(self, ctx: Context, match: Match) -> str:
        """Text under the heading of the message between turns."""
        return ""

    async def board(self, ctx: Context, match: Match, usual: Message) -> Message:
        """The message between turns."""
        return usual

    def next_steps(self, words: Translator, match: Match) -> list[Button]:
        """The first row of the usual ending."""
        return []

    async def ending(self, ctx: Context, match: Match, story: str) -> Message:
        """Called each time that a finished match is shown. `story` tells its last turns."""
        try:
            history = await ctx.services.matches.history(match)
        except LogDamaged:
            history = None
        summary = Summary(Aftermath(Score(), {}), history, is_sealed(match, ctx.services.now()))
        return private.result(ctx.words, match, summary, story, self.next_steps(ctx.words, match))

    async def ended(self, match: Match) -> None:
        """Called once, in the transaction that ends the match."""
