"""Settings as people save them, `check` and `backup`."""

import asyncio
import json
import shutil

import pytest

import bot
from cli.settings import KEYS, Settings, read_environment
from tools.harness.playing import begin, play, roster_with


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251"])
@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN=a.b-c",
        'DISCORD_TOKEN = " a.b-c " ',
        "export DISCORD_TOKEN='a.b-c' # mine",
        "discord_token=“a.b-c”\u00a0",
        "DISCORD_TOKEN=Bot a.b-c",
    ],
)
def test_an_env_file_from_notepad(blightwood, languages, tmp_path, encoding, line):
    text = (
        f'{line}\r\n# Заметка\r\nBLIGHTWOOD_ROSTER="C:\\new\\ростер.json"\r\nBLIGHTWOOD_LANGUAGE=RU'
    )
    (tmp_path / ".env").write_bytes(text.encode(encoding))
    settings = Settings(read_environment()[0], tmp_path, languages)
    assert (settings.token, settings.words().code) == ("a.b-c", "ru")
    assert str(settings.roster_path) == "C:\\new\\ростер.json"


def test_the_example_explains_each_setting_and_passes_the_check(blightwood, tmp_path):
    shutil.copy(bot.HOME / ".env.example", tmp_path / ".env")
    assert all(f"\n{key}=" in (tmp_path / ".env").read_text() for key in KEYS)
    result = blightwood("check")
    assert result.code == 0 and "20 heroes and 6 presets" in result.out
    assert not (tmp_path / "bot.db").exists()


def test_check_names_every_fault_in_one_run(blightwood, tmp_path):
    roster = roster_with(tmp_path, knight={"hp": "lots"})["BLIGHTWOOD_ROSTER"]
    (tmp_path / "bot.db").write_text("not a database at all, " * 10)
    settings = f"BLIGHTWOOD_ROSTER={roster}\nBLIGHTWOOD_LANGUAGE=xx\nDISCORD_TOKN=secret"
    (tmp_path / ".env").write_text(settings)
    result = blightwood("check")
    assert result.code == 1 and "secret" not in result.out
    for words in (
        'knight: "hp" is "lots", and should be a whole number from 1 to 999',
        "Choose from: en, ru",
        "Did you mean DISCORD_TOKEN",
        "not a Blightwood database",
    ):
        assert words in result.out


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"armor": 5}, 'knight: there is no key "armor". Did you mean: armour?'),
        ({"health": 5}, "name, icon, hp"),
        ({"icon": "sord"}, 'knight: there is no icon "sord"'),
        ({"max": 1}, "Preset classic: Knight: an army may have 1"),
        ({"solid": "very"}, "true or false"),
        ({"art": "missing.svg"}, "the path of an existing .svg file"),
        ({"art": "broken.svg"}, 'knight: its "art" cannot be drawn'),
    ],
)
def test_a_wrong_roster(blightwood, tmp_path, monkeypatch, fields, words):
    (tmp_path / "broken.svg").write_text("<svg")
    monkeypatch.setenv("BLIGHTWOOD_ROSTER", *roster_with(tmp_path, knight=fields).values())
    result = blightwood("check")
    assert result.code == 1 and words in result.out


def test_a_roster_with_no_preset_is_refused(blightwood, tmp_path, monkeypatch):
    (tmp_path / "r.json").write_text(json.dumps({"format": 1, "heroes": {}, "armies": {}}))
    monkeypatch.setenv("BLIGHTWOOD_ROSTER", "r.json")
    assert "no preset" in blightwood("referee").err


def test_a_bad_env_line_is_named_and_not_shown(blightwood, tmp_path):
    (tmp_path / ".env").write_text("# token\n\n\nMTIz.secret.token\n")
    result = blightwood("run")
    assert result.code == 1 and "line 4" in result.err and "secret" not in result.err


@pytest.mark.sqlite_only
async def test_a_backup_made_in_mid_turn_restores(blightwood, club, tmp_path):
    await begin(club)
    await play(club, "f4-f5")
    copy = tmp_path / "copy.db"
    for _ in range(2):
        assert (await asyncio.to_thread(blightwood, "backup", str(copy))).code == 0
    assert "running matches: 1" in (await asyncio.to_thread(blightwood, "check")).out
    await play(club, "end end")
    await club.close_bot()
    shutil.copy(copy, club.database)
    await club.restart()
    assert "Knight f4 → f5" in club.board().content
    await play(club, "f5:E")
    assert (await club.match()).game.number == 2


async def test_a_backup_never_overwrites_what_it_should_not(blightwood, club, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    for target in ("bot.db", "bot.db-wal", "notes.txt", ".", "missing/copy.db"):
        result = await asyncio.to_thread(blightwood, "backup", target)
        assert result.code == 1 and result.err.count("\n") == 1
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_backup_of_nothing_makes_nothing(blightwood, tmp_path):
    assert "no database" in blightwood("backup", "copy.db").err
    assert not list(tmp_path.iterdir())


def test_other_programs_variables_are_left_alone(blightwood, monkeypatch):
    monkeypatch.setenv("DISCORD_BOT_TOKEN", "theirs")
    monkeypatch.setenv("BLIGHTWOOD_SERVICE_HOST", "set by a cluster")
    assert blightwood("referee").code == 0
