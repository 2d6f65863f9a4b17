"""What challenges add to the bot."""

from arena.accounts.store.servers import ServerStore
from arena.challenges.service import Lobby
from arena.challenges.store import ChallengeStore
from arena.jobs.store import JobStore
from arena.matches.store.listings import ListingStore
from arena.matches.store.shares import ShareStore
from client.bot import Blightwood
from client.feature import Feature
from cogs.challenges.cog import Challenges
from cogs.challenges.doors import FRIEND, waiting_challenges
from cogs.challenges.private_offers import PrivateOffers
from cogs.challenges.threads import ThreadMaker


def build(bot: Blightwood) -> Feature:
    services = bot.services
    db, now = services.database, services.now
    lobby = Lobby(
        ChallengeStore(db),
        JobStore(db),
        ListingStore(db),
        ServerStore(db),
        ShareStore(db),
        services.matches,
        services.availability,
        services.rosters,
        now,
    )
    return Feature(
        [Challenges],
        [lobby, ThreadMaker(bot, now), PrivateOffers(now)],
        on_match_end=lobby.match_ended,
        forget_user=lobby.forget,
        erase_server=lobby.erase_server,
        doors=[FRIEND],
        waiting=waiting_challenges,
        help=["commands-challenges.find"],
    )
