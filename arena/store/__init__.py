"""The store: all of the project's SQL, behind one object for each subject."""

from arena.accounts.store.context import ContextStore
from arena.accounts.store.erasure import Erasure
from arena.accounts.store.players import Players
from arena.accounts.store.servers import Servers
from arena.armies.store import Armies
from arena.avoiding.store import AvoidLists
from arena.challenges.store import Challenges
from arena.cluster.store import Processes
from arena.jobs.store import Jobs
from arena.ladder.store.results import Results
from arena.ladder.store.standings import Ladder
from arena.matches.store.destinations import Destinations
from arena.matches.store.listings import Listings
from arena.matches.store.matches import Matches
from arena.matches.store.shares import Shares
from arena.notes.store import Notes
from arena.notices.store import Subscriptions
from arena.puzzles.store import Puzzles
from arena.reviews.store import Reviews
from arena.seeks.store import Seeks
from arena.store.database import Database
from arena.tournaments.store import Tournaments

__all__: list[str] = []


class Store:
    def __init__(self, db: Database) -> None:
        self.db = db
        self.transaction = db.transaction
        self.armies = Armies(db)
        self.challenges = Challenges(db)
        self.destinations = Destinations(db)
        self.erasure = Erasure(db)
        self.jobs = Jobs(db)
        self.ladder = Ladder(db)
        self.listings = Listings(db)
        self.matches = Matches(db)
        self.notes = Notes(db)
        self.players = Players(db)
        self.puzzles = Puzzles(db)
        self.reviews = Reviews(db)
        self.servers = Servers(db)
        self.shares = Shares(db)
        self.subscriptions = Subscriptions(db)
        self.context = ContextStore(db, self.matches)
        self.results = Results(db)
        self.avoid_lists = AvoidLists(db)
        self.seeks = Seeks(db)
        self.tournaments = Tournaments(db)
        self.processes = Processes(db)
