"""All that the cogs are handed. They reach the store only through these services."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from arena.armies import ArmyService
from arena.avoiding import AvoidService
from arena.boards import BoardService
from arena.clocks import ClockService
from arena.cluster import Cluster
from arena.computer import Computer
from arena.job_queue import JobQueue
from arena.ladder import LadderService
from arena.lobby import Lobby
from arena.match import Destination
from arena.matches import MatchService
from arena.notes import NoteService
from arena.notices import NoticeService
from arena.players import PlayerService
from arena.puzzle_posts import PuzzlePostService
from arena.puzzles import PuzzleService
from arena.reviews import ReviewService
from arena.seeks import SeekService
from arena.servers import ServerService
from arena.settings import ServerSettings
from arena.tournaments.director import Director
from arena.tournaments.service import TournamentService
from client.private_messages import PrivateMessages
from client.reply_tokens import ReplyTokens
from engine import Roster
from render.painter import Painter
from ui.i18n import Languages, Translator


@dataclass(frozen=True)
class Services:
    now: Callable[[], float]
    open_store: Callable[[], Awaitable[None]]
    close_store: Callable[[], Awaitable[None]]
    roster: Roster
    lesson_roster: Roster
    languages: Languages
    host_words: Translator
    painter: Painter
    armies: ArmyService
    boards: BoardService
    clocks: ClockService
    computer: Computer
    jobs: JobQueue
    ladder: LadderService
    lobby: Lobby
    matches: MatchService
    notes: NoteService
    notices: NoticeService
    players: PlayerService
    puzzles: PuzzleService
    puzzle_posts: PuzzlePostService
    reviews: ReviewService
    servers: ServerService
    tournaments: TournamentService
    director: Director
    seeks: SeekService
    avoiding: AvoidService
    cluster: Cluster
    private_messages: PrivateMessages = field(default_factory=PrivateMessages)
    reply_tokens: ReplyTokens = field(default_factory=ReplyTokens)

    def server_words(self, settings: ServerSettings) -> Translator:
        """Discord tells a server's language only for Community servers, so it is a setting."""
        return self.languages.get(settings.language or "", self.host_words)

    async def words_for(self, server: int) -> Translator:
        return self.server_words(await self.servers.settings(server))

    async def words_at(self, destination: Destination) -> Translator:
        own = self.languages.get(destination.language or "")
        return own or await self.words_for(destination.place.server)
