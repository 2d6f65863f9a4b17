"""Shrinking superseded boards to their story, so that a match does not fill its channel."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import Any, Final

from arena.matches.model import Match, Place, PostedBoard
from client.errors import SEND_FAILURES, describe, failure_of
from client.sender import Sender
from cogs.turn.views import board
from ui.i18n import Translator

log = logging.getLogger(__name__)

Boards = tuple[PostedBoard, ...]

# The board before the newest may still be under a player's thumb. A new one makes three.
_STANDING: Final = 2
_STANDING_WHEN_CROWDED: Final = 6
_AT_ONCE: Final = 8


class Tidier:
    """It works in the background, stores nothing of its own, and tries nothing twice."""

    def __init__(self, sender: Sender, is_crowded: Callable[[], bool]) -> None:
        self._sender = sender
        self._is_crowded = is_crowded
        self.pending_tasks: set[asyncio.Task[Any]] = set()

    def divide(self, standing: Boards, new: PostedBoard | None) -> tuple[Boards, Boards]:
        """The boards to shrink now, and those to remember. With no `new` board the match is over.

        Under load a few are put off until a later board, and the rest keep their pictures.
        """
        boards = (*standing, new) if new else standing
        if self._is_crowded() or len(self.pending_tasks) >= _AT_ONCE:
            return (), boards[-_STANDING_WHEN_CROWDED:] if new else ()
        return (boards[:-_STANDING], boards[-_STANDING:]) if new else (boards, ())

    def shrink_soon(self, words: Translator, match: Match, place: Place, boards: Boards) -> None:
        if boards:
            task = asyncio.create_task(self._shrink(words, match, place, boards))
            self.pending_tasks.add(task)
            task.add_done_callback(self.pending_tasks.discard)

    async def _shrink(
        self, words: Translator, match: Match, place: Place, boards: Sequence[PostedBoard]
    ) -> None:
        for old in boards:
            try:
                await self._sender.edit_at(place, old.message, board.shrunk(words, match, old))
            except SEND_FAILURES as error:
                log.info("match %d: a board was not shrunk: %s", match.id, describe(error))
                if failure_of(error) in ("gone", "barred", "temporary"):
                    return
