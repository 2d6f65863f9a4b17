"""The store: all of the project's SQL, behind one object for each subject."""

from arena.store.armies import Armies
from arena.store.avoid_lists import AvoidLists
from arena.store.challenges import Challenges
from arena.store.database import Database
from arena.store.destinations import Destinations
from arena.store.erasure import Erasure
from arena.store.jobs import Jobs
from arena.store.ladder import Ladder
from arena.store.listings import Listings
from arena.store.matches import Matches
from arena.store.notes import Notes
from arena.store.players import Players
from arena.store.processes import Processes
from arena.store.puzzles import Puzzles
from arena.store.results import Results
from arena.store.reviews import Reviews
from arena.store.seeks import Seeks
from arena.store.servers import Servers
from arena.store.shares import Shares
from arena.store.situations import Situations
from arena.store.subscriptions import Subscriptions
from arena.store.tournaments import Tournaments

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
        self.situations = Situations(db, self.matches)
        self.results = Results(db)
        self.avoid_lists = AvoidLists(db)
        self.seeks = Seeks(db)
        self.tournaments = Tournaments(db)
        self.processes = Processes(db)
