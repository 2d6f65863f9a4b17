"""Blightwood: builds the parts and joins them. `python bot.py --help` lists the commands."""

import secrets
import sys
from collections.abc import Mapping
from pathlib import Path

import discord

from arena.armies import ArmyService
from arena.computer import Computer
from arena.lobby import Lobby
from arena.matches import MatchService
from arena.store import Store
from cli.main import run_command
from cli.settings import Settings
from client.bot import Blightwood
from client.services import Services
from cogs.all import COGS
from engine import load_roster
from render.painter import Painter
from ui.i18n import Languages

__all__ = ["create_bot", "main"]

HOME = Path(__file__).parent


def create_bot(env: Mapping[str, str]) -> Blightwood:
    """The bot, not yet logged in. It reads its settings from `env` alone, and needs no token."""
    settings = Settings(env, HOME / "roster.json", Languages(HOME / "locales"))
    roster, store = settings.roster(), Store(settings.database)
    arena = MatchService(store, _now)
    services = Services(
        now=_now,
        roster=roster,
        lesson_roster=load_roster(HOME / "roster.json"),
        languages=settings.languages,
        host_words=settings.words(),
        painter=Painter(),
        store=store,
        matches=arena,
        lobby=Lobby(store, roster, _now, _seed),
        armies=ArmyService(store, roster),
        computer=Computer(arena),
    )
    return Blightwood(services, COGS)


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
