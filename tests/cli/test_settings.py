"""No setting, however it arrives, starts the bot on a new, empty database unnoticed."""

import ntpath
import re
import shutil

import pytest

import bot
from cli.refusals import BlankDatabase, UnexpandedSetting
from cli.settings import Settings, read_environment

UNEXPANDED = [
    "${NOWHERE}/my.db",
    "$NOWHERE/my.db",
    "%NOWHERE%\\my.db",
    "$env:NOWHERE\\my.db",
    "$(pwd)/my.db",
    "%h/my.db",
    "{{ data }}/my.db",
    "~nobody-at-all/my.db",
]
BLANKS = ["", " ", '""', "\r"]


@pytest.fixture
def default(blightwood, tmp_path, monkeypatch):
    """Where the database is with no setting. BLIGHTWOOD_DB is not in the environment."""
    monkeypatch.delenv("BLIGHTWOOD_DB")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "default")
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    # A start that should have been refused must fail the test, and reach nobody.
    monkeypatch.setattr("cli.serve._serve", lambda *_: pytest.fail("the bot was started"))
    return tmp_path / "default" / "blightwood.db"


@pytest.fixture
def database_for(default, tmp_path, languages):
    def read(text):
        (tmp_path / ".env").write_text(text)
        return Settings(read_environment()[0], tmp_path, languages).database

    return read


@pytest.mark.parametrize("folder", ["${HOME}", "$HOME", "~", "${data}", "${NOWHERE:-~}"])
def test_variables_in_the_file_are_filled_in(database_for, tmp_path, monkeypatch, folder):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert database_for(f"data={tmp_path}\nBLIGHTWOOD_DB={folder}/my.db") == tmp_path / "my.db"


@pytest.mark.parametrize("key", ["BLIGHTWOOD_DB", "BLIGHTWOOD_ROSTER"])
@pytest.mark.parametrize("value", UNEXPANDED)
def test_an_unexpanded_path_is_refused_however_it_comes(
    default, blightwood, tmp_path, monkeypatch, key, value
):
    (tmp_path / ".env").write_text(f"{key}={value}")
    in_file = blightwood("run")
    (tmp_path / ".env").unlink()
    monkeypatch.setenv(key, value)
    assert blightwood("run") == in_file
    assert in_file.code == 1 and in_file.err.startswith(f'{key} holds "{value[:2]}')
    with pytest.raises(UnexpandedSetting):
        bot.create_bot({key: value})
    assert not list(tmp_path.iterdir())


def test_the_environment_is_not_expanded_a_second_time(default, blightwood, monkeypatch):
    """A container's HOME is not the one that its host meant."""
    monkeypatch.setenv("BLIGHTWOOD_DB", "${HOME}/my.db")
    assert 'holds "${HOME}"' in blightwood("run").err


def test_on_windows_its_own_variables_are_filled_in(database_for, tmp_path, monkeypatch):
    monkeypatch.setenv("APPDATA", str(tmp_path))
    monkeypatch.setattr("os.path.expandvars", ntpath.expandvars)
    assert database_for("BLIGHTWOOD_DB=%APPDATA%/my.db") == tmp_path / "my.db"


@pytest.mark.parametrize("folder", ["${DATA}", "$DATA"])
@pytest.mark.parametrize("line", ["", "DATA=\n"])
def test_a_blank_variable_is_not_filled_in(database_for, monkeypatch, folder, line):
    monkeypatch.setenv("DATA", "")
    with pytest.raises(UnexpandedSetting):
        database_for(f"{line}BLIGHTWOOD_DB={folder}/my.db")


@pytest.mark.parametrize("file", ["deploy/blightwood.service", "Dockerfile"])
def test_a_service_has_a_default_database_which_the_file_overrides(
    blightwood, languages, tmp_path, monkeypatch, file
):
    monkeypatch.delenv("BLIGHTWOOD_DB")
    for name, value in re.findall(
        r"(?m)^(?:Environment=|ENV )(\w+)=(.+)", (bot.HOME / file).read_text()
    ):
        monkeypatch.setenv(name, value)
    found = []
    for line in ("BLIGHTWOOD_DB=", "BLIGHTWOOD_DB=postgresql://db/games"):
        (tmp_path / ".env").write_text(line)
        found.append(str(Settings(read_environment()[0], tmp_path, languages).database))
    assert found == ["/var/lib/blightwood/blightwood.db", "postgresql://db/games"]


@pytest.mark.parametrize("blank", [*BLANKS, " # none", "''"])
def test_a_later_blank_in_the_file_cancels_nothing(database_for, blank):
    assert database_for(f"BLIGHTWOOD_DB=my.db\nBLIGHTWOOD_DB={blank}\n").name == "my.db"


@pytest.mark.parametrize("blank", BLANKS)
def test_a_blank_in_the_environment_cancels_nothing(database_for, monkeypatch, blank):
    monkeypatch.setenv("BLIGHTWOOD_DB", blank)
    assert database_for("BLIGHTWOOD_DB=my.db").name == "my.db"


@pytest.mark.parametrize("blank", BLANKS)
def test_a_blank_in_the_environment_never_makes_a_new_database(
    default, blightwood, monkeypatch, blank
):
    monkeypatch.setenv("BLIGHTWOOD_DB", blank)
    result = blightwood("run")
    assert result.code == 1 and "blank" in result.err and str(default) in result.err
    assert blightwood("check").code == 1 and blightwood("referee").code == 0
    with pytest.raises(BlankDatabase):
        bot.create_bot({"BLIGHTWOOD_DB": blank})
    assert not default.parent.exists()


def test_a_blank_still_means_the_default_database_once_that_exists(default, languages, tmp_path):
    default.parent.mkdir()
    default.write_text("matches")
    assert Settings({"BLIGHTWOOD_DB": ""}, tmp_path, languages).database == default


def test_the_example_as_shipped_means_the_default_database(default, blightwood, tmp_path):
    shutil.copy(bot.HOME / ".env.example", tmp_path / ".env")
    result = blightwood("check")
    assert result.code == 0 and f"no database {default}" in result.out


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("DISCORD_TOKEN=" + "secret" * 200, "DISCORD_TOKEN is longer than 1,024"),
        ("BLIGHTWOOD_DB=" + "data/${" * 1400, "BLIGHTWOOD_DB is longer than 1,024"),
        ("BLIGHTWOOD_" + "X" * 9000 + "=1", "There is no setting"),
        ("\nA=x" + " " * 10**6 + "x", "a line longer than 10,000"),
        ("A=1\n" * 2001, "more than 2,000 lines"),
        ("BLIGHTWOOD_DB=" + "x" * 300, "too long"),
    ],
    ids=["token", "path", "name", "line", "lines", "file name"],
)
def test_each_part_of_the_file_has_a_limit(default, blightwood, tmp_path, monkeypatch, text, words):
    (tmp_path / ".env").write_text(text)
    if text.startswith("DISCORD"):
        monkeypatch.delenv("DISCORD_TOKEN")
    result = blightwood("run")
    assert result.code == 1 and words in result.err
    assert "secret" not in result.err and len(result.err) < 600


def test_a_path_that_the_system_cannot_spell_gets_one_line(
    default, blightwood, tmp_path, monkeypatch
):
    (tmp_path / ".env").write_text("BLIGHTWOOD_DB=данные.db", encoding="utf-8")
    monkeypatch.setattr("os.fsencode", lambda text: text.encode("ascii"))
    assert "(ascii) cannot hold" in blightwood("run").err
