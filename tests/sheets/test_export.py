"""The exported workbook, and its way back."""

import io
from typing import get_args

import pytest
from openpyxl import load_workbook

from engine import TILES
from engine.effects import EFFECTS
from engine.maps import MAPS
from engine.roster import Aim, Area, Hero, Placement, Weapon
from sheets import Imported, Mistake, columns, retire_extras, wording, write_csv, write_xlsx
from sheets.problems import Problem
from tests.sheets.tables import EN, RU, changed, mistakes, read
from tools.harness.diagrams import ROSTER

OWN = read(
    [
        ["id", "English name", "Russian name", "HP", "Lore"],
        ["knight", "Paladin", "Паладин"],
        ["mage", "+Mage", "@Маг", None, "-1+2"],
        [None, None, "Жар-птица", 20],
        [None, "Range", "Телепорт", 20],
        [None, "Ogre", None, 70, "'=1"],
    ],
    retire_extras(ROSTER).roster,
).roster
OWN = read("id,Name\ngolem,=SUM(A1)", OWN).roster


def exported(words=EN, roster=ROSTER):
    return load_workbook(io.BytesIO(write_xlsx(roster, words)))


def put(sheet, row, **values):
    numbers = {cell.value.replace(" ", "_"): cell.column for cell in sheet[1]}
    for heading, value in values.items():
        sheet.cell(row, numbers[heading]).value = value


@pytest.mark.parametrize("write", [write_xlsx, write_csv])
@pytest.mark.parametrize("words", [EN, RU], ids=["en", "ru"])
@pytest.mark.parametrize("roster", [ROSTER, OWN], ids=["shipped", "own"])
def test_importing_an_export_changes_nothing(write, words, roster, caplog):
    assert read(write(roster, words), roster) == Imported(roster)
    assert not caplog.records


@pytest.mark.parametrize("words", [EN, RU], ids=["en", "ru"])
def test_an_export_carries_a_roster_over_the_shipped_one(words):
    found = read(write_xlsx(OWN, words)).roster
    assert (found.armies, found.retired) == (OWN.armies, OWN.retired)
    for kind, hero in OWN.heroes.items():
        own = found.heroes[kind]
        assert (own.figures(), own.name, own.cases) == (hero.figures(), hero.name, hero.cases)


def test_russian_that_a_western_csv_has_lost_renames_nobody():
    imported = read(write_csv(ROSTER, EN).decode("utf-8-sig").encode("cp1252", "replace"))
    assert imported.roster == ROSTER
    assert "only question marks" in wording.notes(EN, imported)[0]


def test_no_cell_can_become_a_formula_or_a_date():
    workbook = exported(roster=OWN)
    cells = [cell for sheet in workbook for row in sheet.iter_rows() for cell in row]
    assert all(cell.data_type != "f" for cell in cells)
    formats = {cell.value: cell.number_format for cell in cells}
    assert [formats[text] for text in ("=SUM(A1)", "15/10/5", "1-3")] == ["@"] * 3
    lines = write_csv(OWN, EN).decode("utf-8-sig").splitlines()
    assert not any(cell.startswith(tuple("=+-@")) for line in lines for cell in line.split(","))
    assert ",15|10|5," in lines[4] and ",1–3," in lines[4]


def test_headings_are_frozen_helped_and_have_lists():
    sheet = exported(RU)["Герои"]
    assert sheet.freeze_panes == "B2"
    assert [cell.value for cell in sheet[1]][:4] == ["Герой", "Статус", "Жизнь", "Сила/Атака"]
    assert all(cell.comment.text for cell in sheet[1])
    lists = {each.formula1 for each in sheet.data_validations.dataValidation}
    assert {'"да,нет"', '"без цели,любая клетка,по прямой"'} <= lists


def test_the_table_has_every_field_and_value_that_the_engine_has():
    apart = {"block", "attack", "ru", "art", "portrait"}
    assert {*Hero.__struct_fields__, *Weapon.__struct_fields__} - apart <= columns.FIELDS.keys()
    assert (set(columns.EFFECTS), set(columns.MAPS)) == (set(EFFECTS), set(MAPS))
    assert (set(columns.AIMS), set(columns.AREAS)) == (set(get_args(Aim)), set(get_args(Area)))


def test_every_mistake_has_words(caplog):
    for problem in get_args(Problem):
        for each in get_args(problem):
            mistake = Mistake(each, "B2", cause=None)
            assert all("{" not in wording.mistake(words, mistake) for words in (EN, RU))
    assert not caplog.records


def test_typing_over_a_name_leaves_no_form_of_the_old_one():
    workbook = exported()
    put(workbook["Heroes"], 2, Hero="Paladin", Russian_name="Паладин")
    roster = read(workbook).roster
    hero = roster.heroes["knight"]
    assert (hero.the, hero.cases) == ("", ("Паладина", "Паладина"))
    assert roster.armies == ROSTER.armies and read(workbook, roster).roster == roster


def test_a_copied_row_that_keeps_its_id_is_refused():
    workbook = exported()
    put(workbook["Heroes"], 22, Hero="Paladin", id="knight")
    assert mistakes(workbook) == [("Heroes!A22", "conflict")]


def test_a_copied_row_with_new_names_is_a_new_hero_with_its_own_forms():
    workbook = exported()
    sheet = workbook["Heroes"]
    for cell in sheet[2]:
        sheet.cell(22, cell.column, cell.value)
    put(sheet, 22, Hero="Paladin", Russian_name="Паладин", id=None)
    hero = read(workbook).roster.heroes["paladin"]
    assert (hero.hp, hero.the, hero.cases) == (50, "", ("Паладина", "Паладина"))


def test_a_trophy_is_given_an_attack():
    workbook = exported()
    put(workbook["Heroes"], 2 + list(ROSTER.heroes).index("trophy"), Power=5, Attack_type="magic")
    assert changed(workbook)["trophy"] == {
        "power": 5, "effect": "magic", "range": (1, 1), "aim": "tile", "area": "tile",
    }  # fmt: skip


def test_retiring_in_the_workbook_withdraws_presets_each_time_that_it_is_imported():
    workbook = exported()
    put(workbook["Heroes"], 2 + list(ROSTER.heroes).index("witch"), Status="retired")
    imported = read(workbook)
    assert [each.preset for each in imported.withdrawn] == ["coven"]
    assert read(workbook, imported.roster).roster == imported.roster


def test_presets_are_added_edited_and_removed():
    workbook = exported()
    sheet = workbook["Presets"]
    for row in sheet.iter_rows(min_row=2):
        if row[0].value == "Coven (coven)":
            row[3].value = "—"
    put(sheet, 2, Tiles="d5, f5")
    put(sheet, 80, Preset="duel", Map="glade", Hero="Рыцарь", Tiles="е4")
    put(sheet, 81, Hero="mage", Tiles="F3")
    roster = read(workbook).roster
    assert "coven" not in roster.armies and roster.map_of("duel") == MAPS["glade"]
    assert roster.armies["duel"] == (("knight", TILES["e4"]), ("mage", TILES["f3"]))
    assert Placement("knight", TILES["d5"]) in roster.armies["classic"]
    put(sheet, 2, Tiles="d7")
    put(sheet, 81, Hero="Dragon")
    assert mistakes(workbook) == [("Presets!D2", "bad-preset"), ("Presets!C81", "unknown-hero")]
