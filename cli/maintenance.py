"""`blightwood check` and `blightwood backup`."""

import asyncio
import os
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import asdict

from arena.store.backup import back_up, examine
from cli import refusals
from cli.serve import check_token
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
        path = settings.database.absolute()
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

    faults = list(mistakes)
    parts: Sequence[Callable[[], str]] = token, language, roster, database
    for part in parts:
        try:
            print(part())
        except Refusal as fault:
            faults.append(fault)
    for problem in faults:
        print(words("check.fault", fault=explain(words, problem)))
    return int(bool(faults))


def backup(settings: Settings, words: Translator, target: Path) -> None:
    if not database_exists(settings.database):
        raise refusals.NoDatabase(str(settings.database))
    asyncio.run(back_up(settings.database, target))
    print(words("cli-backed-up", path=str(target)))
