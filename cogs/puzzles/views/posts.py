"""What everyone sees of a puzzle: the daily post, and a player's result. Neither spoils it."""

from collections.abc import Sequence
from datetime import date

from arena.puzzles.model import Score, end_of
from cogs.puzzles.routes import DailyPuzzle
from cogs.puzzles.views.puzzle import squares, title
from engine import Roster
from puzzles import Puzzle
from ui.i18n import Translator
from ui.message import GO, Button, Message
from ui.roster_notes import own_figures_note
from ui.text import countdown, lines, quoted
from ui.views.scenes import picture, practice_names, scene_of


def daily(
    words: Translator,
    puzzle: Puzzle,
    day: date,
    here: Roster,
    others: Sequence[tuple[str, Button]] = (),
) -> Message:
    """`others` are the other features' parts."""
    text = lines(
        title(words, puzzle, day),
        words(f"puzzle-goal.{puzzle.goal}"),
        "-# " + words("puzzle-post", deadline=countdown(end_of(day))),
        own_figures_note(words, puzzle.game, here),
    )
    board = picture(words, scene_of(words, practice_names(words), puzzle.game))
    text = "\n\n".join([text, *(part for part, _ in others)])
    return Message(text, [board], [[_solve(words), *(button for _, button in others)]])


def shared_score(words: Translator, name: str, puzzle: Puzzle, score: Score) -> Message:
    result = words(
        "puzzle-shared" if score.solved else "puzzle-shared.lost",
        name=quoted(name),
        tries=score.misses + 1,
        days=score.streak,
    )
    text = lines(title(words, puzzle, score.day), f"{squares(score)} {result}")
    return Message(text, rows=[[_solve(words)]])


def _solve(words: Translator) -> Button:
    return Button(words("button-daily-puzzle"), DailyPuzzle(), GO)
