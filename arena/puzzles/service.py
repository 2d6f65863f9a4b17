"""Solving puzzles: which one comes next, judging a try, and keeping the streak."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Final

from msgspec.structs import replace

from ai.plan import Step
from arena.matches.model import Place, Version
from arena.matches.refusals import Outdated
from arena.puzzles.model import Attempt, Progress, Score, day_of
from arena.puzzles.refusals import NoScoreToShare, NoSuchPuzzle
from arena.puzzles.store import PuzzleStore
from puzzles import Grade, Puzzle, Verdict, judge, puzzle_of_day

_WITHHELD_DAYS: Final = 60
"""The daily puzzles of this many coming days cannot be opened, so nobody can rehearse them."""


@dataclass
class PuzzleService:
    """A puzzle counts as the daily one on its day, by whichever button it was reached."""

    _store: PuzzleStore
    _puzzles: Sequence[Puzzle]
    _now: Callable[[], float]

    @property
    def today(self) -> date:
        return day_of(self._now())

    def of_day(self, day: date) -> Puzzle:
        return puzzle_of_day(self._puzzles, day)

    async def progress(self, user: int, number: int) -> Progress:
        today = self.today
        puzzle = next((each for each in self._released(today) if each.number == number), None)
        if puzzle is None:
            raise NoSuchPuzzle
        attempt, streak = await self._store.attempt(user, number), await self._store.streak(user)
        # A day counts once, even if an upgrade replaces its puzzle.
        if puzzle is self.of_day(today) and today not in (attempt.day, streak.last):
            attempt = Attempt(Version(attempt.version + 1), today)
        return Progress(puzzle, attempt, streak.on(today), today)

    async def another(self, user: int, grade: Grade, after: int) -> Progress:
        """The next unfinished puzzle of a grade, going back in time from number `after`."""
        earlier = self._released(self.today)[1:]
        start = next((n for n, each in enumerate(earlier, 1) if each.number == after), 0)
        numbers = [p.number for p in earlier[start:] + earlier[:start] if p.grade == grade]
        finished = await self._store.finished(user)
        number = next((each for each in numbers if each not in finished), numbers[0])
        progress = await self.progress(user, number)
        if progress.attempt.ending is None:
            return progress
        return await self._save(user, progress, lambda old: Attempt(old.version))

    async def try_turn(
        self, user: int, seen: Progress, turn: Sequence[Step]
    ) -> tuple[Progress, Verdict]:
        """The try is stored before its verdict is shown, so no failure makes it free."""
        if seen.attempt.ending:
            raise Outdated
        verdict = await asyncio.to_thread(judge, seen.task, turn)
        return await self._save(user, seen, lambda old: old.after(verdict)), verdict

    async def give_up(self, user: int, seen: Progress) -> Progress:
        if seen.attempt.ending:
            return seen
        return await self._save(user, seen, lambda old: replace(old, ending="shown"))

    async def claim_share(self, user: int, number: int, place: Place) -> Score | None:
        """The score to post, or None if it has been posted in this channel already."""
        async with self._store.transaction():
            attempt = await self._store.attempt(user, number)
            if attempt.score is None:
                raise NoScoreToShare
            if attempt.is_shared_in(place):
                return None
            shared = replace(attempt, shared_in=(*attempt.shared_in, (place.server, place.channel)))
            await self._store.save_attempt(user, number, shared)
        return attempt.score

    async def release_share(self, user: int, number: int, place: Place) -> None:
        async with self._store.transaction():
            attempt = await self._store.attempt(user, number)
            if attempt.is_shared_in(place):
                rest = tuple(
                    each for each in attempt.shared_in if each != (place.server, place.channel)
                )
                await self._store.save_attempt(user, number, replace(attempt, shared_in=rest))

    def _released(self, today: date) -> list[Puzzle]:
        """The puzzles that can be opened: today's, yesterday's and so on."""
        days = range(len(self._puzzles) - _WITHHELD_DAYS)
        return [self.of_day(today - timedelta(days=back)) for back in days]

    async def _save(
        self, user: int, seen: Progress, change: Callable[[Attempt], Attempt]
    ) -> Progress:
        async with self._store.transaction():
            old = await self.progress(user, seen.puzzle.number)
            if old.attempt.version != seen.attempt.version:
                raise Outdated
            new = old.with_attempt(change(old.attempt))
            await self._store.save_attempt(user, new.puzzle.number, new.attempt)
            if new.streak != old.streak:
                await self._store.save_streak(user, new.streak)
        return new
