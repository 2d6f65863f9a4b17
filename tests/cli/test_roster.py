"""`BLIGHTWOOD_ROSTER` as a table, and `blightwood roster`."""

import json

import pytest

from engine import load_roster
from tests.sheets.tables import saved
from tools.harness.diagrams import ROSTER

TABLE = "Герой;Жизнь;Примечание\nРыцарь;55;щит\nВампир;40"


@pytest.fixture
def configure(tmp_path, monkeypatch):
    def write(name, data):
        (tmp_path / name).write_bytes(data)
        monkeypatch.setenv("BLIGHTWOOD_ROSTER", name)

    return write


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("герои.CSV", TABLE.encode("cp1251")),
        ("heroes.txt", TABLE.replace(";", "\t").encode("utf-16")),
        ("heroes.xlsx", saved([line.split(";") for line in TABLE.splitlines()])),
    ],
    ids=["csv", "txt", "xlsx"],
)
def test_a_table_is_applied_over_the_shipped_roster(blightwood, configure, name, data):
    configure(name, data)
    checked = blightwood("check")
    assert checked.code == 0
    assert "\n  Knight: HP 50 → 55\n" in checked.out and '"Примечание" (C1)' in checked.out
    assert blightwood("roster", "out.json").code == 0
    roster = load_roster("out.json")
    assert (roster.heroes["knight"].hp, roster.heroes["vampir"].hp) == (55, 40)
    assert roster.heroes["mage"] == ROSTER.heroes["mage"] and roster.armies == ROSTER.armies


def test_check_names_every_mistake_and_says_what_to_write_for_a_near_name(blightwood, configure):
    configure("heroes.csv", b"Hero,HP,Rest\nKnigt,55\nMage,0,lots")
    checked = blightwood("check")
    assert checked.code == 1
    for part in ("\n  B3 (Mage, HP)", "\n  C3 (Mage, Rest)", "\n  A2: ", 'write "new"'):
        assert part in checked.out
    refused = blightwood("referee", stdin=b"{}")
    assert refused.code == 1 and "\n  B3 (Mage, HP)" in refused.err


def test_json_in_a_text_file_is_still_json(blightwood, configure):
    data = {"format": 1, "heroes": {"a": {"name": "A", "hp": 1}}, "armies": {"b": {"a": ["f1"]}}}
    configure("roster.txt", json.dumps(data).encode("utf-16"))
    assert "has 1 heroes" in blightwood("check").out


@pytest.mark.parametrize("name", ["out.xlsx", "out.csv", "out.json"])
def test_what_is_written_reads_back_the_same(blightwood, monkeypatch, name):
    monkeypatch.setenv("BLIGHTWOOD_LANGUAGE", "ru")
    assert blightwood("roster", name).code == 0
    monkeypatch.setenv("BLIGHTWOOD_ROSTER", name)
    assert blightwood("roster", "back.json").code == 0
    assert load_roster("back.json") == ROSTER


def test_nothing_is_overwritten(blightwood, tmp_path):
    (tmp_path / "mine.xlsx").write_text("mine")
    for name, cause in (("mine.xlsx", "exists"), ("a.xls", "ending"), ("no/a.csv", "Cannot write")):
        refused = blightwood("roster", name)
        assert refused.code == 1 and cause in refused.err
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]
