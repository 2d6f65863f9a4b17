"""All that the cogs are handed. They reach the store only through these services."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from arena.accounts.model import ServerSettings
from arena.accounts.players import PlayerService
from arena.accounts.servers import ServerService
from arena.armies.service import ArmyService
from arena.avoiding.service import AvoidService
from arena.challenges.service import Lobby
from arena.cluster.service import Cluster
from arena.jobs.service import JobQueue
from arena.ladder.service import LadderService
from arena.matches.boards import BoardService
from arena.matches.clocks import ClockService
from arena.matches.computer import Computer
from arena.matches.model import Destination
from arena.matches.service import MatchService
from arena.notes.service import NoteService
from arena.notices.service import NoticeService
from arena.puzzles.posts import PuzzlePostService
from arena.puzzles.service import PuzzleService
from arena.reviews.service import ReviewService
from arena.seeks.service import SeekService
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
