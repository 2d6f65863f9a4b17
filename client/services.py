"""All that the cogs are handed. They reach the store only through these services."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from arena.accounts.model import ServerSettings
from arena.accounts.players import PlayerService
from arena.accounts.servers import ServerService
from arena.accounts.store.context import ContextStore
from arena.accounts.store.erasure import ErasureStore
from arena.accounts.store.players import PlayerStore
from arena.accounts.store.servers import ServerStore
from arena.cluster.service import Cluster
from arena.cluster.store import ProcessStore
from arena.jobs.model import Shards
from arena.jobs.service import JobQueue
from arena.jobs.store import JobStore
from arena.matches.availability import Availability
from arena.matches.boards import BoardService
from arena.matches.clocks import ClockService
from arena.matches.computer import Computer
from arena.matches.model import Destination
from arena.matches.private import PrivateService
from arena.matches.service import MatchService
from arena.matches.store.destinations import DestinationStore
from arena.matches.store.listings import ListingStore
from arena.matches.store.matches import MatchStore
from arena.matches.store.shares import ShareStore
from arena.notes.service import NoteService
from arena.notes.store import NoteStore
from arena.rosters.service import RosterService
from arena.rosters.store import RosterStore
from arena.store.database import Database
from client.reply_tokens import ReplyTokens
from engine import Roster
from render.painter import Painter
from ui.i18n import Languages, Translator

S = TypeVar("S")


class Services:
    """The core's services are attributes. A feature's own are found by class."""

    def __init__(
        self,
        db: Database,
        roster: Roster,
        languages: Languages,
        host_words: Translator,
        shards: Shards | None,
        now: Callable[[], float],
        entropy: Callable[[], bytes],
    ) -> None:
        self.database, self.now = db, now
        self.languages, self.host_words = languages, host_words
        self.painter = Painter()
        self.reply_tokens = ReplyTokens()
        self.rosters = RosterService(roster, RosterStore(db))
        jobs, matches, erasure = JobStore(db), MatchStore(db), ErasureStore(db)
        destinations, listings = DestinationStore(db), ListingStore(db)
        self.jobs = JobQueue(jobs, now)
        self.notes = NoteService(NoteStore(db))
        self.cluster = Cluster(ProcessStore(db), NoteStore(db), shards, now)
        self.matches = MatchService(
            matches, destinations, jobs, listings, ShareStore(db), self.rosters, now, entropy
        )
        self.availability = Availability(listings, self.matches, now)
        self.boards = BoardService(destinations, jobs, listings, matches, self.matches, now)
        self.clocks = ClockService(destinations, self.matches, now)
        self.private = PrivateService(matches, destinations, listings, self.matches)
        self.computer = Computer(self.matches)
        self.players = PlayerService(
            PlayerStore(db), ContextStore(db, matches), erasure, listings, self.matches
        )
        self.servers = ServerService(ServerStore(db), erasure, jobs, self.cluster.shards, now)
        self._of_features: dict[type, Any] = {}

    def add(self, service: object) -> None:
        self._of_features[type(service)] = service

    def __getitem__(self, kind: type[S]) -> S:
        return cast(S, self._of_features[kind])

    def server_words(self, settings: ServerSettings) -> Translator:
        """Discord tells a server's language only for Community servers, so it is a setting."""
        return self.languages.get(settings.language or "", self.host_words)

    async def words_for(self, server: int) -> Translator:
        return self.server_words(await self.servers.settings(server))

    async def words_at(self, destination: Destination) -> Translator:
        own = self.languages.get(destination.language or "")
        return own or await self.words_for(destination.place.server)
