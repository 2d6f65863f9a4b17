"""Rosters as spreadsheets: export, import, and the differences between two rosters."""

from sheets import wording
from sheets.comparing import (
    Difference,
    HeroAdded,
    HeroChanged,
    HeroRetired,
    HeroReturned,
    PresetChanged,
    changed_heroes,
    differences,
)
from sheets.exporting import write_csv, write_xlsx
from sheets.importing import extra_heroes, import_table, retire_extras
from sheets.limits import MOST_BYTES
from sheets.problems import (
    NEW,
    SKIP,
    BadTable,
    Imported,
    Mistake,
    Note,
    Question,
    Withdrawn,
    too_large,
)
from sheets.reader import TableReader

__all__ = [
    "MOST_BYTES", "NEW", "SKIP", "BadTable", "Difference", "HeroAdded", "HeroChanged",
    "HeroRetired", "HeroReturned", "Imported", "Mistake", "Note", "PresetChanged", "Question",
    "TableReader", "Withdrawn", "changed_heroes", "differences", "extra_heroes", "import_table",
    "retire_extras", "too_large", "wording", "write_csv", "write_xlsx",
]  # fmt: skip
