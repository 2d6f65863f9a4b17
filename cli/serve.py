"""`blightwood run`: the bot on Discord, as a service."""

import asyncio
import contextlib
import gc
import logging
import os
import re
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Final

import aiohttp
import discord
from filelock import FileLock, Timeout

from arena.store.address import Address, database_at
from arena.store.database import file_cause
from arena.store.refusals import DatabaseUnusable
from cli import refusals
from cli.monitoring import monitoring
from cli.settings import Settings, database_exists
from client.bot import Blightwood
from client.connector import Connector
from client.errors import describe, failure_of

CreateBot = Callable[[Mapping[str, str]], Blightwood]

log = logging.getLogger(__name__)

_EXIT_SECONDS: Final = 4.5


def run(settings: Settings, create_bot: CreateBot) -> None:
    check_token(settings)
    database = settings.database
    is_new = not schema_version(database)
    bot = create_bot(settings.env)
    if settings.shards is None:
        # As many shards as Discord recommends.
        bot.shard_count = None  # type: ignore[assignment]
    start_logging([settings.token, *(() if isinstance(database, Path) else database.secrets)])
    with (
        locked(database, shared=settings.shards is not None),
        asyncio.Runner(loop_factory=_new_loop) as runner,
    ):
        runner.run(_serve(bot, settings, is_new))


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    # It takes less CPU for each request than asyncio's own loop.
    import uvloop

    return uvloop.new_event_loop()


def shown(database: Address) -> str:
    return str(database.absolute() if isinstance(database, Path) else database)


def schema_version(database: Address) -> int:
    if isinstance(database, Path) and not database_exists(database):
        return 0
    return asyncio.run(database_at(database).version())


def check_token(settings: Settings) -> None:
    if not settings.token:
        raise refusals.NoToken
    if not re.fullmatch(r"[!-~]+", settings.token):
        raise refusals.BadToken


def start_logging(secrets: Sequence[str] = (), level: int = logging.INFO) -> None:
    """The token and passwords are taken out of every line, whichever library wrote it."""

    class Redacting(logging.Formatter):
        def format(self, record: logging.LogRecord) -> str:
            line = super().format(record)
            for secret in secrets:
                line = line.replace(secret, "[secret]")
            return line

    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(Redacting("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=level, handlers=[handler])
    # It would log each login, and warn that voice, which the bot has no use for, is missing.
    logging.getLogger("discord.client").setLevel(logging.ERROR)


@contextlib.contextmanager
def locked(database: Address, *, shared: bool = False) -> Iterator[None]:
    """Two bots on one SQLite file would post every board twice. The lock ends with its process.

    With `shared`, it is only tested. Such processes, like all on PostgreSQL, claim their shards
    in the database instead.
    """
    if not isinstance(database, Path):
        yield
        return
    lock = FileLock(f"{database.resolve()}.lock", timeout=int(shared))
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout as error:
        raise refusals.AlreadyRunning(str(database)) from error
    except OSError as error:
        raise DatabaseUnusable(str(database), file_cause(error)) from error
    if shared:
        lock.release()
    try:
        yield
    finally:
        lock.release()


def stop_signal() -> asyncio.Event:
    """Set by SIGTERM or Ctrl+C, neither of which discord.py handles for us."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        # Windows has no such handlers; there, Ctrl+C cancels the main task instead.
        with contextlib.suppress(NotImplementedError):
            loop.add_signal_handler(number, stop.set)
    return stop


def _exit_soon() -> None:
    """A dead connection or a long GIF could hold up the exit. The store survives being cut off."""
    timer = threading.Timer(_EXIT_SECONDS, os._exit, [0])
    timer.daemon = True
    timer.start()


async def _serve(bot: Blightwood, settings: Settings, is_new: bool) -> None:
    async def name_database(shard: int) -> None:
        bot.remove_listener(name_database, "on_shard_connect")
        name = shown(settings.database)
        if is_new:
            advice = "if there should be matches, check BLIGHTWOOD_DB"
            log.warning("started on a new, empty database, %s; %s", name, advice)
        else:
            log.info("started on the database %s", name)

    # Once connected, so that a start that fails gets only the line that says why.
    bot.add_listener(name_database, "on_shard_connect")

    # Objects made at start-up live for good. Freezing them shortens each full collection.
    gc.freeze()
    stopped = asyncio.create_task(stop_signal().wait())
    async with monitoring(bot, settings.metrics), bot:
        bot.services.painter.start_worker()
        bot.http.connector = Connector(limit=0)
        running = asyncio.create_task(bot.start(settings.token))
        await asyncio.wait([running, stopped], return_when=asyncio.FIRST_COMPLETED)
        stopped.cancel()
        if not running.done():
            _exit_soon()
            if bot.is_ready():
                await bot.close()
            running.cancel()
        try:
            with contextlib.suppress(asyncio.CancelledError):
                await running
        except discord.LoginFailure as error:
            raise refusals.BadToken from error
        except discord.ConnectionClosed as error:
            raise refusals.DiscordRefused(f"close-{error.code}") from error
        except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
            if failure_of(error) != "temporary":
                raise refusals.DiscordRefused(describe(error)) from error
            raise refusals.NoNetwork(describe(error)) from error
