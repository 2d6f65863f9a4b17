import io
import os
import sys
from types import SimpleNamespace

import pytest

import bot
from cli.main import run_command
from ui.i18n import Languages


@pytest.fixture(scope="session")
def languages():
    return Languages(bot.HOME / "locales")


@pytest.fixture
def blightwood(tmp_path, monkeypatch, capsys, languages):
    """Runs the command line in an empty folder, with no settings but its database."""
    monkeypatch.chdir(tmp_path)
    for key in [key for key in os.environ if key.startswith(("DISCORD_", "BLIGHTWOOD_"))]:
        monkeypatch.delenv(key)
    monkeypatch.setenv("BLIGHTWOOD_DB", str(tmp_path / "bot.db"))

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin))))
        code = run_command(arguments, bot.create_bot, bot.HOME / "roster.json", languages)
        out, err = capsys.readouterr()
        return SimpleNamespace(code=code, out=out, err=err)

    return run
