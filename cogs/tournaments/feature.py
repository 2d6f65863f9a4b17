"""What tournaments add to the bot."""

from arena.accounts.store.sanctions import SanctionStore
from arena.accounts.store.servers import ServerStore
from arena.avoiding.store import AvoidStore
from arena.jobs.store import JobStore
from arena.ladder.service import LadderService
from arena.tournaments.director import Director
from arena.tournaments.featured import FeaturedBoards
from arena.tournaments.service import TournamentService
from arena.tournaments.store import TournamentStore
from client.bot import Blightwood
from client.feature import Feature
from cogs.tournaments.buttons import TournamentButtons
from cogs.tournaments.commands import Tournaments
from cogs.tournaments.doors import waiting_tournaments
from cogs.tournaments.featured import FeaturedBoard
from cogs.tournaments.jobs import TournamentJobs


def build(bot: Blightwood) -> Feature:
    services = bot.services
    db, now = services.database, services.now
    store, matches = TournamentStore(db), services.matches
    tournaments = TournamentService(
        store,
        JobStore(db),
        ServerStore(db),
        SanctionStore(db),
        matches,
        services[LadderService],
        services.rosters,
        now,
    )
    director = Director(store, tournaments, matches, services.availability, AvoidStore(db), now)
    services.boards.rehouse = director.move_to_channel
    return Feature(
        [Tournaments, TournamentButtons, TournamentJobs, FeaturedBoard],
        [tournaments, director, FeaturedBoards(store, matches)],
        on_match_end=tournaments.enter_result,
        forget_user=tournaments.forget,
        erase_server=tournaments.erase,
        waiting=waiting_tournaments,
        help=["commands-tournaments.find"],
    )
