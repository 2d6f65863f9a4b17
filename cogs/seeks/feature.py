"""What seeks add to the bot."""

from arena.accounts.store.sanctions import SanctionStore
from arena.accounts.store.servers import ServerStore
from arena.avoiding.store import AvoidStore
from arena.jobs.store import JobStore
from arena.ladder.service import LadderService
from arena.matches.store.listings import ListingStore
from arena.matches.store.matches import MatchStore
from arena.notices.service import NoticeService
from arena.seeks.no_shows import NoShowPolicy
from arena.seeks.queue import SeekQueue
from arena.seeks.service import SeekService
from arena.seeks.store import SeekStore
from client.bot import Blightwood
from client.feature import Feature
from cogs.seeks.cog import Seeks
from cogs.seeks.doors import SEEK, waiting_seeks
from cogs.seeks.settings import SeekScope, scope_setting


def build(bot: Blightwood) -> Feature:
    services = bot.services
    db, now = services.database, services.now
    store, jobs, listings, matches = SeekStore(db), JobStore(db), ListingStore(db), MatchStore(db)
    seeks = SeekService(
        store,
        AvoidStore(db),
        listings,
        ServerStore(db),
        SeekQueue(store, jobs, listings, matches, now),
        NoShowPolicy(store, SanctionStore(db), matches, now),
        services.matches,
        services.availability,
        services[LadderService],
        services[NoticeService],
        services.rosters,
        now,
    )
    return Feature(
        [Seeks, SeekScope],
        [seeks],
        on_match_start=seeks.match_started,
        on_match_end=seeks.match_ended,
        forget_user=seeks.forget,
        erase_server=seeks.erase_server,
        settings=[scope_setting],
        doors=[SEEK],
        waiting=waiting_seeks,
        help=["commands-seeks.find"],
    )
