"""A puzzle as its solver sees it: the task, the verdict on a try, and the solution."""

from datetime import date

from arena.matches.history import PlayedTurn
from arena.puzzles.model import TRIES, Progress, Score, end_of
from cogs.puzzles.routes import AnotherPuzzle, DailyPuzzle, ShareScore, ShowSolution
from engine.events import Attacked, Blocked, Faced, Moved
from puzzles import GRADES, Play, Puzzle, Verdict, judge
from puzzles.prover import certain_wins
from ui.i18n import Translator
from ui.message import DANGER, GO, MAIN, Attachment, Button, Message, Row
from ui.routes.turns import PickUnit, Practice
from ui.text import countdown, lines
from ui.views.narration import tell_unrolled, within_limit
from ui.views.panel import Stage, unit_buttons
from ui.views.scenes import picture, practice_names, scene_of, turn_scene


def title(words: Translator, puzzle: Puzzle, day: date | None) -> str:
    """With a `day`, as that day's puzzle."""
    return words(
        "puzzle-title.daily" if day else "puzzle-title",
        number=str(puzzle.number),
        day=day.isoformat() if day else "",
        grade=words(f"puzzle-grade.{puzzle.grade}"),
    )


def squares(score: Score) -> str:
    """A square for each try: wrong, right or unused."""
    used = "🟥" * score.misses + ("🟩" if score.solved else "")
    return used.ljust(TRIES, "⬜")


class PuzzleView:
    def __init__(self, words: Translator, progress: Progress) -> None:
        self._words = words
        self._progress = progress
        self._attempt = progress.attempt
        self._number = progress.puzzle.number
        self._ref = Practice("puzzle", self._number).ref
        self._title = title(words, progress.puzzle, progress.today if progress.is_daily else None)
        self._names = practice_names(words)
        solution = ShowSolution(self._number, self._attempt.version)
        self._solution = Button(words("button-solution"), solution)
        share = Button(words("button-share"), ShareScore(self._number), GO)
        self._share = [share] if self._attempt.score else []

    def stage(self) -> Stage:
        scene = scene_of(self._words, self._names, self._progress.task.game)
        heading = lines(self._title, self._task())
        return Stage(scene, self._ref, self._attempt.version, heading)

    def question(self) -> Message:
        words, ending = self._words, self._attempt.ending
        if ending is None:
            text = lines(self._title, self._task(), words("puzzle-choose"), self._standing())
            return Message(text, [picture(words, self.stage().scene)], self._playing_rows())
        puzzle = self._progress.puzzle
        goal = words(f"puzzle-goal.{puzzle.goal}")
        text = lines(self._title, goal, words(f"puzzle-ended.{ending}"), self._standing())
        board = picture(words, scene_of(words, self._names, puzzle.game))
        return Message(text, [board], [[*self._share, self._solution], self._other_puzzles()])

    def answer(self, verdict: Verdict) -> Message:
        """The try and its reply. Make the view with the progress after the try."""
        words, reply = self._words, verdict.reply
        story = self._story(verdict.tried, reply)
        if reply and verdict.follow_up:
            scene = scene_of(words, self._names, reply.after, reply.before, reply.events)
            key = "puzzle-right.helpless" if reply.before.must_wait() else "puzzle-right.first"
            text = lines(self._title, story, words(key), self._task())
            return Message(text, [picture(words, scene)], self._playing_rows())
        if verdict.correct:
            won = verdict.tried.won or self._progress.puzzle.goal != "survive"
            said = words("puzzle-right" if won else "puzzle-right.survived")
            rows = [self._share, self._other_puzzles()]
        else:
            said = self._refutation(verdict)
            again = Button(words("button-again"), PickUnit(self._ref), MAIN)
            rows = [[again, self._solution, *self._share]]
        text = lines(self._title, story, said, self._standing())
        shown = reply if reply and _does_something(reply) else verdict.tried
        return Message(text, [self._board(shown)], rows)

    def ask_to_give_up(self) -> Message:
        words = self._words
        sure = ShowSolution(self._number, self._attempt.version, sure=True)
        buttons = [
            Button(words("button-solution.sure"), sure, DANGER),
            Button(words("button-back"), PickUnit(self._ref)),
        ]
        return Message(lines(self._title, words("puzzle-give-up")), rows=[buttons])

    def solution(self) -> Message:
        """From where the player stands. It searches, so call it off the event loop."""
        words, puzzle, task = self._words, self._progress.puzzle, self._progress.task
        verdict = judge(task, task.solution or next(certain_wins(task.game)))
        last = verdict.follow_up
        finish = judge(last, last.solution).tried if last else None
        text = lines(
            self._title,
            words(f"puzzle-goal.{puzzle.goal}"),
            words("puzzle-solution.second" if self._attempt.second_turn else "puzzle-solution"),
            self._story(verdict.tried, verdict.reply, finish),
            self._standing(),
        )
        rows = [self._share, self._other_puzzles()]
        return within_limit(Message(text, [self._board(verdict.tried)], rows))

    def _task(self) -> str:
        goal = "second" if self._attempt.second_turn else self._progress.puzzle.goal
        return self._words(f"puzzle-goal.{goal}")

    def _standing(self) -> str:
        """The tries and the streak, which only the daily puzzle has."""
        words, progress, score = self._words, self._progress, self._attempt.score
        if not progress.is_daily:
            return "-# " + words("puzzle-standing.practice")
        facts = {"days": progress.streak.length, "best": progress.streak.best}
        deadline = countdown(end_of(progress.today))
        if score is None:
            left = TRIES - self._attempt.misses
            return words("puzzle-standing", left=left, deadline=deadline, **facts)
        key = "puzzle-standing.won" if score.solved else "puzzle-standing.lost"
        return f"{squares(score)} {words(key, deadline=deadline, **facts)}"

    def _refutation(self, verdict: Verdict) -> str:
        assert verdict.failure
        key = verdict.failure.replace("_", "-")
        if verdict.reply and verdict.failure != "escapes":
            key += "-after"
        elif verdict.reply and not _does_something(verdict.reply):
            key = "too-slow"
        said = self._words(f"puzzle-wrong.{key}")
        blocked = any(isinstance(event, Blocked) for event in verdict.tried.events)
        if blocked and verdict.failure not in ("blocked", "no_win"):
            return f"{said} {self._words('puzzle-wrong.dice')}"
        return said

    def _story(self, *plays: Play | None) -> str:
        turns = (_as_turn(play) for play in plays if play)
        return lines(*(tell_unrolled(self._words, turn) for turn in turns))

    def _board(self, play: Play) -> Attachment:
        scene = turn_scene(self._words, self._names, self._progress.puzzle.game, _as_turn(play))
        return picture(self._words, scene)

    def _playing_rows(self) -> list[Row]:
        game, version = self._progress.task.game, self._attempt.version
        units = unit_buttons(self._words, game, self._ref, version)
        return [*units, [self._solution, *self._other_puzzles()]]

    def _other_puzzles(self) -> list[Button]:
        words = self._words
        buttons = [
            Button(words(f"button-puzzle.{grade}"), AnotherPuzzle(grade, self._number))
            for grade in GRADES
        ]
        if not self._progress.is_daily:
            buttons.append(Button(words("button-daily-puzzle"), DailyPuzzle()))
        return buttons


def _as_turn(play: Play) -> PlayedTurn:
    return PlayedTurn(play.before, play.events, play.after)


def _does_something(play: Play) -> bool:
    return any(isinstance(event, Moved | Attacked | Faced) for event in play.events)
