"""What a server's own roster adds to the bot."""

from arena.jobs.store import JobStore
from arena.rosters.publishing import Publisher
from arena.rosters.store import RosterStore
from client.bot import Blightwood
from client.feature import Feature
from cogs.roster.balance import BalanceTests
from cogs.roster.buttons import DraftButtons
from cogs.roster.commands import RosterCommands
from cogs.roster.drafts import Drafts
from cogs.roster.history import RosterHistory
from cogs.roster.trial import TrialMode, Trials
from cogs.turn.private import PrivateMatches


def build(bot: Blightwood) -> Feature:
    services, db = bot.services, bot.services.database
    publisher = Publisher(RosterStore(db), JobStore(db), services.rosters, services.now)
    services[PrivateMatches].register(TrialMode())
    return Feature(
        [RosterCommands, DraftButtons, RosterHistory, Trials, BalanceTests],
        [publisher, Drafts(publisher, services.rosters)],
        forget_user=publisher.forget,
        erase_server=publisher.erase_server,
        help=["commands-roster.admins"],
    )
