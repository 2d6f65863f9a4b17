"""A file's bytes as sheets of cells, within the limits."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from typing import Any, Final, Literal, NamedTuple

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from engine.saved_text import decode_text
from sheets import limits
from sheets.headings import recognise
from sheets.problems import BadTable, refused, too_large
from sheets.text import tidy

_PICTURES: Final = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"\x01\0\0\0")

Fault = Literal["date", "formula", "error", "shifted"]


class Cell(NamedTuple):
    """`text` is what a person sees there, such as `30%`. `fault` is why it cannot be trusted."""

    place: str
    text: str
    fault: Fault | None = None


Row = dict[int, Cell]


class Sheet(NamedTuple):
    """Only cells that hold something, by row and then by column, both counted from 1."""

    title: str
    rows: dict[int, Row]
    hidden: bool = False

    def transposed(self) -> "Sheet":
        rows: dict[int, Row] = {}
        for number, row in self.rows.items():
            for column, cell in row.items():
                rows.setdefault(column, {})[number] = cell
        return self._replace(rows=rows)


def read_sheets(data: bytes) -> list[Sheet]:
    """The content tells the kind of file, since people rename files to change it."""
    if len(data) > limits.MOST_BYTES:
        raise too_large()
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise refused("xls")
    if not data.startswith(b"PK\x03\x04"):
        return [_csv(data)]
    try:
        with warnings.catch_warnings(action="ignore"):
            return _workbook(data)
    except BadTable:
        raise
    except MemoryError as error:
        raise refused("too-costly") from error
    except Exception as error:
        # A damaged workbook raises almost anything inside the zip and XML readers.
        raise refused("unreadable") from error


def _place(row: int, column: int, sheet: str = "") -> str:
    """The cell's name. A cell that holds something must be within the limits."""
    name = f"{sheet}{'!' if sheet else ''}{get_column_letter(column)}{row}"
    if row > limits.MOST_ROWS or column > limits.MOST_COLUMNS:
        raise refused("outside-limits", name, limits.MOST_ROWS, limits.MOST_COLUMNS)
    return name


def _workbook(data: bytes) -> list[Sheet]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if any(name == "content.xml" or name.endswith(".iwa") for name in archive.namelist()):
            raise refused("ods")
        if not _is_small(archive):
            raise refused("unpacks-too-large", high=limits.MOST_XML // limits.MIB)
    book = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
    if len(book.worksheets) > limits.MOST_SHEETS:
        raise refused("too-many-sheets", high=limits.MOST_SHEETS)
    several = sum(each.sheet_state == "visible" for each in book.worksheets) > 1
    sheets, room = [], limits.MOST_CELLS
    for each in book.worksheets:
        title, hidden = tidy(each.title)[:40], each.sheet_state != "visible"
        rows: dict[int, Row] = {}
        for row, column, cell in () if hidden else _cells(each, title if several else ""):
            rows.setdefault(row, {})[column] = cell
            if (room := room - 1) < 0:
                raise refused("too-many-cells", high=limits.MOST_CELLS)
        sheets.append(Sheet(title, rows, hidden))
    return sheets


def _is_small(archive: zipfile.ZipFile) -> bool:
    """Declared sizes can be trusted: `zipfile` never gives more than a part declares."""
    parts, size, tags = archive.infolist(), 0, 0
    if len(parts) > limits.MOST_PARTS or sum(p.file_size for p in parts) > limits.MOST_UNPACKED:
        return False
    for part in parts:
        # Excel uses no other method, and the others unpack without a bound.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            return False
        with archive.open(part) as file:
            content = file.read(limits.MOST_XML + 1)
        if not content.startswith(_PICTURES):
            size, tags = size + len(content), tags + content.count(b"<")
    return size <= limits.MOST_XML and tags <= limits.MOST_TAGS


class _Parser(WorkSheetParser):
    """openpyxl's public readers make every empty cell, and hide merges or unsaved results."""

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        unsaved = cell["value"] is None and cell["data_type"] != "str"
        if unsaved and (formula := element.find(FORMULA_TAG)) is not None:
            cell |= {"value": f"={formula.text or ''}", "data_type": "f"}
        return cell


def _cells(sheet: Any, title: str) -> Iterator[tuple[int, int, Cell]]:
    book, found = sheet.parent, {}
    with sheet._get_source() as source:
        parser = _Parser(source, sheet._shared_strings, True, book.epoch, book._date_formats)
        for _, cells in parser.parse():
            for raw in (ReadOnlyCell(sheet, **each) for each in cells if each["value"] is not None):
                text, fault = _shown(raw)
                if text:
                    cell = Cell(_place(raw.row, raw.column, title), text, fault)
                    found[raw.row, raw.column] = cell
                    yield raw.row, raw.column, cell
    # A cell that is merged downward gives its value to each of its rows.
    last = max((row for row, _ in found), default=0)
    for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
        if first := found.get((merged.min_row, merged.min_col)):
            for row in range(merged.min_row + 1, min(merged.max_row, last) + 1):
                yield row, merged.min_col, first


def _shown(cell: ReadOnlyCell) -> tuple[str, Fault | None]:
    value: object = cell.value
    if isinstance(value, date):
        return value.isoformat()[:10], "date"
    if isinstance(value, time | timedelta):
        return str(value), "date"
    if isinstance(value, int | float) and not isinstance(value, bool):
        return _number(value, cell.number_format or ""), None
    faults: dict[str, Fault] = {"f": "formula", "e": "error"}
    return tidy(str(value)[: limits.LONGEST_CELL]), faults.get(cell.data_type)


def _number(value: float, number_format: str) -> str:
    """The number as its format shows it, where that format rounds it or makes it a per cent."""
    code = re.sub(r'"[^"]*"|\\.|_.|\[[^]]*]', "", number_format).split(";")[0].strip()
    percent = "%" in code
    number = Decimal(f"{value * (100 if percent else 1):.12g}")
    # A fraction is not rounded: 0.3 in a format with no decimals must not become 0.
    if re.fullmatch("[#,]*0+ ?%?", code) and 1 <= abs(number) < 10**9:
        number = number.quantize(Decimal(1), ROUND_HALF_UP)
    return f"{number}{'%' if percent else ''}"


def _csv(data: bytes) -> Sheet:
    if len(data) > limits.MOST_CSV_BYTES:
        raise refused("too-large", high=limits.MOST_CSV_BYTES // limits.MIB)
    text = decode_text(data).lstrip("\ufeff")
    if re.match(r'\s*\{\s*"', text):
        raise refused("json")
    if "\0" in text.rstrip("\0") or text.startswith(("%PDF", "<")) or (data.strip() and not text):
        raise refused("unreadable")
    separators = ";,\t|"
    if stated := re.match(r'(?i)"?sep=(.)"?[;,\t]*\n', text):
        # Excel hides this line, so it has no number.
        separators, text = stated[1], text[stated.end() :]
    try:
        separator = max(separators, key=lambda each: _headings(_lines(text[:20_000], each))[0])
        lines = _lines(text, separator)
    except (csv.Error, ValueError) as error:
        raise refused("unreadable") from error
    # A comma inside a figure, with no quotes round it, pushes the rest of its row to the right.
    width = _headings(lines)[1]
    rows: dict[int, Row] = {}
    for row, line in enumerate(lines, 1):
        shifted = len(line) > width > 0 and any(re.match(r"\s*\d", each) for each in line[width:])
        for column, each in enumerate(line, 1):
            if text := _unguarded(tidy(each[: limits.LONGEST_CELL])):
                cell = Cell(_place(row, min(column, 16_384)), text, "shifted" if shifted else None)
                rows.setdefault(row, {})[column] = cell
    if sum(map(len, rows.values())) > limits.MOST_CELLS:
        raise refused("too-many-cells", high=limits.MOST_CELLS)
    return Sheet("", rows)


def _lines(text: str, separator: str) -> list[list[str]]:
    return list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))


def _headings(lines: list[list[str]]) -> tuple[tuple[int, int], int]:
    """How well the first lines split into headings and cells, and the best line's length."""
    top = [line[: limits.MOST_COLUMNS] for line in lines[:60]]
    known = [sum(recognise(each, loosely=False) is not None for each in line) for line in top]
    best = max(range(len(top)), key=known.__getitem__, default=None)
    if best is None or not known[best]:
        return (0, 0), 0
    return (known[best], len(top[best])), len(top[best])


def _unguarded(text: str) -> str:
    """Without the marks that keep a spreadsheet from taking a text for a formula or a date."""
    return re.sub(r"""^'(?='*[-+=@\d])|^="(.*)"$""", r"\1", text)
