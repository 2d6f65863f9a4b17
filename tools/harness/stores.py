"""Every store on one database, for looking behind the bot's back."""

from arena.accounts.store.erasure import ErasureStore
from arena.accounts.store.servers import ServerStore
from arena.armies.store import ArmyStore
from arena.challenges.store import ChallengeStore
from arena.cluster.store import ProcessStore
from arena.jobs.store import JobStore
from arena.ladder.store.standings import StandingStore
from arena.matches.store.destinations import DestinationStore
from arena.matches.store.matches import MatchStore
from arena.notes.store import NoteStore
from arena.seeks.store import SeekStore
from arena.tournaments.store import TournamentStore


class Stores:
    def __init__(self, db):
        self.db, self.transaction = db, db.transaction
        self.armies = ArmyStore(db)
        self.challenges = ChallengeStore(db)
        self.destinations = DestinationStore(db)
        self.erasure = ErasureStore(db)
        self.jobs = JobStore(db)
        self.ladder = StandingStore(db)
        self.matches = MatchStore(db)
        self.notes = NoteStore(db)
        self.processes = ProcessStore(db)
        self.seeks = SeekStore(db)
        self.servers = ServerStore(db)
        self.tournaments = TournamentStore(db)
