"""Shrinking superseded boards to their story, so that a match does not fill its channel."""

import logging
from typing import Final, NamedTuple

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


class Tidying(NamedTuple):
    # The boards to remember, those to shrink now, and those that only lose their buttons.
    standing: Boards
    shrink: Boards = ()
    close: Boards = ()


class Tidier:
    """Shrinks boards in the background. It stores nothing, and never retries a failed edit."""

    def __init__(self, bot: Blightwood) -> None:
        self._bot = bot

    def plan(self, match: Match, there: Destination, new: PostedBoard, *, keep: bool) -> Tidying:
        """A button that has lapsed, such as the one that accepts a draw, always goes.

        With `keep` no board shrinks. Under load a few are put off until a later board, and the
        rest keep their pictures.
        """
        boards = (*there.standing, new)
        lapsed = tuple(
            b for b in boards if b.offers_draw > new.offers_draw or b.has_extra > new.has_extra
        )
        others = tuple(b for b in boards if b not in lapsed and match.running)
        if keep:
            return Tidying(tuple(b for b in others if b.offers_draw or b.has_extra), close=lapsed)
        if self._bot.is_crowded():
            return Tidying(others[-_STANDING_WHEN_CROWDED:], lapsed)
        if not match.running:
            return Tidying((), there.standing)
        kept = 1 if lapsed else _STANDING
        return Tidying(boards[-kept:], boards[:-kept])

    def tidy_soon(self, words: Translator, match: Match, place: Place, plan: Tidying) -> None:
        if plan.shrink or plan.close:
            self._bot.jobs.spawn(self._tidy(words, match, place, plan))

    async def _tidy(self, words: Translator, match: Match, place: Place, plan: Tidying) -> None:
        sender = self._bot.sender
        for old in (*plan.shrink, *plan.close):
            try:
                if old in plan.close:
                    await sender.remove_buttons(place, old.message)
                else:
                    await sender.edit(place, old.message, board.shrunk(words, match, old))
            except SEND_FAILURES as error:
                log.info("match %d: a board was not tidied: %s", match.id, describe(error))
                if failure_of(error) in ("gone", "barred", "temporary"):
                    return
