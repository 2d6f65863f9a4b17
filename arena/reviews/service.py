"""Reviewing finished matches in the background, a few turns at a time."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from arena.jobs.model import Due, Job
from arena.jobs.store import JobStore
from arena.matches.computer import Computer
from arena.matches.history import PlayedTurn, turns_of
from arena.matches.model import Match
from arena.matches.refusals import LogDamaged, MatchDamaged, NoMatch
from arena.matches.service import MatchService
from arena.reviews.model import Review
from arena.reviews.refusals import NothingToReview
from arena.reviews.store import ReviewStore
from engine.events import TurnEnded

log = logging.getLogger(__name__)

SLICE: Final = 5
"""Turns reviewed in one go. The computer's own turns wait for at most one slice."""


class MakeReview(Job, frozen=True, tag="make-review"):
    match_id: int


@dataclass
class ReviewService:
    _store: ReviewStore
    _jobs: JobStore
    _matches: MatchService
    _computer: Computer
    _now: Callable[[], float]

    async def get(self, match_id: int) -> Review | None:
        return await self._store.get(match_id)

    async def request(self, match: Match) -> Review:
        """Have a finished match reviewed. However many ask, it is done once."""
        assert not match.running, "a review would advise its players"
        turns = await self.turns(match)
        if not any(isinstance(event, TurnEnded) for turn in turns for event in turn.events):
            raise NothingToReview
        async with self._store.transaction():
            if await self._store.add(match.id, len(turns)):
                job = MakeReview(match.id)
                await self._jobs.schedule(Due(job, self._now(), match.server))
        return Review((), len(turns))

    async def advance(self, job: MakeReview) -> Due | None:
        """Review and store one more slice, so that a restart loses no more than that."""
        review = await self.get(job.match_id)
        if review is None or review.whole:
            return None
        try:
            match = await self._matches.get(job.match_id)
            turns = (await self.turns(match))[len(review.turns) :][:SLICE]
        except (NoMatch, MatchDamaged, LogDamaged):
            log.warning("match %d: it cannot be read, so its review is dropped", job.match_id)
            await self._store.delete(job.match_id)
            return None
        review = Review((*review.turns, *await self._computer.review(turns)), review.total)
        await self._store.extend(match.id, review)
        return None if review.whole else Due(job, self._now(), match.server)

    async def turns(self, match: Match) -> list[PlayedTurn]:
        history = await self._matches.history(match)
        return await asyncio.to_thread(turns_of, history.opening, history.events)
