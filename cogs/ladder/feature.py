"""What the ladders add to the bot."""

from arena.ladder.service import LadderService
from arena.ladder.store.results import ResultStore
from arena.ladder.store.standings import StandingStore
from client.bot import Blightwood
from client.feature import Feature
from cogs.ladder.cog import Ladder
from cogs.ladder.profiles import Profiles


def build(bot: Blightwood) -> Feature:
    services = bot.services
    db, now = services.database, services.now
    ladder = LadderService(StandingStore(db), ResultStore(db), now)
    return Feature(
        [Ladder, Profiles],
        [ladder],
        on_match_end=ladder.enter,
        forget_after_surrender=ladder.forget,
        erase_server=ladder.erase_server,
        help=["commands-ladder.yours", "commands-ladder.admins"],
    )
