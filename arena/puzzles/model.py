"""A player's progress in one puzzle, and their streak of daily puzzles. Days are UTC's."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from arena.matches.model import Place, Version
from engine.position import Snapshot
from puzzles import Puzzle, Verdict

TRIES: Final = 3
"""A daily puzzle keeps the streak if it is solved within this many tries."""

_DAY: Final = timedelta(days=1)


class Streak(Struct, frozen=True):
    """Daily puzzles solved on days in a row, up to `last`."""

    length: int = 0
    best: int = 0
    last: date | None = None

    def on(self, day: date) -> "Streak":
        """As of that day. It is 0 if a day has been missed."""
        return self if self.last and self.last >= day - _DAY else replace(self, length=0)

    def extended(self, day: date) -> "Streak":
        length = self.on(day).length + 1
        return Streak(length, max(length, self.best), day)


class Score(Struct, frozen=True):
    """How a daily puzzle went on its own day. Later tries do not change it."""

    day: date
    solved: bool
    misses: int
    streak: int


class Attempt(Struct, frozen=True, omit_defaults=True):
    # Goes up with each change. A button names the version that it was made for.
    version: Version = Version(0)
    # The day on which it was tried as the daily puzzle.
    day: date | None = None
    misses: int = 0
    # Where the second turn of a win-in-2 begins, once the first has been found.
    second_turn: Snapshot | None = None
    ending: Literal["solved", "shown"] | None = None
    score: Score | None = None
    # Each is a server and a channel. Release 0.2 stored the channel alone.
    shared_in: tuple[tuple[int, int] | int, ...] = ()

    def is_shared_in(self, place: Place) -> bool:
        return (place.server, place.channel) in self.shared_in or place.channel in self.shared_in

    def after(self, verdict: Verdict) -> "Attempt":
        if verdict.follow_up:
            return replace(self, second_turn=Snapshot.of(verdict.follow_up.game))
        if verdict.correct:
            return replace(self, ending="solved")
        return replace(self, misses=self.misses + 1)


class Progress(Struct, frozen=True):
    """One player and one puzzle, as of `today`."""

    puzzle: Puzzle
    attempt: Attempt
    streak: Streak
    today: date

    @property
    def is_daily(self) -> bool:
        return self.attempt.day == self.today

    @property
    def counts(self) -> bool:
        """Whether the streak still depends on it."""
        return self.is_daily and self.attempt.score is None

    @property
    def task(self) -> Puzzle:
        """What is to be solved now: the puzzle, or the win-in-1 that its first turn has left."""
        puzzle, position = self.puzzle, self.attempt.second_turn
        if position is None:
            return puzzle
        game = position.to_game(puzzle.game.roster)
        return replace(puzzle, goal="win-in-1", game=game, solution=())

    def with_attempt(self, attempt: Attempt) -> "Progress":
        """The next version, with the day's score and the streak if this decides them."""
        streak = self.streak
        if self.counts and (attempt.ending or attempt.misses >= TRIES):
            solved = attempt.ending == "solved"
            streak = streak.extended(self.today) if solved else replace(streak, length=0)
            score = Score(self.today, solved, attempt.misses, streak.length)
            attempt = replace(attempt, score=score)
        attempt = replace(attempt, version=Version(attempt.version + 1))
        return replace(self, attempt=attempt, streak=streak)


def day_of(moment: float) -> date:
    return datetime.fromtimestamp(moment, UTC).date()


def end_of(day: date) -> float:
    return datetime.combine(day + _DAY, time(), UTC).timestamp()
