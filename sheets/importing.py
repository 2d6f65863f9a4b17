"""Applying a table to a roster. It is applied whole, or not at all."""

import re
from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from engine import Roster
from engine.roster import Hero
from engine.roster_file import MOST_HEROES, shipped_roster
from sheets.files import read_sheets
from sheets.heroes import build_hero, check_together, find_summoned
from sheets.layout import Table, find_tables
from sheets.limits import MOST_MISTAKES
from sheets.names import Names
from sheets.presets import read_presets, settle_presets
from sheets.problems import BadTable, Imported, Mistake, Note, refused
from sheets.rows import Report, Rows

_HELP_TITLES: Final = ("Help", "Справка")


def import_table(roster: Roster, data: bytes, answers: Mapping[str, str] | None = None) -> Imported:
    """The roster with an .xlsx or CSV file's table applied, or `BadTable` with all its mistakes.

    A stranger's file goes through `TableReader`, which caps the time and the memory too.
    """
    report, before = Report(), Names([*roster.heroes.values(), *roster.retired.values()])
    tables = _tables(data, before, report)
    rows = Rows(before, answers or {}, report)
    for table in tables:
        if not table.of_presets:
            rows.add_table(table.records)
    built = {kind: build_hero(entry, before, report) for kind, entry in rows.entries.items()}
    after = Names((before.heroes | built).values())
    heroes = {kind: find_summoned(hero, before, after) for kind, hero in after.heroes.items()}
    if len(heroes) > MOST_HEROES:
        report.mistakes.append(Mistake("too-many-heroes", high=MOST_HEROES))
    retired = set(roster.retired)
    for kind, entry in rows.entries.items():
        if "status" in entry.values:
            (retired.add if entry.values["status"] == "retired" else retired.discard)(kind)
    check_together(rows.entries, heroes, retired, report)
    records = [record for table in tables if table.of_presets for record in table.records]
    drafts = read_presets(records, before, after, report)
    new, withdrawn = settle_presets(roster, _with_heroes(roster, heroes, retired), drafts, report)
    if report.mistakes or report.questions:
        mistakes = sorted(report.mistakes, key=_position)[:MOST_MISTAKES]
        raise BadTable(tuple(mistakes), tuple(report.questions))
    if not (rows.entries or drafts or answers):
        raise refused("no-rows")
    return Imported(new, tuple(withdrawn), tuple(dict.fromkeys(report.notes)))


def extra_heroes(roster: Roster) -> list[Hero]:
    """The shipped heroes that the rulebook lacks, unless the owner has renamed them."""
    shipped = shipped_roster()
    summoned = {hero.attack.summons for hero in roster.heroes.values() if hero.attack}
    return [
        hero
        for kind, hero in roster.heroes.items()
        if kind in shipped.heroes and kind not in shipped.rulebook and kind not in summoned
        if (hero.name, hero.ru.name) == (shipped.heroes[kind].name, shipped.heroes[kind].ru.name)
    ]


def retire_extras(roster: Roster) -> Imported:
    """Retire all of `extra_heroes`, and withdraw the presets that have them."""
    retired, report = {*roster.retired, *(hero.id for hero in extra_heroes(roster))}, Report()
    new = _with_heroes(roster, {**roster.heroes, **roster.retired}, retired)
    new, withdrawn = settle_presets(roster, new, {}, report)
    if report.mistakes:
        raise BadTable(tuple(report.mistakes), ())
    return Imported(new, tuple(withdrawn))


def _tables(data: bytes, names: Names, report: Report) -> list[Table]:
    tables: list[Table] = []
    for sheet in read_sheets(data):
        if tables and sheet.title in _HELP_TITLES:
            continue
        found = find_tables(sheet, names, report.notes)
        tables += found
        if sheet.hidden or (sheet.rows and not found):
            report.notes.append(Note("hidden" if sheet.hidden else "sheet", text=sheet.title))
    if not tables:
        raise refused("no-table")
    return tables


def _with_heroes(roster: Roster, heroes: Mapping[str, Hero], retired: set[str]) -> Roster:
    return replace(
        roster,
        heroes={kind: hero for kind, hero in heroes.items() if kind not in retired},
        retired={kind: hero for kind, hero in heroes.items() if kind in retired},
    )


def _position(mistake: Mistake) -> tuple[str, int, int, str]:
    """Reading order, sheet by sheet."""
    found = re.fullmatch(r"(.*!)?([A-Z]+)(\d+)", mistake.cell)
    return (found[1] or "", int(found[3]), len(found[2]), found[2]) if found else ("", 0, 0, "")
