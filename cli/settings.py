"""The host's settings, from the environment and a `.env` file."""

import difflib
import io
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Final

import platformdirs
from dotenv import find_dotenv
from dotenv.parser import parse_stream

from cli import refusals
from engine import Refusal, Roster, load_roster
from engine.saved_text import read_text
from ui.i18n import ENGLISH, Languages, Translator

KEYS: Final = ("DISCORD_TOKEN", "BLIGHTWOOD_DB", "BLIGHTWOOD_ROSTER", "BLIGHTWOOD_LANGUAGE")
_WRAPPING: Final = " \t\r\n\u00a0\u200b\ufeff\"'“”‘’«»"


class Settings:
    """An empty setting is an absent one. Each is checked when it is first needed."""

    def __init__(self, env: Mapping[str, str], shipped_roster: Path, languages: Languages) -> None:
        self.env = {key: value for key in KEYS if (value := env.get(key, "").strip(_WRAPPING))}
        self.languages = languages
        self.token = self.env.get("DISCORD_TOKEN", "").removeprefix("Bot ").strip()
        self.roster_path = self._path("BLIGHTWOOD_ROSTER", shipped_roster)
        data = platformdirs.user_data_path("blightwood", appauthor=False)
        self.database = self._path("BLIGHTWOOD_DB", data / "blightwood.db")

    def words(self) -> Translator:
        wanted = self.env.get("BLIGHTWOOD_LANGUAGE", ENGLISH)
        words = self.languages.closest(wanted)
        if words is None:
            raise refusals.UnknownLanguage(wanted, ", ".join(self.languages))
        return words

    def roster(self) -> Roster:
        try:
            roster = load_roster(self.roster_path)
            if not roster.armies:
                raise refusals.NoPresets
        except Refusal as cause:
            raise refusals.BadRoster(str(self.roster_path), cause) from cause
        return roster

    def _path(self, key: str, default: Path) -> Path:
        return Path(os.path.expanduser(self.env[key])) if key in self.env else default  # noqa: PTH111


def read_environment() -> tuple[dict[str, str], list[Refusal]]:
    """The nearest `.env` from the working folder upward, and the misspelt names in it.

    Real variables go before it, and their names are not judged: they may be other programs'.
    """
    found = find_dotenv(usecwd=True)
    saved = dict(_read_env_file(Path(found))) if found else {}
    env = saved | {key: value for key, value in os.environ.items() if value}
    mistakes: list[Refusal] = []
    for key in sorted(saved.keys() - set(KEYS)):
        closest = difflib.get_close_matches(key, KEYS, n=1, cutoff=0.85)
        if key.startswith("BLIGHTWOOD_") or (closest and not env.get(closest[0])):
            mistakes.append(refusals.UnknownSetting(key, ", ".join(closest or KEYS)))
    return env, mistakes


def _read_env_file(path: Path) -> Iterator[tuple[str, str]]:
    # No setting has a use for escapes, and in quotes "C:\new" would lose its n to one.
    text = read_text(path).replace("\\", "\0")
    for binding in parse_stream(io.StringIO(text)):
        blank_lines = len(binding.original.string) - len(binding.original.string.lstrip("\n"))
        if binding.error or (binding.key and binding.value is None):
            # Only the number, since the line may hold the token.
            raise refusals.BadEnvLine(str(path), binding.original.line + blank_lines)
        if binding.key and binding.value is not None:
            yield binding.key.upper(), binding.value.replace("\0", "\\")
