"""What predictions add to the bot."""

from arena.ladder.service import LadderService
from arena.predictions.service import PredictionService
from arena.predictions.store import PredictionStore
from client.bot import Blightwood
from client.feature import Feature
from cogs.predictions.board_hook import PredictionHook
from cogs.predictions.cog import Predictions
from cogs.turn.extras import BoardExtras


def build(bot: Blightwood) -> Feature:
    services = bot.services
    store = PredictionStore(services.database)
    predictions = PredictionService(store, services.matches, services.now)
    services[BoardExtras].add(PredictionHook(predictions))
    services[LadderService].on_void(predictions.void)
    return Feature(
        [Predictions],
        [predictions],
        on_match_end=predictions.settle,
        forget_user=predictions.forget,
        erase_server=predictions.erase_server,
        help=["commands-predictions.watch"],
    )
