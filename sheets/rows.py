"""Whom each row of a table is about, and what it says of them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from engine.roster import Hero
from engine.roster_file import MOST_HEROES
from sheets.columns import COLUMNS, NAMES, NONE
from sheets.files import Cell
from sheets.layout import Record, fits
from sheets.names import Names, new_id
from sheets.problems import NEW, SKIP, BadTable, Mistake, Note, Problem, Question
from sheets.text import fold, is_russian, key, tidy
from sheets.values import Unfit, Values, is_dash, read_cell

# An English Excel saves Russian letters to a plain CSV file as question marks.
_LOST: Final = re.compile(r"(?=.*\?\?)\W+")
_NO_DATA: Final = "n/a|н/д|нет данных"
_NEVER_NONE: Final = ("aim", "area", "max", "slots", "status", "new_name")
"""A dash in these columns is as good as a blank."""
_TOTALS: Final = re.compile(
    r"(итого?|всего|сумма|средн(ее|яя|ий|ие)|в среднем|медиана|мин(имум)?|макс(имум)?|общий итог|"
    r"(grand |sub)?totals?|sum|average|avg|mean|median|min(imum)?|max(imum)?)"
    r"(\W+((по|for|of) .*|значени.|value|героев|heroes))?\W*"
)


@dataclass
class Report:
    mistakes: list[Mistake] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    def read(self, column: str, cell: Cell, hero: str) -> Values | None:
        """The cell's values, or None once its mistake is noted."""
        try:
            return read_cell(column, cell)
        except Unfit as unfit:
            low, high = COLUMNS[column].low, COLUMNS[column].high
            problem = unfit.problem or "text"
            self.mistakes.append(Mistake(problem, cell.place, hero, column, cell.text, low, high))
            return None


@dataclass
class Entry:
    """All that the tables say of one hero. `old` is None for a new one."""

    id: str
    old: Hero | None
    label: Cell
    values: Values = field(default_factory=dict)
    cells: dict[str, tuple[str, Cell]] = field(default_factory=dict)
    unread: set[str] = field(default_factory=set)

    def mistake(self, problem: Problem, *fields: str, other: str = "") -> Mistake:
        """At the cell of the first of these fields that the table gives, or else at the name."""
        given = (self.cells[name] for name in fields if name in self.cells)
        column, cell = next(given, ("", self.label))
        return Mistake(problem, cell.place, self.label.text, column, cell.text, other=other)


class Rows:
    """Gathers rows into entries. A hero may have several rows, as long as they agree."""

    def __init__(self, names: Names, answers: Mapping[str, str], report: Report) -> None:
        self.entries: dict[str, Entry] = {}
        self._names, self._answers, self._report = names, answers, report
        self._new: dict[str, Entry] = {}

    def add_table(self, records: list[Record]) -> None:
        # If none of the ids is known, they are the table's own, and do not mark heroes as new.
        ids = (cell.text for record in records for column, cell in record if column == "id")
        has_our_ids = any(map(self._names.by_id, ids))
        for record in records:
            lost = [cell for _, cell in record if _LOST.fullmatch(cell.text)]
            self._report.notes += [Note("lost", cell.place, cell.text) for cell in lost]
            self._add([each for each in record if each[1] not in lost], has_our_ids)

    def _add(self, record: Record, has_our_ids: bool) -> None:
        named = [(c, cell) for c, cell in record if c in NAMES and not is_dash(cell.text)]
        named.sort(key=lambda each: each[0] == "id")
        rest = [(column, cell) for column, cell in record if column not in NAMES]
        if shifted := next((cell for _, cell in record if cell.fault == "shifted"), None):
            self._report.mistakes.append(Mistake("shifted", shifted.place))
            return
        if entry := self._known(named) or self._unknown(named, rest, has_our_ids):
            answered = self._answers.get(named[0][1].text) == entry.id
            for column, cell in rest if answered else named + rest:
                if column != "id":
                    self._take(entry, column, cell)

    def _known(self, named: Record) -> Entry | None:
        found = [
            (hero, cell)
            for column, cell in sorted(named, key=lambda each: each[0] != "id")
            if (hero := (self._names.by_id if column == "id" else self._names.by_name)(cell.text))
        ]
        if not found:
            return next(filter(None, (self._new.get(key(cell.text)) for _, cell in named)), None)
        hero, first = found[0]
        has_id = ("id", first) in named
        for other, cell in found:
            # With an id, the names are free to change, and two heroes may even swap them.
            if other != hero and not has_id:
                self._report.mistakes.append(
                    Mistake("two-heroes", cell.place, first.text, "", cell.text, other=first.place)
                )
        return self.entries.setdefault(hero.id, Entry(hero.id, hero, named[0][1]))

    def _unknown(self, named: Record, rest: Record, has_our_ids: bool) -> Entry | None:
        """A row that names no known hero: a note, a misspelt name or a new hero."""
        label = (named or rest or [("", Cell("", ""))])[0][1]
        is_total = _TOTALS.fullmatch(fold(label.text)) or not re.search(r"[^\W\d]", label.text)
        has_figures = any(
            COLUMNS[column].kind != "text" and (fits(column, cell) or cell.text[0].isdigit())
            for column, cell in rest
        )
        has_text = any(COLUMNS[column].kind == "text" for column, _ in rest) or len(named) > 1
        answer = self._answers.get(label.text, "")
        if not named or is_total or answer == SKIP or not (has_figures or has_text):
            if label.place:
                self._report.notes.append(Note("row", label.place, label.text))
            return None
        if hero := self._names.heroes.get(answer):
            return self.entries.setdefault(hero.id, Entry(hero.id, hero, label))
        if len(self._new) + len(self._report.questions) > 4 * MOST_HEROES:
            raise BadTable((Mistake("too-many-heroes", high=MOST_HEROES),), ())
        own_id = next((cell for column, cell in named if column == "id"), None)
        says_new = any(fits(c, cell) and read_cell(c, cell).get("new") for c, cell in rest)
        if answer != NEW and not says_new:
            # Among known ids, an unknown one marks a new hero, unless it looks misspelt.
            texts = [own_id.text] if own_id and has_our_ids else [cell.text for _, cell in named]
            if candidates := self._names.near([text[:60] for text in texts]):
                if all(label.text != asked.name for asked in self._report.questions):
                    self._report.questions.append(Question(label.text, label.place, candidates))
                return None
        return self._start(named, label, own_id)

    def _start(self, named: Record, label: Cell, own_id: Cell | None) -> Entry:
        taken = self._names.heroes.keys() | self.entries.keys()
        given = own_id and self._report.read("id", own_id, label.text)
        english = next((cell for _, cell in named if not is_russian(cell.text)), label)
        kind = given["id"] if given and given["id"] not in taken else new_id(english.text, taken)
        entry = self.entries[kind] = Entry(kind, None, label)
        self._new |= {key(cell.text): entry for _, cell in named}
        return entry

    def _take(self, entry: Entry, column: str, cell: Cell) -> None:
        old = entry.old
        # A JSON roster may have a text that a table could not give, and its export must import.
        if old and column == "icon" and cell.text == tidy(old.icon):
            return
        if COLUMNS[column].kind != "text" and re.fullmatch(_NO_DATA, fold(cell.text)):
            return
        # "None" under "Effect" does not mean that the hero has lost its attack.
        if column == "effect" and re.fullmatch(NONE, fold(cell.text)):
            return
        if is_dash(cell.text) and column in _NEVER_NONE:
            return
        values = self._report.read(column, cell, entry.label.text)
        if values is None:
            entry.unread.add(column)
            return
        for name, value in values.items():
            if name in NAMES and old and self._is_called(old, name, value):
                # It is kept only so that another row, which renames the hero, is seen to differ.
                if name == "hero":
                    continue
                value = old.name if name == "name" else old.russian_name
            if name in ("hero", "new_name"):
                name = "ru_name" if is_russian(value) else "name"
            elif name == "any_lore":
                name = "ru_lore" if is_russian(value or entry.label.text) else "lore"
            self._set(entry, name, value, column, cell)

    def _is_called(self, hero: Hero, column: str, text: str) -> bool:
        if column == "hero":
            return self._names.by_name(text) == hero
        return key(text) == key(hero.name if column == "name" else hero.russian_name)

    def _set(self, entry: Entry, name: str, value: object, column: str, cell: Cell) -> None:
        earlier = entry.cells.get(name)
        if earlier and earlier[0] == "new_name" and column in NAMES:
            return
        # A new name replaces the name that the hero was found by.
        if earlier is None or (column == "new_name" and earlier[0] in NAMES):
            entry.values[name], entry.cells[name] = value, (column, cell)
        elif key(str(entry.values[name])) != key(str(value)) or (
            not isinstance(value, str) and entry.values[name] != value
        ):
            label, other = entry.label.text, earlier[1].place
            mistake = Mistake("conflict", cell.place, label, column, cell.text, other=other)
            if mistake not in self._report.mistakes[-2:]:
                self._report.mistakes.append(mistake)
