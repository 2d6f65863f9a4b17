"""The file of puzzles, and the puzzle of the day.

The file's first line holds the heroes' figures, so an edited roster changes no puzzle. Each later
line is a puzzle. Players' attempts and buttons name a puzzle by its number, so a number is never
given to a second puzzle.
"""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Final

import msgspec

from engine.position import Position, Snapshot
from engine.roster_file import dump_heroes, parse_roster
from puzzles.prover import Goal
from puzzles.puzzle import Grade, Puzzle
from puzzles.turns import Turn

SHIPPED: Final = Path(__file__).with_name("puzzles.jsonl")
FIRST_DAY: Final = date(2027, 1, 1)
"""The day of the file's first puzzle."""


class _Line(msgspec.Struct, kw_only=True):
    # Without one, a puzzle has its place in the file.
    number: int = 0
    goal: Goal
    grade: Grade
    position: Position
    solution: Turn


def load_puzzles(path: Path = SHIPPED) -> tuple[Puzzle, ...]:
    """Every puzzle of a file that `save_puzzles` wrote; by default, the shipped ones."""
    heroes, *rest = path.read_text(encoding="utf-8").splitlines()
    roster = parse_roster(heroes)
    lines = (msgspec.json.decode(text, type=_Line) for text in rest)
    return tuple(
        Puzzle(
            line.number or n, line.goal, line.grade, line.position.to_game(roster), line.solution
        )
        for n, line in enumerate(lines, start=1)
    )


def save_puzzles(puzzles: Sequence[Puzzle], path: Path) -> None:
    """Write puzzles that share one roster."""
    lines = [dump_heroes(puzzles[0].game.roster)]
    for puzzle in puzzles:
        line = _Line(
            number=puzzle.number,
            goal=puzzle.goal,
            grade=puzzle.grade,
            position=Snapshot.of(puzzle.game).position,
            solution=puzzle.solution,
        )
        lines.append(msgspec.json.encode(line).decode())
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def puzzle_of_day(puzzles: Sequence[Puzzle], day: date) -> Puzzle:
    """The same for everybody. After the last puzzle, the first comes again."""
    return puzzles[(day - FIRST_DAY).days % len(puzzles)]
