"""Streaks and scores, as plain values."""

from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from arena.puzzles.model import Attempt, Progress, Score, Streak, day_of, end_of
from puzzles import load_puzzles

DAY = date(2027, 3, 1)
YESTERDAY = DAY - timedelta(1)
FRESH = Progress(load_puzzles()[0], Attempt(day=DAY), Streak(4, 6, YESTERDAY), DAY)


def after(progress, **changes):
    return progress.with_attempt(replace(progress.attempt, **changes))


def test_a_day_ends_at_midnight_utc():
    assert end_of(DAY) % 86400 == 0
    assert (day_of(end_of(YESTERDAY) - 1), day_of(end_of(YESTERDAY))) == (YESTERDAY, DAY)


@pytest.mark.parametrize(("gap", "length", "best"), [(1, 7, 7), (2, 1, 6), (400, 1, 6)])
def test_a_streak_grows_only_from_the_day_before(gap, length, best):
    assert Streak(6, 6, DAY - timedelta(gap)).extended(DAY) == Streak(length, best, DAY)


def test_the_third_try_still_counts():
    solved = after(after(FRESH, misses=2), ending="solved")
    assert solved.attempt.score == Score(DAY, solved=True, misses=2, streak=5)
    assert solved.streak == Streak(5, 6, DAY)


@pytest.mark.parametrize("loss", [{"misses": 3}, {"ending": "shown"}])
def test_a_lost_day_ends_the_streak_and_solving_it_later_changes_nothing(loss):
    lost = after(FRESH, **loss)
    assert not lost.attempt.score.solved and (lost.streak.length, lost.streak.best) == (0, 6)
    later = after(lost, ending="solved")
    assert (later.attempt.score, later.streak) == (lost.attempt.score, lost.streak)


@pytest.mark.parametrize("day", [None, YESTERDAY])
@pytest.mark.parametrize("change", [{"misses": 3}, {"ending": "shown"}, {"ending": "solved"}])
def test_any_other_puzzle_leaves_the_streak_alone(day, change):
    other = after(replace(FRESH, attempt=Attempt(day=day)), **change)
    assert (other.attempt.score, other.streak) == (None, FRESH.streak)
