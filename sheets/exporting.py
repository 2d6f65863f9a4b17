"""A roster as a workbook to edit, or as a CSV file of its heroes."""

import csv
import io
import re
from typing import Final

from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter, quote_sheetname
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from engine import Roster, tile_name
from engine.roster import Hero
from engine.roster_file import MOST_HEROES
from sheets.columns import COLUMNS, FIELDS, MAPS, PRESET_FIELDS, STATUSES
from sheets.fields import DASH, shown, values_of
from sheets.text import tidy
from sheets.wording import Words

Line = list[str | int | None]

_SPARE_ROWS: Final = 15
"""Empty rows that are ready for new heroes."""
_TEXT_FORMAT: Final = "@"
_NUMBERS: Final = ("number", "percent")
# Each colour heads a group of columns, from the one named to the next.
_COLOURS: Final = {
    "hp": "2F6B3F",
    "effect": "8A3B2A",
    "max": "2B5683",
    "acc": "5B4A7A",
    "icon": "595959",
}
_DARK: Final = "263238"
_RULE: Final = Side("thin", color="D0D5D2")


def write_xlsx(roster: Roster, words: Words) -> bytes:
    """Sheets of heroes, presets and help. Importing it unchanged changes nothing."""
    book = Workbook()
    book.remove(book.worksheets[0])
    heroes, presets, guide = (
        book.create_sheet(words(f"sheet-title.{name}")) for name in ("heroes", "presets", "help")
    )
    order = _order(words)
    names = f"{quote_sheetname(heroes.title)}!$A$2:$A${MOST_HEROES + 1}"
    _fill(heroes, words, order, _hero_lines(roster, words), names)
    status = get_column_letter(order.index("status") + 1)
    retired = f'${status}2="{STATUSES["retired"].label.say(words.code)}"'
    heroes.conditional_formatting.add(
        f"A2:{get_column_letter(len(order))}{MOST_HEROES + 1}",
        FormulaRule(formula=[retired], font=Font(color="9E9E9E", strike=True)),  # type: ignore[no-untyped-call]
    )
    _fill(presets, words, list(PRESET_FIELDS), _preset_lines(roster, words), names)
    _write_help(guide, words, order)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def write_csv(roster: Roster, words: Words) -> bytes:
    """The heroes alone, as the Excel of the user's language opens them."""
    text, order = io.StringIO(), _order(words)
    writer = csv.writer(text, delimiter=";" if words.code == "ru" else ",")
    writer.writerow(_heading(words, name, order) for name in order)
    for line in _hero_lines(roster, words):
        writer.writerow(map(_csv_cell, order, line))
    return text.getvalue().encode("utf-8-sig")


def _csv_cell(column: str, value: str | int | None) -> str | int | None:
    """A CSV file has no text cells, so what could pass for a date or a formula is written apart."""
    if not isinstance(value, str):
        return value
    if column in ("power", "range"):
        return value.replace("/", "|").replace("-", "–")
    return re.sub(r"^(?='*[-+=@\d])", "'", value)


def _order(words: Words) -> list[str]:
    """The name in the user's language leads, and the other stands with the rest of the words."""
    own, other = ("ru_name", "name") if words.code == "ru" else ("name", "ru_name")
    order = [own, *(name for name in FIELDS if name not in (own, other))]
    order.insert(order.index("acc"), other)
    return order


def _heading(words: Words, name: str, order: list[str]) -> str:
    leads = name == order[0] and name in FIELDS
    return COLUMNS["hero" if leads else name].heading.say(words.code)


def _name(hero: Hero, words: Words) -> str:
    return tidy(hero.russian_name if words.code == "ru" else hero.name)


def _hero_lines(roster: Roster, words: Words) -> list[Line]:
    lines: list[Line] = []
    for kind, hero in {**roster.heroes, **roster.retired}.items():
        values = values_of(hero) | {"status": "retired" if kind in roster.retired else "plays"}
        if summoned := roster.hero(values["summons"] or ""):
            values["summons"] = _name(summoned, words)
        cells = (shown(name, values, words.code) for name in _order(words))
        lines.append([tidy(cell) if isinstance(cell, str) else cell for cell in cells])
    return lines


def _preset_lines(roster: Roster, words: Words) -> list[Line]:
    lines: list[Line] = []
    for name, army in roster.armies.items():
        label = name if words.army(name) == name else f"{words.army(name)} ({name})"
        game_map: str | None = MAPS[roster.map_of(name).name].label.say(words.code)
        for kind in dict.fromkeys(kind for kind, _ in army):
            tiles = " ".join(tile_name(at) for each, at in army if each == kind)
            lines.append([label, game_map, _name(roster.heroes[kind], words), tiles])
            game_map = None
    return lines


def _fill(sheet: Worksheet, words: Words, order: list[str], lines: list[Line], names: str) -> None:
    last, colour = len(lines) + 1 + _SPARE_ROWS, _DARK
    groups = list(dict.fromkeys(line[0] for line in lines))
    stripes = [groups.index(line[0]) % 2 for line in lines]
    stripe, border = PatternFill("solid", fgColor="F1F4F1"), Border(_RULE, _RULE, _RULE, _RULE)
    for number, name in enumerate(order, 1):
        column, letter = COLUMNS[name], get_column_letter(number)
        # The other language's name opens the group of words.
        is_other_name = number > 1 and name in ("name", "ru_name")
        colour = _COLOURS.get("acc" if is_other_name else name, colour)
        heading = sheet.cell(1, number, text := _heading(words, name, order))
        heading.font = Font(name="Calibri", bold=True, color="FFFFFF")
        heading.fill = PatternFill("solid", fgColor=colour)
        heading.alignment = Alignment("center", "center", wrap_text=True)
        heading.comment = Comment(words(f"sheet-help.{name}"), "Blightwood", 130, 320)
        longest = max(map(len, text.split()))
        sheet.column_dimensions[letter].width = max(column.width, 1.2 * longest + 2)
        is_text = column.kind in ("text", "choices", "id", "icon", "tiles")
        alignment = Alignment("left" if is_text else "center", "center")
        for row in range(2, last + 1):
            value = lines[row - 2][number - 1] if row - 2 < len(lines) else None
            cell = sheet.cell(row, number, value)
            cell.alignment, cell.border = alignment, border
            if column.kind not in _NUMBERS:
                cell.number_format = _TEXT_FORMAT
            if isinstance(value, str):
                cell.data_type = "s"  # Otherwise a name that starts with = would become a formula.
                cell.quotePrefix = value.startswith(tuple("=+-@"))
            if row - 2 < len(lines) and stripes[row - 2]:
                cell.fill = stripe
        if validation := _validation(words, name, names):
            validation.add(f"{letter}2:{letter}{last + MOST_HEROES}")
            sheet.add_data_validation(validation)
    sheet.row_dimensions[1].height = 48
    sheet.freeze_panes = "B2"
    sheet.print_title_rows, sheet.print_title_cols = "1:1", "A:A"
    sheet.page_setup.orientation = "landscape"


def _validation(words: Words, name: str, names: str) -> DataValidation | None:
    """A list or a range of numbers. It only warns, since the import takes more ways to write it."""
    column = COLUMNS[name]
    if column.choices:
        labels = [choice.label.say(words.code) for choice in column.choices.values()]
        labels += [DASH] if column.kind == "choices" else []
        validation = DataValidation("list", f'"{",".join(labels)}"')
    elif name in ("summons", "hero"):
        validation = DataValidation("list", names)
    elif column.kind in _NUMBERS:
        kind = "whole" if column.kind == "number" else "decimal"
        validation = DataValidation(kind, str(column.low), str(column.high))  # type: ignore[arg-type]
    else:
        return None
    validation.allow_blank, validation.errorStyle = True, "warning"
    validation.showErrorMessage = column.kind not in ("choices", "text")
    validation.error = words(f"sheet-help.{name}")[:255]
    return validation


def _write_help(sheet: Worksheet, words: Words, order: list[str]) -> None:
    steps = ("edit", "blank", "add", "rename", "retire", "presets", "send")
    parts = {
        words("sheet-title.how"): [("", words(f"sheet-how.{step}")) for step in steps],
        **{
            words(f"sheet-title.{title}"): [
                (_heading(words, name, names), words(f"sheet-help.{name}")) for name in names
            ]
            for title, names in (("heroes", order), ("presets", list(PRESET_FIELDS)))
        },
    }
    row = 1
    for title, lines in parts.items():
        sheet.cell(row, 1, title).font = Font(name="Calibri", bold=True, size=14)
        for number, (heading, text) in enumerate(lines, 1):
            sheet.cell(row + number, 1, heading or number).font = Font(name="Calibri", bold=True)
            sheet.cell(row + number, 1).alignment = Alignment("right", "top", indent=1)
            sheet.cell(row + number, 2, text).alignment = Alignment(vertical="top", wrap_text=True)
            # Not every program makes room for wrapped text by itself.
            sheet.row_dimensions[row + number].height = 3 + 15 * (1 + len(text) // 115)
        row += len(lines) + 2
    sheet.column_dimensions["A"].width, sheet.column_dimensions["B"].width = 30, 110
    sheet.sheet_view.showGridLines = False
    sheet.page_setup.orientation = "landscape"
