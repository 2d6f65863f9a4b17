"""Shrinking superseded boards to their story, so that a match does not fill its channel."""

import logging
from collections.abc import Sequence
from typing import Final

from arena.matches.model import Destination, Match, Place, PostedBoard
from client.bot import Blightwood
from client.errors import SEND_FAILURES, describe, failure_of
from cogs.turn.views import board
from ui.i18n import Translator

log = logging.getLogger(__name__)

Boards = tuple[PostedBoard, ...]

# A player may still be pressing the buttons of the board before the newest.
_STANDING: Final = 2
_STANDING_WHEN_CROWDED: Final = 6


class Tidier:
    """It works in the background, stores nothing of its own, and tries nothing twice."""

    def __init__(self, bot: Blightwood) -> None:
        self._bot = bot

    def divide(self, match: Match, there: Destination, new: PostedBoard) -> tuple[Boards, Boards]:
        """The boards to shrink now, and those to remember.

        Under load a few are put off until a later board, and the rest keep their pictures.
        """
        boards = (*there.standing, new)
        if self._bot.is_crowded():
            return (), boards[-_STANDING_WHEN_CROWDED:] if match.running else ()
        if not match.running:
            return there.standing, ()
        # A board must not keep a button that has lapsed, such as the one that accepts a draw.
        lapsed = (b.offers_draw > new.offers_draw or b.has_extra > new.has_extra for b in boards)
        kept = 1 if any(lapsed) else _STANDING
        return boards[:-kept], boards[-kept:]

    def shrink_soon(self, words: Translator, match: Match, place: Place, boards: Boards) -> None:
        if boards:
            self._bot.jobs.spawn(self._shrink(words, match, place, boards))

    async def _shrink(
        self, words: Translator, match: Match, place: Place, boards: Sequence[PostedBoard]
    ) -> None:
        for old in boards:
            try:
                await self._bot.sender.edit(place, old.message, board.shrunk(words, match, old))
            except SEND_FAILURES as error:
                log.info("match %d: a board was not shrunk: %s", match.id, describe(error))
                if failure_of(error) in ("gone", "barred", "temporary"):
                    return
