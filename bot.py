"""Blightwood: lists the features. `python bot.py --help` lists the commands."""

import secrets
import sys
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

import discord

from arena.store.address import database_at
from cli.main import run_command
from cli.settings import Settings
from client.bot import Blightwood
from client.services import Services
from ui.i18n import Languages

__all__ = ["create_bot", "main"]

HOME = Path(__file__).parent

# Folders of `cogs/`. A feature may use the services of those before it.
FEATURES = (
    "settings",
    "armies",
    "ladder",
    "notices",
    "avoiding",
    "turn",
    "play",
    "roster",
    "challenges",
    "seeks",
    "tournaments",
    "replays",
    "predictions",
    "campaign",
    "help",
    "puzzles",
    "daily",
    "reviews",
    "system",
)


def create_bot(env: Mapping[str, str]) -> Blightwood:
    """The bot, not yet logged in. It reads its settings from `env` alone, and needs no token."""
    settings = Settings(env, HOME / "roster.json", Languages(HOME / "locales"))
    shards = settings.shards
    database = database_at(settings.database, shared=shards is not None)
    services = Services(
        database, settings.roster(), settings.languages, settings.words(), shards, _now, _seed
    )
    bot = Blightwood(services, [import_module(f"cogs.{name}.feature").build for name in FEATURES])
    if shards:
        bot.shard_count, bot.shard_ids = shards.count, list(shards.ids)
    return bot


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
