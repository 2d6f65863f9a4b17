"""Puzzles, each proved against every reply and every fall of the dice.

>>> puzzle = load_puzzles()[0]
>>> judge(puzzle, puzzle.solution).correct
True
>>> judge(puzzle, []).correct
False
"""

from puzzles.collection import load_puzzles, puzzle_of_day
from puzzles.prover import GOALS, Failure, Goal
from puzzles.puzzle import GRADES, Grade, Puzzle, Verdict, judge
from puzzles.turns import Play

__all__ = [
    "GOALS",
    "GRADES",
    "Failure",
    "Goal",
    "Grade",
    "Play",
    "Puzzle",
    "Verdict",
    "judge",
    "load_puzzles",
    "puzzle_of_day",
]
