"""`blightwood check`, `backup` and `transfer`."""

import asyncio
import os
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import asdict

from arena.cluster.service import Cluster, ShardsTaken
from arena.cluster.store import ProcessStore
from arena.notes.store import NoteStore
from arena.store import transfer as copying
from arena.store.address import Address, PostgresUrl, database_at, is_url
from arena.store.backup import back_up, examine, examine_server
from arena.store.database import migration_files
from arena.store.refusals import StoreFailed
from cli import refusals
from cli.serve import check_token, locked, shown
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
        found, renderer, path = settings.roster(), Renderer(), str(settings.roster_path)
        for hero in found.heroes.values():
            if not renderer.has_icon(hero.icon):
                raise refusals.BadRoster(path, refusals.UnknownIcon(hero.id, hero.icon))
            if problem := art_problem(hero):
                raise refusals.BadRoster(path, refusals.UnusableArt(hero.id, problem))
        return words("check.roster", path=path, heroes=len(found.heroes), armies=len(found.armies))

    def database() -> str:
        address = settings.database
        if not isinstance(address, Path):
            found = asyncio.run(examine_server(database_at(address)))
            if found.version < len(migration_files()):
                return words("check-server.unprepared", path=str(address), version=found.version)
            return words("check-server", path=str(address), **asdict(found))
        path = address.absolute()
        exists = database_exists(path)
        folder = next(parent for parent in path.parents if parent.exists())
        if not folder.is_dir() or not all(
            os.access(p, os.W_OK) for p in (folder, path) if p.exists()
        ):
            raise refusals.CannotWrite(str(path), words("check.read-only"))
        if not exists:
            return words("check.no-database", path=str(path))
        found = asyncio.run(examine(path))
        if not found.version:
            return words("check.empty-database", path=str(path))
        return words("check.database", path=str(path), **asdict(found))

    def addresses() -> str:
        shards, metrics = settings.shards, settings.metrics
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
    for path in (source, target):
        if isinstance(path, Path):
            database_exists(path)
    if not asyncio.run(database_at(source).version()):
        raise refusals.NoDatabase(str(source))
    with locked(source):
        rows = asyncio.run(_transfer(source, target))
    print(words("cli-transferred", rows=rows, path=shown(target)))


async def _check_not_running(source: Address) -> None:
    """A running bot's later turns would be left behind."""
    database = database_at(source)
    await database.open()
    try:
        await Cluster(ProcessStore(database), NoteStore(database), None, time.time).check_alone()
    except ShardsTaken as error:
        raise refusals.AlreadyRunning(str(source)) from error
    finally:
        await database.close()


async def _transfer(source: Address, target: Address) -> int:
    try:
        await _check_not_running(source)
        return await copying.transfer(database_at(source), database_at(target), str(target))
    except StoreFailed as failure:
        raise refusals.TransferFailed(failure.cause) from failure
