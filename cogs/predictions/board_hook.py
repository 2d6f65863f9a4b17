"""What predictions put on a board and on a result."""

from dataclasses import dataclass

from arena.matches.model import Match, Place
from arena.predictions.model import is_open
from arena.predictions.service import PredictionService
from cogs.predictions import views
from cogs.predictions.routes import Predict
from cogs.turn.views.board import NO_EXTRA, Extra
from ui.i18n import Translator
from ui.message import Button


@dataclass
class PredictionHook:
    _predictions: PredictionService

    def board_buttons(self, words: Translator, match: Match, place: Place) -> list[Button]:
        # A DM with the bot has no spectators.
        offered = is_open(match) and not place.is_dm
        return [Button(words("button-predict"), Predict(match.id))] if offered else []

    async def result_extra(self, words: Translator, match: Match, place: Place) -> Extra:
        predictions = await self._predictions.revealed(match)
        if not predictions:
            return NO_EXTRA
        note = views.outcome(words, match, predictions, place.channel)
        return Extra(note, views.table_buttons(words, place))
