"""The host's settings, from the environment and a `.env` file."""

import difflib
import io
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Final

import platformdirs
from dotenv import dotenv_values, find_dotenv
from dotenv.parser import parse_stream

from arena.jobs.model import Shards
from arena.store.address import Address, PostgresUrl, is_url
from arena.store.database import file_cause
from arena.store.refusals import DatabaseUnusable
from cli import refusals
from cli.rosters import read_roster, table_report
from engine import Refusal, Roster
from engine.saved_text import read_text
from sheets import Imported
from ui.i18n import ENGLISH, Languages, Translator

KEYS: Final = (
    "DISCORD_TOKEN",
    "BLIGHTWOOD_DB",
    "BLIGHTWOOD_ROSTER",
    "BLIGHTWOOD_LANGUAGE",
    "BLIGHTWOOD_SHARDS",
    "BLIGHTWOOD_METRICS",
)
MOST_SHARDS: Final = 4096
LONGEST_SETTING: Final = 1024
MOST_ENV_LINES: Final = 2000
LONGEST_ENV_LINE: Final = 10_000

_PATH_KEYS: Final = ("BLIGHTWOOD_DB", "BLIGHTWOOD_ROSTER")
_WRAPPING: Final = " \t\r\n\u00a0\u200b\ufeff\"'“”‘’«»"
# A variable, a command's output, a template's field, a systemd specifier or an unknown ~user.
_UNEXPANDED: Final = re.compile(r"\$[{(]?[a-z_]\w*[})]?|%\w+%|\{\{|`|^%[a-z]\b|^~[^/\\]*", re.I)


class Settings:
    """An empty setting is an absent one. Each is checked when it is first needed."""

    def __init__(self, env: Mapping[str, str], shipped_roster: Path, languages: Languages) -> None:
        self.env = {key: value for key in KEYS if (value := _tidy(env.get(key)))}
        for key, value in self.env.items():
            if len(value) > LONGEST_SETTING:
                raise refusals.SettingTooLong(key, LONGEST_SETTING)
        self.languages = languages
        self.token = self.env.get("DISCORD_TOKEN", "").removeprefix("Bot ").strip()
        self._blank_database = "BLIGHTWOOD_DB" in env and "BLIGHTWOOD_DB" not in self.env
        self._shipped_roster = shipped_roster

    @property
    def database(self) -> Address:
        if is_url(text := self.env.get("BLIGHTWOOD_DB", "")):
            if unexpanded := re.search(r"\$\{\w+\}", text):
                raise refusals.UnexpandedSetting("BLIGHTWOOD_DB", unexpanded[0])
            return PostgresUrl(text)
        default = platformdirs.user_data_path("blightwood", appauthor=False) / "blightwood.db"
        # A blank is what an unset variable leaves behind in a script or a Compose file.
        if self._blank_database and not (database_exists(default) and default.stat().st_size):
            raise refusals.BlankDatabase(str(default))
        return self._path("BLIGHTWOOD_DB", default)

    @property
    def roster_path(self) -> Path:
        return self._path("BLIGHTWOOD_ROSTER", self._shipped_roster)

    @property
    def shards(self) -> Shards | None:
        """Such as `0-1/4`, `2/4` or `0,3/4`. None means that this process runs them all."""
        text = self.env.get("BLIGHTWOOD_SHARDS")
        if text is None:
            return None
        plain = "".join(text.split()).replace("–", "-")
        found = re.fullmatch(r"(\d{1,4}(?:-\d{1,4})?(?:,\d{1,4}(?:-\d{1,4})?)*)/(\d{1,4})", plain)
        spans = [list(map(int, span.split("-"))) for span in found[1].split(",")] if found else []
        if not found or not all(s[0] <= s[-1] < int(found[2]) <= MOST_SHARDS for s in spans):
            raise refusals.BadShards(text)
        ids = {shard for span in spans for shard in range(span[0], span[-1] + 1)}
        return Shards(int(found[2]), tuple(sorted(ids)))

    @property
    def metrics(self) -> tuple[str, int] | None:
        """Where to serve health and metrics: a port on loopback, or `host:port`."""
        text = self.env.get("BLIGHTWOOD_METRICS")
        if text is None:
            return None
        found = re.fullmatch(r"(?:\[([\da-f:]+)\]:|([\w.-]*):)?(\d{1,5})", text, re.I | re.A)
        if not found or not 0 < int(found[3]) < 2**16:
            raise refusals.BadMetricsAddress(text)
        return found[1] or found[2] or "127.0.0.1", int(found[3])

    def words(self) -> Translator:
        wanted = self.env.get("BLIGHTWOOD_LANGUAGE", ENGLISH)
        words = self.languages.closest(wanted)
        if words is None:
            raise refusals.UnknownLanguage(wanted, ", ".join(self.languages))
        return words

    def roster(self) -> Roster:
        return self._read_roster().roster

    def roster_report(self) -> tuple[Roster, str]:
        """The roster, and the lines that tell what its table changes, if it comes from one."""
        imported = self._read_roster()
        report = table_report(self.roster_path, self._shipped_roster, imported, self._host_words())
        return imported.roster, report

    def _read_roster(self) -> Imported:
        return read_roster(self.roster_path, self._shipped_roster, self._host_words())

    def _host_words(self) -> Translator:
        """An unknown language is a fault of its own, and must not hide the roster's."""
        wanted = self.env.get("BLIGHTWOOD_LANGUAGE")
        return self.languages.closest(wanted) or self.languages[ENGLISH]

    def _path(self, key: str, default: Path) -> Path:
        if key not in self.env:
            return default
        text = os.path.expanduser(self.env[key])  # noqa: PTH111
        try:
            os.fsencode(text)
        except UnicodeEncodeError as error:
            raise refusals.UnencodableSetting(key, error.encoding) from error
        if left := _UNEXPANDED.search(text):
            raise refusals.UnexpandedSetting(key, left[0])
        return Path(text)


def database_exists(path: Path) -> bool:
    """Whether the file is there. A path that no database could have is refused."""
    try:
        if path.exists() and not path.is_file():
            raise refusals.DatabaseIsNoFile(str(path))
        return path.exists()
    except OSError as error:
        raise DatabaseUnusable(str(path), file_cause(error)) from error


def read_environment() -> tuple[dict[str, str], list[Refusal]]:
    """The nearest `.env` from the working folder upward, and the misspelt names in it.

    Real variables go before it, and their names are not judged: they may be other programs'.
    A blank never cancels a value.
    """
    real = {key: value for key, value in os.environ.items() if _tidy(value)}
    found = find_dotenv(usecwd=True)
    saved = _read_env_file(Path(found), real) if found else {}
    env = dict(os.environ) | saved | real
    mistakes: list[Refusal] = []
    for key in sorted(saved.keys() - set(KEYS)):
        closest = difflib.get_close_matches(key, KEYS, n=1, cutoff=0.85)
        if key.startswith("BLIGHTWOOD_") or (closest and not env.get(closest[0])):
            mistakes.append(refusals.UnknownSetting(key, ", ".join(closest or KEYS)))
    return env, mistakes


def _tidy(value: str | None) -> str:
    return (value or "").strip(_WRAPPING)


def _read_env_file(path: Path, real: Mapping[str, str]) -> dict[str, str]:
    # No setting has a use for escapes, and in quotes "C:\new" would lose its n to one.
    text = "".join(_assignments(path, read_text(path).replace("\\", "\0")))
    saved, written = (
        {
            key.upper(): _tidy(value).replace("\0", "\\")
            for key, value in dotenv_values(stream=io.StringIO(text), interpolate=fill).items()
        }
        for fill in (True, False)
    )
    for key in saved.keys() & _PATH_KEYS:
        # In a URL, $ and % may be part of the password.
        url = is_url(saved[key])
        names = re.findall(r"\$\{(\w+)\}" if url else r"\$\{?(\w+)\b(?!:)", written[key])
        if not all(name in real or saved.get(name.upper()) for name in names):
            # Keep an unset variable, to be refused: a blank would name another database.
            saved[key] = written[key]
        elif not url:
            saved[key] = os.path.expandvars(saved[key])
    return saved


def _assignments(path: Path, text: str) -> Iterator[str]:
    """Those that give a value. dotenv would skip a broken line, and let a blank cancel a value."""
    lines = text.rstrip().split("\n")
    if len(lines) > MOST_ENV_LINES or max(map(len, lines)) > LONGEST_ENV_LINE:
        raise refusals.EnvTooLong(str(path), MOST_ENV_LINES, LONGEST_ENV_LINE)
    for key, value, (written, line), broken in parse_stream(io.StringIO(text)):
        if broken or (key and value is None):
            # Only the number, since the line may hold the token.
            blank_lines = len(written) - len(written.lstrip("\n"))
            raise refusals.BadEnvLine(str(path), line + blank_lines)
        if _tidy(value):
            yield written
