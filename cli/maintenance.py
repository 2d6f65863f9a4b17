"""`blightwood check`, `backup` and `transfer`."""

import asyncio
import errno
import socket
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import asdict

from arena.cluster.service import living
from arena.cluster.store import ProcessStore
from arena.store import transfer as copying
from arena.store.address import Address, PostgresUrl, database_at, is_url
from arena.store.backup import back_up, examine, rehearse
from arena.store.database import Database, migration_files
from arena.store.sqlite import check_writable
from cli import refusals
from cli.serve import check_token, locked, schema_version, shown
from cli.settings import Settings, database_exists
from cli.text import explain
from engine import Refusal
from render.figures import art_problem
from render.renderer import Renderer
from ui.i18n import Translator


def check(settings: Settings, words: Translator, mistakes: Sequence[Refusal]) -> int:
    """Try each part and go on after a fault, so that one run names many. Changes nothing."""

    def token() -> str:
        try:
            check_token(settings)
        except refusals.NoToken:
            return words("check.no-token")
        return words("check.token")

    def language() -> str:
        for spoken in settings.languages.values():
            for file, line in spoken.broken_lines:
                raise refusals.BadLocale(str(file), line)
        return words("check.language", language=settings.words()("language"))

    def roster() -> str:
        found, report = settings.roster_report()
        renderer, path = Renderer(), str(settings.roster_path)
        for hero in found.heroes.values():
            if hero.icon and not renderer.has_icon(hero.icon):
                raise refusals.BadRoster(path, refusals.UnknownIcon(hero.id, hero.icon))
            if problem := art_problem(hero):
                raise refusals.BadRoster(path, refusals.UnusableArt(hero.id, problem))
        heroes, armies = len(found.heroes), len(found.armies)
        return words("check.roster", path=path, heroes=heroes, armies=armies) + report

    def database() -> str:
        address = settings.database
        store, path = database_at(address), shown(address)
        if isinstance(address, Path):
            exists = database_exists(address)
            with store.named_failures():
                check_writable(address)
            if not exists:
                return words("check.no-database", path=path)
            asyncio.run(examine(address))
        found = asyncio.run(rehearse(store))
        if not found.version:
            key = "empty-database" if isinstance(address, Path) else "empty-server"
            return words(f"check.{key}", path=path)
        old = "yes" if found.version < len(migration_files()) else "no"
        return words("check.database", path=path, old=old, **asdict(found))

    def addresses() -> str:
        shards, metrics = settings.shards, settings.metrics
        if metrics:
            _check_port(metrics, settings.database)
        return words(
            "check-processes",
            shards=str(shards) if shards else "all",
            metrics=f"{metrics[0]}:{metrics[1]}" if metrics else "off",
        )

    faults = list(mistakes)
    parts: Sequence[Callable[[], str]] = token, language, roster, database, addresses
    for part in parts:
        try:
            print(part())
        except Refusal as fault:
            faults.append(fault)
    for problem in faults:
        print(words("check.fault", fault=explain(words, problem)))
    return int(bool(faults))


def _check_port(address: tuple[str, int], database: Address) -> None:
    try:
        family = socket.getaddrinfo(*address)[0][0]
        socket.create_server(address, family=family).close()
    except OSError as error:
        # While the bot runs, the port is taken by the bot itself.
        if error.errno != errno.EADDRINUSE or not _is_in_use(database):
            raise refusals.MetricsPortTaken(f"{address[0]}:{address[1]}") from error


def _is_in_use(address: Address) -> bool:
    async def look(database: Database) -> None:
        async with database.upgraded(keep=False):
            await _refuse_if_running(database)

    try:
        if schema_version(address):
            with locked(address):
                asyncio.run(look(database_at(address)))
    except refusals.AlreadyRunning:
        return True
    return False


def backup(settings: Settings, words: Translator, target: Path) -> None:
    database = settings.database
    if not isinstance(database, Path):
        raise refusals.UsePgDump
    if not database_exists(database):
        raise refusals.NoDatabase(str(database))
    asyncio.run(back_up(database, target))
    print(words("cli-backed-up", path=str(target)))


def transfer(settings: Settings, words: Translator, text: str) -> None:
    source = settings.database
    target = PostgresUrl(text) if is_url(text) else Path(text).expanduser()
    if not schema_version(source):
        raise refusals.NoDatabase(str(source))
    if isinstance(target, Path):
        database_exists(target)
    if shown(target) == shown(source):
        raise copying.TargetNotEmpty(str(target))
    with locked(source):
        rows = asyncio.run(_transfer(database_at(source), database_at(target)))
    print(words("cli-transferred", rows=rows, path=shown(target)))


async def _transfer(source: Database, target: Database) -> int:
    # The source is read as upgraded, and left as it was.
    async with source.upgraded(keep=False):
        await _refuse_if_running(source)
        return await copying.transfer(source, target)


async def _refuse_if_running(database: Database) -> None:
    if living(await ProcessStore(database).all(), time.time()):
        raise refusals.AlreadyRunning(database.name)
