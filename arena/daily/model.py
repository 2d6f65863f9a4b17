"""Tries, results and tables of the daily battle. Days are UTC's, and weeks begin on Monday."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from arena.jobs.model import Job
from arena.matches.model import MatchId, Seated
from arena.rosters.looks import with_heroes_of, with_looks_of
from engine import Game, Roster, Setup
from missions import DailyBattle, daily_score

KIND: Final = "daily"
ONE_DAY: Final = timedelta(days=1)
KEPT: Final = 14 * ONE_DAY
"""Battles and results are deleted at this age."""

_PRACTICE: Final = " practice"


class PrepareBattle(Job, frozen=True, tag="prepare-battle"):
    pass


class TryTag(Struct, frozen=True):
    """A match's tag: its day, and whether it was started as the scored try."""

    day: date
    scored: bool

    def __str__(self) -> str:
        return self.day.isoformat() + ("" if self.scored else _PRACTICE)

    @classmethod
    def of(cls, match: Seated) -> "TryTag":
        assert match.private
        tag = match.private.tag
        return cls(date.fromisoformat(tag.removesuffix(_PRACTICE)), not tag.endswith(_PRACTICE))


class DayResult(Struct, frozen=True):
    """The points are stored, so that a new formula changes no old result. A loss has 0."""

    points: int
    turns: int
    hp: int


class FirstTry(Struct, frozen=True):
    """Where a player stands with one day's scored try."""

    used: bool = False
    running: MatchId | None = None
    # There is none for a try that outlasted its day, or that its player has had erased.
    result: DayResult | None = None


class TableRow(Struct, frozen=True):
    """One player's shared results over some days, added up."""

    user: int
    name: str
    total: DayResult
    days: int
    rank: int = 0


class Tables(Struct, frozen=True):
    """A server's table of one day, and of the week that the day is in."""

    day: date
    of_day: list[TableRow]
    of_week: list[TableRow]


def week_of(day: date) -> tuple[date, date]:
    monday = day - day.weekday() * ONE_DAY
    return monday, monday + 6 * ONE_DAY


def ranked(rows: Sequence[TableRow]) -> list[TableRow]:
    """Equal points share a rank, and the next rank is skipped: 1, 1, 3."""
    ranks: dict[int, int] = {}
    ordered = sorted(rows, key=lambda row: (-row.total.points, row.name.casefold(), row.user))
    return [
        replace(row, rank=ranks.setdefault(row.total.points, position))
        for position, row in enumerate(ordered, 1)
    ]


def setup_of(battle: DailyBattle, looks: Roster) -> tuple[Setup, Roster]:
    """The battle's own figures, under the names and portraits of `looks`."""
    roster = with_looks_of(battle.roster, looks)
    return with_heroes_of(battle.setup, roster), roster


def result_of(end: Game) -> DayResult:
    score = daily_score(end)
    return DayResult(score.points, score.turns, score.hp)
