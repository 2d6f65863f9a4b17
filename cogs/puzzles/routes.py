"""The routes of puzzles. A turn in one is made with the routes of the panel."""

from puzzles import Grade
from ui.routes import Number, Route, VersionField


class DailyPuzzle(Route, frozen=True, tag="puzzle"):
    """The puzzle of the day on which it is pressed."""


class AnotherPuzzle(Route, frozen=True, tag="more-puzzles"):
    grade: Grade
    after: Number


class ShowSolution(Route, frozen=True, tag="solution"):
    """Unless `sure`, it asks first when the streak is at stake."""

    number: Number
    version: VersionField
    sure: bool = False


class ShareScore(Route, frozen=True, tag="share-puzzle"):
    number: Number


class PostPuzzles(Route, frozen=True, tag="post-puzzles"):
    """Post the daily puzzle in the channel where this is pressed, or stop posting it."""

    here: bool
