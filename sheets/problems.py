"""What an import has to say, as data. `wording` puts it into words."""

from typing import Final, Literal

from msgspec import Struct

from engine import Refusal, Roster
from engine.roster import Hero
from sheets.limits import MIB, MOST_BYTES

NEW: Final = "+new"
SKIP: Final = "+skip"
"""The answers to a `Question` that are not a hero's id."""

FileProblem = Literal[
    "too-large", "unpacks-too-large", "too-many-sheets", "too-many-cells", "outside-limits",
    "too-costly", "xls", "ods", "json", "unreadable", "no-table", "no-rows",
]  # fmt: skip
CellProblem = Literal[
    "number", "percent", "block", "power", "range", "choice", "choices", "text", "id", "icon",
    "tiles", "date", "formula", "error", "shifted",
]  # fmt: skip
HeroProblem = Literal[
    "conflict", "two-heroes", "name-taken", "needs-name", "needs-hp", "needs-effect", "needs-power",
    "aim-and-area", "cannot-move", "summons", "summons-retired", "too-many-heroes", "no-fighter",
    "unknown-hero", "needs-preset", "bad-preset", "too-many-presets",
]  # fmt: skip
Problem = FileProblem | CellProblem | HeroProblem


class Mistake(Struct, frozen=True):
    """`cell` is "" for the whole file, and `hero` is the row's name as it was typed.

    `low` and `high` bound what was expected. `other` is the cell or the name that it clashes with.
    """

    problem: Problem
    cell: str = ""
    hero: str = ""
    column: str = ""
    found: str = ""
    low: int = 0
    high: int = 0
    other: str = ""
    cause: Refusal | None = None


class Question(Struct, frozen=True):
    """A name that is nearly a known hero's. The nearest candidate comes first."""

    name: str
    cell: str
    candidates: tuple[Hero, ...]


class BadTable(Refusal):
    """With questions and no mistakes, the same file can be read again with the answers."""

    mistakes: tuple[Mistake, ...]
    questions: tuple[Question, ...]


class Note(Struct, frozen=True):
    """A part of the table that was not used, or something that was assumed about a hero."""

    kind: Literal[
        "column", "row", "sheet", "hidden", "cell", "lost", "attack", "cases", "other-name"
    ]
    place: str = ""
    text: str = ""
    hero: Hero | None = None


class Withdrawn(Struct, frozen=True):
    preset: str
    cause: Refusal


class Imported(Struct, frozen=True):
    roster: Roster
    withdrawn: tuple[Withdrawn, ...] = ()
    notes: tuple[Note, ...] = ()


def refused(problem: FileProblem, cell: str = "", high: int = 0, low: int = 0) -> BadTable:
    return BadTable((Mistake(problem, cell, low=low, high=high),), ())


def too_large() -> BadTable:
    return refused("too-large", high=MOST_BYTES // MIB)
