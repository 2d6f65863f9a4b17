"""How busy the bot is, and what it gives up first so that players get their answers."""

import contextlib
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Final, Literal

from client.context import Context
from ui.refusals import Overloaded

Work = Literal["featured boards", "tidying", "gifs", "reviews", "depth", "jobs", "direct replies"]

GIVEN_UP_AT: Final[dict[Work, int]] = {
    "featured boards": 4,
    "tidying": 5,
    "gifs": 6,
    "reviews": 6,
    "depth": 7,
    "jobs": 8,
    "direct replies": 100,
}
"""The number of people waiting for an answer at which each kind of work is refused or cut down."""


class Load:
    """Nobody counts as waiting who asked for a slow thing, such as a GIF, or plays in private."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._since: dict[Context, float] = {}
        # Each user's oldest request. Their later ones wait behind it, which is not the bot's delay.
        self._first: dict[int, Context] = {}

    @contextlib.contextmanager
    def serving(self, ctx: Context) -> Iterator[None]:
        self._since[ctx] = self._now()
        first = self._first.setdefault(ctx.player.id, ctx)
        try:
            yield
        finally:
            del self._since[ctx]
            if first is ctx:
                del self._first[ctx.player.id]

    def waited(self, ctx: Context) -> float:
        """The seconds for which the bot alone has kept this request waiting."""
        counts = self._first.get(ctx.player.id) is ctx and not ctx.expects_delay
        return self._now() - self._since[ctx] if counts else 0

    def owes_answer(self, user: int, match: int, asked_by: float) -> bool:
        """Whether the user waits for an answer that may be about this match."""
        return any(
            ctx.asked_about.id == match if ctx.asked_about else not ctx.loaded
            for ctx, since in self._since.items()
            if ctx.player.id == user and since <= asked_by and not ctx.expects_delay
        )

    def gives_up(self, work: Work) -> bool:
        # This runs for every interaction, so it stops counting at the limit.
        waiting, limit = (
            (ctx for ctx in self._since if not (ctx.expects_delay or ctx.unhurried)),
            GIVEN_UP_AT[work],
        )
        return len(list(islice(waiting, limit))) == limit

    def check(self, work: Work) -> None:
        if self.gives_up(work):
            raise Overloaded
