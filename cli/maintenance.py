"""`blightwood check` and `blightwood backup`."""

import asyncio
import os
from collections.abc import Callable, Sequence
from pathlib import Path

from arena.store.backup import back_up, examine
from cli import refusals
from cli.serve import check_token
from cli.settings import Settings
from engine import Refusal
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
        return words("check.roster", path=path, heroes=len(found.heroes), armies=len(found.armies))

    def database() -> str:
        path = settings.database
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        if not folder.is_dir() or not all(
            os.access(p, os.W_OK) for p in (folder, path) if p.exists()
        ):
            raise refusals.CannotWrite(str(path), words("check.read-only"))
        if not path.exists():
            return words("check.no-database", path=str(path))
        version, running = asyncio.run(examine(path))
        return words("check.database", path=str(path), version=version, running=running)

    faults = list(mistakes)
    parts: Sequence[Callable[[], str]] = token, language, roster, database
    for part in parts:
        try:
            print(part())
        except Refusal as fault:
            faults.append(fault)
    for problem in faults:
        print(words("check.fault", fault=words.refusal(problem)))
    return int(bool(faults))


def backup(settings: Settings, words: Translator, target: Path) -> None:
    database = settings.database
    if not database.is_file():
        raise refusals.NoDatabase(str(database))
    own_files = {f"{database.resolve()}{suffix}" for suffix in ("", "-wal", "-shm", ".lock")}
    if str(target.resolve()) in own_files or (target.exists() and not _is_database(target)):
        raise refusals.BadBackupTarget(str(target))
    try:
        asyncio.run(back_up(database, target))
    except OSError as error:
        raise refusals.CannotWrite(str(target), error.strerror or "") from error
    print(words("cli-backed-up", path=str(target)))


def _is_database(path: Path) -> bool:
    """An earlier backup may be replaced, and so may an empty file; anything else is someone's."""
    try:
        with path.open("rb") as file:
            return file.read(16) in (b"", b"SQLite format 3\0")
    except OSError:
        return False
