"""Blightwood: builds the services and lists the cogs. `python bot.py --help` lists the commands."""

import secrets
import sys
from collections.abc import Mapping
from pathlib import Path

import discord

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
from arena.matches.service import MatchService
from arena.notes.service import NoteService
from arena.notices.service import NoticeService
from arena.puzzles.posts import PuzzlePostService
from arena.puzzles.service import PuzzleService
from arena.reviews.service import ReviewService
from arena.seeks.service import SeekService
from arena.store import Store
from arena.store.address import database_at
from arena.tournaments.director import Director
from arena.tournaments.service import TournamentService
from cli.main import run_command
from cli.settings import Settings
from client.bot import Blightwood
from client.services import Services
from cogs.all import COGS
from engine import load_roster
from puzzles import load_puzzles
from render.painter import Painter
from ui.i18n import Languages

__all__ = ["create_bot", "main"]

HOME = Path(__file__).parent


def create_bot(env: Mapping[str, str]) -> Blightwood:
    """The bot, not yet logged in. It reads its settings from `env` alone, and needs no token."""
    settings = Settings(env, HOME / "roster.json", Languages(HOME / "locales"))
    shards = settings.shards
    store = Store(database_at(settings.database, shared=shards is not None))
    bot = Blightwood(_build_services(settings, store), COGS)
    if shards:
        bot.shard_count, bot.shard_ids = shards.count, list(shards.ids)
    return bot


def _build_services(settings: Settings, store: Store) -> Services:
    roster, cluster = settings.roster(), Cluster(store, settings.shards, _now)
    matches = MatchService(store, roster, _now, _seed)
    lobby = Lobby(store, matches, roster, _now)
    ladder = LadderService(store, _now)
    players, servers = PlayerService(store, matches), ServerService(store, cluster.shards, _now)
    notices = NoticeService(store, _now)
    matches.on_end(ladder.enter)
    players.on_forget(lobby.forget)
    players.on_forget(notices.forget)
    seeks = SeekService(store, matches, lobby, ladder, notices, roster, _now)
    matches.on_end(seeks.match_ended)
    players.on_forget(seeks.forget)
    servers.on_erase(seeks.erase_server)
    avoiding = AvoidService(store)
    players.on_forget(avoiding.forget)
    tournaments = TournamentService(store, matches, ladder, _now)
    matches.on_end(tournaments.enter_result)
    players.on_forget(tournaments.forget)
    servers.on_erase(tournaments.erase)
    computer, puzzles = Computer(matches), PuzzleService(store, load_puzzles(), _now)
    players.on_forget(puzzles.forget)
    return Services(
        now=_now,
        open_store=store.db.open,
        close_store=store.db.close,
        roster=roster,
        lesson_roster=load_roster(HOME / "roster.json"),
        languages=settings.languages,
        host_words=settings.words(),
        painter=Painter(),
        armies=ArmyService(store, roster),
        boards=BoardService(store, matches, _now),
        clocks=ClockService(store, matches, _now),
        computer=computer,
        jobs=JobQueue(store, _now),
        ladder=ladder,
        lobby=lobby,
        matches=matches,
        notes=NoteService(store),
        notices=notices,
        players=players,
        puzzles=puzzles,
        puzzle_posts=PuzzlePostService(store, _now),
        reviews=ReviewService(store, matches, computer, _now),
        servers=servers,
        tournaments=tournaments,
        director=Director(store, tournaments, matches, roster, _now),
        cluster=cluster,
        avoiding=avoiding,
        seeks=seeks,
    )


def main() -> None:
    """The `blightwood` command."""
    languages = Languages(HOME / "locales")
    sys.exit(run_command(sys.argv[1:], create_bot, HOME / "roster.json", languages))


def _now() -> float:
    return discord.utils.utcnow().timestamp()


def _seed() -> bytes:
    return secrets.token_bytes(32)


if __name__ == "__main__":
    main()
