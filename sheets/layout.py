"""Finding the tables on a sheet: their headings, their rows, and what is not part of them."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from engine.roster import LONGEST_NAME
from sheets.columns import COLUMNS, NAMES, PRESET_FIELDS
from sheets.files import Cell, Row, Sheet
from sheets.headings import Heading, is_unit, recognise
from sheets.names import Names
from sheets.problems import Note
from sheets.values import Unfit, read_cell

Record = list[tuple[str, Cell]]
"""A row's cells that hold something, each with its column."""


class Table(NamedTuple):
    records: list[Record]
    of_presets: bool


class _Head(NamedTuple):
    """Where a table starts and where its body does, as indexes, and its headings by column."""

    start: int
    body: int
    headings: dict[int, Heading]
    cells: Row


def find_tables(sheet: Sheet, names: Names, notes: list[Note]) -> list[Table]:
    """The sheet's tables. Heroes may also run across the page, one to a column."""
    for turned in (False, True):
        grid = (sheet.transposed() if turned else sheet).rows
        rows = [dict(sorted(grid[number].items())) for number in sorted(grid)]
        heads = list(_heads(rows, names))
        ends = [*(head.start for head in heads[1:]), len(rows)]
        tables = []
        doubted: list[Note] = []
        for whole, end in zip(heads, ends, strict=False):
            for head, body in _side_by_side(whole, rows[whole.body : end]):
                unused: list[Note] = []
                table = _table(head, body, unused)
                # A page of rules or of help may have a line that reads like headings.
                cells = (cell for record in table.records for _, cell in record)
                is_sure = not any(heading.loose for heading in head.headings.values())
                is_sure = is_sure or any(_is_data(cell, names) for cell in cells)
                if (is_sure and not turned) or _names_a_hero(table, names):
                    tables.append(table)
                    notes += unused
                else:
                    firsts = (row[min(row)] for row in body if row)
                    doubted += [Note("row", cell.place, cell.text) for cell in firsts]
        if tables:
            notes += doubted
            return tables
    return []


def _names_a_hero(table: Table, names: Names) -> bool:
    cells = (cell for record in table.records for column, cell in record if column in NAMES)
    texts = [cell.text for cell in cells if len(cell.text) <= LONGEST_NAME]
    return any(map(names.by_name, texts)) or bool(texts and names.near(texts[:5]))


def _side_by_side(head: _Head, rows: list[Row]) -> Iterator[tuple[_Head, list[Row]]]:
    """Another table starts where the heading of the names comes again."""
    named = sorted(number for number, each in head.headings.items() if each.column in NAMES)
    texts = {number: head.cells[number].text for number in named if number in head.cells}
    again = [number for number, text in texts.items() if text == texts.get(named[0])][1:]
    for first, end in pairwise([0, *again, math.inf]):
        headings = {number: each for number, each in head.headings.items() if first <= number < end}
        body = [{n: cell for n, cell in row.items() if first <= n < end} for row in rows]
        yield head._replace(headings=headings), body


def _heads(rows: list[Row], names: Names) -> Iterator[_Head]:
    is_data = [_is_data_row(row, names) for row in rows]
    index = 0
    while index < len(rows):
        found = []
        for height in (1, 2):
            if index + height <= len(rows) and not any(is_data[index : index + height]):
                found.append(_head(rows, index, height, names))
        # A second row counts if it adds to the headings. Otherwise it is help, or a new hero.
        head = max(filter(None, found), key=_worth, default=None)
        if head:
            yield head
        index = head.body if head else index + 1


def _worth(head: _Head) -> tuple[int, int]:
    headings = head.headings.values()
    return len({each.column for each in headings}), -sum(each.vague for each in headings)


def _is_data_row(row: Row, names: Names) -> bool:
    if not any(_is_data(cell, names) for cell in row.values()):
        return False
    # A note beside the headings may be a number, and a hero may be called "Range".
    headings = [recognise(cell.text, loosely=False) for cell in row.values()]
    columns = [heading.column for heading in headings if heading]
    return "hero" not in columns or len(columns) < 2 or 2 * len(columns) <= len(row)


def _is_data(cell: Cell, names: Names) -> bool:
    return bool(re.fullmatch(r"\d[\d\W]*", cell.text) or names.by_name(cell.text))


def _head(rows: list[Row], start: int, height: int, names: Names) -> _Head | None:
    top, body = rows[start], start + height
    if not any(recognise(cell.text) for row in rows[start:body] for cell in row.values()):
        return None
    if height == 1:
        cells, found = top, {column: recognise(cell.text) for column, cell in top.items()}
    else:
        cells, found = top | rows[start + 1], _two_rows(top, rows[start + 1])
    headings = {column: heading for column, heading in found.items() if heading}
    if not headings:
        return None
    if not any(each.column in NAMES and each.column != "id" for each in headings.values()):
        # The names' column may have any heading, or none.
        named = (
            column
            for row in rows[body : body + 5]
            for column, cell in row.items()
            if column not in headings and names.by_name(cell.text)
        )
        # A row with one heading among other text is a note, such as "Armour | less damage".
        if (column := next(named, None)) and 2 * len(headings) >= len(cells.keys() - {column}):
            headings[column] = Heading("hero")
    columns = {heading.column for heading in headings.values()}
    if len(columns) < 2 or columns.isdisjoint(NAMES):
        return None
    return _Head(start, body, headings, cells)


def _two_rows(top: Row, bottom: Row) -> dict[int, Heading | None]:
    """A top heading spans the columns up to the next, as "Block" does over "front" and "side"."""
    found = {column: recognise(cell.text) for column, cell in top.items()}
    starts = [*top, max([*top, *bottom]) + 1]
    for column in bottom:
        found.setdefault(column, recognise(bottom[column].text))
    for first, end in pairwise(starts):
        under = [column for column in bottom if first <= column < end]
        for column in under:
            group, text = top[first].text, bottom[column].text
            if column == first and is_unit(text) and found[column]:
                continue
            both = recognise(f"{group} {text}", loosely=False)
            own = found[column] if under == [first] else None
            found[column] = both or recognise(text) or own
    return found


def _table(head: _Head, rows: list[Row], notes: list[Note]) -> Table:
    all_columns = {heading.column for heading in head.headings.values()}
    exact = {heading.column for heading in head.headings.values() if not heading.loose}
    sure = {heading.column for heading in head.headings.values() if not heading.vague}
    of_presets = "tiles" in all_columns and not all_columns.isdisjoint({"preset", "max"})
    used = {}
    for number, (column, vague, loose) in head.headings.items():
        cells = [row[number] for row in rows if number in row]
        if of_presets:
            column = "preset" if column == "max" else "hero" if column in NAMES else column
        elif column == "block" and all_columns & {"front", "side"} == {"side"}:
            column = "front"
        elif column == "power" and vague and "power" in sure:
            column = "effect"
        misplaced = column != "hero" and (column in PRESET_FIELDS) != of_presets
        # An id is often just the row's number.
        doubtful = vague or column == "id"
        if not (misplaced or (loose and column in exact) or (doubtful and not _fit(column, cells))):
            used[number] = column
    for number in sorted({number for row in rows for number in row} - used.keys()):
        first = head.cells.get(number) or next(row[number] for row in rows if number in row)
        notes.append(Note("column", first.place, first.text))
    fractions = {
        number
        for number, column in used.items()
        if COLUMNS[column].kind == "percent" and _are_fractions(number, rows)
    }
    rows = [
        {
            n: c._replace(text="100%") if n in fractions and c.text == "1" else c
            for n, c in row.items()
        }
        for row in rows
    ]
    records = [
        [(used[number], cell) for number, cell in row.items() if number in used]
        for row in rows
        if not all(is_unit(cell.text) for cell in row.values())
    ]
    return Table([_with_languages(record, all_columns) for record in records if record], of_presets)


def _are_fractions(number: int, rows: list[Row]) -> bool:
    """Whether the column gives 25% as 0.25 throughout, so that its 1 is 100%."""
    texts = [row[number].text for row in rows if number in row]
    fractions = any(re.fullmatch(r"0[.,]0*[1-9]\d*", text) for text in texts)
    return fractions and not any(re.fullmatch(r"[2-9]|[1-9]\d+", text) for text in texts)


def _with_languages(record: Record, columns: set[str]) -> Record:
    """Beside a column of names in one language, a plain column of names is in the other."""
    other = {"name", "ru_name"} - columns
    if len(other) != 1:
        return record
    return [(min(other) if column == "hero" else column, cell) for column, cell in record]


def _fit(column: str, cells: list[Cell]) -> bool:
    """Whether at least half of the cells hold what the column needs, or were meant to."""
    figures = COLUMNS[column].kind == "power"
    meant = (fits(column, cell) or (figures and cell.text[0].isdigit()) for cell in cells)
    return 2 * sum(meant) >= len(cells)


def fits(column: str, cell: Cell) -> bool:
    try:
        read_cell(column, cell)
    except Unfit:
        return False
    return True
