"""Files from a stranger."""

import io
import zipfile
from random import Random

import pytest

from engine.roster_file import dump_roster, parse_roster
from sheets import BadTable, TableReader, differences, limits, wording, write_csv
from sheets.columns import COLUMNS
from tests.sheets.tables import EN, RU, book, changed, mistakes, read, saved
from tools.harness.diagrams import ROSTER

TABLE = [["Hero", "HP"], ["Knight", 55]]
SHEET = "xl/worksheets/sheet1.xml"


def with_sheet(edit):
    source = zipfile.ZipFile(io.BytesIO(saved(TABLE)))
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name in source.namelist():
            archive.writestr(name, edit(source.read(name)) if name == SHEET else source.read(name))
    return data.getvalue()


def test_a_zip_bomb():
    bomb = with_sheet(lambda xml: xml + b" " * limits.MOST_XML)
    assert len(bomb) < 20_000 and mistakes(bomb) == [("", "unpacks-too-large")]


def test_a_flood_of_empty_cells():
    cells = b"<row>" + b"<c/>" * limits.MOST_TAGS + b"</row></sheetData>"
    flood = with_sheet(lambda xml: xml.replace(b"</sheetData>", cells))
    assert mistakes(flood) == [("", "unpacks-too-large")]


def test_pictures_in_a_workbook_do_not_count_as_sheets():
    with zipfile.ZipFile(data := io.BytesIO(saved(TABLE)), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/media/image1.png", b"\x89PNG" + b"<" * limits.MOST_XML)
    assert changed(data.getvalue()) == {"knight": {"hp": 55}}


def test_an_entity_bomb():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    start = f'<!DOCTYPE w [<!ENTITY e0 "x">{entities}]>'.encode()
    bomb = with_sheet(lambda xml: start + xml.replace(b"<v>55", b"<v>&e10;"))
    assert mistakes(bomb) == [("", "unreadable")]


def test_the_last_cell_of_a_sheet_is_refused_only_if_it_holds_something():
    workbook = book(TABLE)
    workbook.active["XFD1048576"].number_format = "0%"
    assert changed(workbook) == {"knight": {"hp": 55}}
    workbook.active["XFD1048576"] = 1
    assert mistakes(workbook) == [("XFD1048576", "outside-limits")]


def test_a_merge_of_the_whole_sheet_costs_nothing():
    merge = b'</sheetData><mergeCells><mergeCell ref="B2:XFD1048576"/></mergeCells>'
    assert changed(with_sheet(lambda xml: xml.replace(b"</sheetData>", merge))) == {
        "knight": {"hp": 55}
    }


def test_each_limit_of_a_csv_file():
    assert mistakes(b"a" * (limits.MOST_CSV_BYTES + 1)) == [("", "too-large")]
    assert mistakes("Hero,HP\n" + "Knight,55\n" * 2000) == [("A2001", "outside-limits")]
    assert mistakes("Hero,HP" + ",x" * 199) == [("GS1", "outside-limits")]
    many = "".join(f"Ogre {number},50,new\n" for number in range(81))
    assert mistakes("Hero,HP,Status\n" + many) == [("", "too-many-heroes")]


async def test_the_reader_works_in_a_process_and_outlives_a_file_that_passes_a_cap():
    reader, hasty = TableReader(), TableReader(seconds=0)
    try:
        assert await reader.read(ROSTER, saved(TABLE)) == read(TABLE)
        with pytest.raises(BadTable) as refused:
            await reader.read(ROSTER, b"Hero,HP\nKnigt,55\nMage,0")
        assert (len(refused.value.mistakes), len(refused.value.questions)) == (1, 1)
        for _ in range(2):
            with pytest.raises(BadTable) as refused:
                await hasty.read(ROSTER, saved(TABLE))
            assert refused.value.mistakes[0].problem == "too-costly"
    finally:
        for each in (reader, hasty):
            each.close()
            await each.wait_closed()


def random_table(chance):
    names = [*ROSTER.heroes, "Вампир", "Ogre", "Рыцар", "Итого", "=1", "@", "—", "𓀀", "7"]
    odd = ["", "—", "да", "нет", "25%", "0,5", "80/60", "1-3", "15/10/5", "1e9", "٣", "²", "NaN"]
    columns = chance.sample(sorted(COLUMNS), chance.randint(1, 5))
    rows = [["Hero", *(chance.choice(COLUMNS[name].heading) for name in columns)]]
    for _ in range(chance.randint(1, 3)):
        rows.append([chance.choice(names)])
        for column in map(COLUMNS.get, columns):
            fitting = [chance.choice(choice.label) for choice in column.choices.values()]
            fitting = fitting or (names if column.kind == "text" else ["0", "1", "3", "9", ""])
            rows[-1].append(chance.choice(odd if chance.random() < 0.15 else fitting))
    return "\n".join(";".join(row) for row in rows).encode()


def damaged(chance, data):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        data[chance.randrange(len(data))] = chance.randrange(256)
    return bytes(data)


def test_any_table_is_refused_in_words_or_gives_a_sound_roster(caplog):
    chance, workbook, accepted = Random(1), saved(TABLE), 0
    tables = [random_table(chance) for _ in range(300)]
    tables += [damaged(chance, chance.choice([workbook, *tables[:2]])) for _ in range(100)]
    for table in tables:
        try:
            imported = read(table)
        except BadTable as refused:
            assert refused.mistakes or refused.questions
            assert all(wording.mistake(RU, each) for each in refused.mistakes)
            continue
        roster, accepted = imported.roster, accepted + 1
        assert roster.armies and parse_roster(dump_roster(roster)) == roster, table
        assert all(wording.difference(EN, each) for each in differences(ROSTER, roster))
        assert all(wording.notes(RU, imported))
        if accepted % 10 == 0:
            assert read(write_csv(roster, RU), roster).roster == roster, table
    assert 80 < accepted < 320 and not caplog.records
