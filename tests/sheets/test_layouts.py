"""Tables as people lay them out and save them."""

import io
import zipfile

import pytest

from sheets import wording
from tests.sheets.tables import EN, book, changed, mistakes, read, saved

ROWS = [["Рыцарь", 55, 70, 50], ["Мертвая  графиня", 38, "—", "—"]]
WANTED = {"knight": {"hp": 55, "front": 70, "side": 50}, "countess": {"hp": 38}}
HEAD = ["Герой", "Жизнь", "Блок спереди", "Блок сбоку"]


def notes(table):
    return wording.notes(EN, read(table))


@pytest.mark.parametrize(
    "rows",
    [
        [["Таблица героев"], [], ["Герои", "версия 3"], HEAD, *ROWS],
        [[], *([None, None, *row] for row in [HEAD, *ROWS])],
        [row[::-1] for row in [HEAD, *ROWS]],
        [["Герой", "Жизнь", "Блок, %"], [None, None, "спереди", "сбоку"], *ROWS],
        [["Герой", "Характеристики"], [None, "Жизнь", "Блок спереди", "Блок сбоку"], *ROWS],
        [[None, "Основное", "Блок"], ["Герой", "Жизнь", "спереди", "сбоку"], *ROWS],
        [HEAD, [None, "ед.", "%", "%"], *ROWS],
        [HEAD, ["как зовут", "сколько выдержит", "шанс в лицо", "шанс с краю"], *ROWS],
        [HEAD, [1, 2, 3, 4], *ROWS],
        [[None, *HEAD[1:]], *ROWS],
        [["Боец", *HEAD[1:]], *ROWS],
        [["Герой", "Жизнь", "Блок", "Блок сбоку"], *ROWS],
        [HEAD, ["Воины"], ROWS[0], [], ["Маги"], ROWS[1], ["Итого:", 93, 70, 50], [None, 46.5]],
        [HEAD, *ROWS, [], ["* цифры черновые"], ["Броня", "процент снижения урона"]],
        [HEAD, ROWS[0], [], HEAD[::-1], ROWS[1][::-1]],
        [HEAD, *ROWS, ROWS[0]],
        [[*HEAD, None, 2027], *ROWS],
        [[*HEAD, "Эффект", "Лимит"], [*ROWS[0], "нет", "—"], [*ROWS[1], "паралич", 1]],
        [[*HEAD, "Армия", "Цель"], [*ROWS[0], "люди", "враг"], [*ROWS[1], "нежить", "все"]],
        [[*HEAD, "Ход", "Скорость"], [*ROWS[0], 3, 9], ROWS[1]],
        [["ID", *HEAD], [1, *ROWS[0]], [2, *ROWS[1]]],
        [["ID", *HEAD], ["h01", *ROWS[0]], ["h02", *ROWS[1]]],
        [[*HEAD, "Тип", "Атака"], [*ROWS[0], "танк", "бьёт мечом"], [*ROWS[1], "нежить", "взгляд"]],
        [list(column) for column in zip(HEAD, *ROWS, strict=True)],
        [HEAD, ["1. Pыцapь", *ROWS[0][1:]], ["COUNTESS", *ROWS[1][1:]]],
    ],
)
def test_a_layout_gives_the_same_result(rows):
    assert changed(rows) == WANTED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize(
    ("top", "separator"),
    [("", ";"), ("", ","), ("", "\t"), ("sep=;\r\n", ";"), ("Герои, версия 2, черновик\r\n", ";")],
)
def test_csv_as_programs_save_it(encoding, top, separator):
    lines = (separator.join(map(str, row)) for row in [HEAD, *ROWS])
    assert changed((top + "\r\n".join(lines)).encode(encoding)) == WANTED


def test_a_bare_decimal_comma_does_not_shift_the_columns():
    assert mistakes("Hero,Armour,HP\nKnight,0,3,55\n") == [("A2", "shifted")]


def test_what_was_not_used_is_named():
    workbook = book(
        [["Правила"], ["Броня снижает урон"]],
        [[*HEAD, "Примечание"], [*ROWS[0], "щит", "проверить"], ROWS[1], ["Всего", 93]],
        [HEAD, ["Рыцарь", 99]],
    )
    workbook.worksheets[2].sheet_state = "hidden"
    assert changed(workbook) == WANTED
    assert notes(workbook) == [
        'Columns not used: "Примечание" (Лист2!E1), "проверить" (Лист2!F2).',
        'Rows not used: "Всего" (Лист2!A4).',
        'Sheets not used, since they have no hero table: "Лист1".',
        'Hidden sheets not used: "Лист3".',
    ]


def test_sheets_add_up_and_may_not_disagree():
    first = [["Герой", "Жизнь"], ["Рыцарь", 55]]
    both = book(first, [["Hero", "Rest"], ["Knight", 2]])
    assert changed(both) == {"knight": {"hp": 55, "rest": 2}}
    assert mistakes(book(first, [["Hero", "HP"], ["Knight", 56]])) == [("Лист2!B2", "conflict")]


def test_two_rows_or_two_columns_that_disagree_are_refused():
    assert mistakes("Hero,HP\nKnight,55\nрыцарь,56") == [("B3", "conflict")]
    assert mistakes("Hero,HP (old),HP (new)\nKnight,50,55") == [("C2", "conflict")]
    assert changed("Hero,HP,HP (old)\nKnight,55,50") == {"knight": {"hp": 55}}


def test_tables_side_by_side_are_read_apart():
    rows = [["Герой", "Жизнь", None, "Герой", "Отдых"], ["Рыцарь", 55, None, "Маг", 4]]
    assert changed(rows) == {"knight": {"hp": 55}, "mage": {"rest": 4}}


def test_a_cell_merged_downward_counts_for_each_row():
    workbook = book([["Герой", "Отдых"], ["Рыцарь", 4], ["Маг"]])
    workbook.active.merge_cells("B2:B3")
    assert changed(workbook) == {"knight": {"rest": 4}, "mage": {"rest": 4}}


def test_a_formula_gives_its_saved_result():
    source = zipfile.ZipFile(io.BytesIO(saved([["Герой", "Жизнь"], ["Рыцарь", "=50+5"]])))
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(b"</f><v />", b"</f><v>55</v>"))
    assert changed(data.getvalue()) == {"knight": {"hp": 55}}


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"", "no-table"),
        (b"just some words", "no-table"),
        (b"Knight,55,24\nMage,31,16", "no-table"),
        (b"Hero,HP\n", "no-rows"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "xls"),
        (b'{"format": 1}', "json"),
        (b"PK\x03\x04 cut short", "unreadable"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "unreadable"),
    ],
)
def test_a_file_that_is_no_table_says_what_it_is(data, problem):
    assert mistakes(data) == [("", problem)]


def test_an_ods_file_gets_its_way_out():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", "<office/>")
    assert mistakes(data.getvalue()) == [("", "ods")]
