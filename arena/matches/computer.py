"""The computer's seat: it thinks in worker processes, and plays through the arena like anyone."""

import asyncio
import logging
import operator
import os
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial
from typing import Final, TypeVar, cast

import ai
from ai.review import TurnReview, review_turns
from arena.matches.history import PlayedTurn
from arena.matches.model import Match
from arena.matches.service import MatchService
from engine import Attack
from engine.events import Blocked
from workers import WorkerFailed, Workers

log = logging.getLogger(__name__)

T = TypeVar("T")

_HURRIED_POSITIONS: Final = 200
_MOST_SECONDS: Final = 120


class Computer:
    def __init__(self, matches: MatchService) -> None:
        self._matches = matches
        # One core is left for people's matches.
        count = max(1, min(4, (os.cpu_count() or 1) - 1))
        self._workers: Workers[Callable[[], object], object] = Workers(
            operator.call, seconds=_MOST_SECONDS, count=count, background=True
        )
        self._reviewing = asyncio.Lock()
        # Private matches queue here, so that a public one waits for one search at most.
        self._private = asyncio.Semaphore(count)

    async def play_turn(self, match: Match, *, hurried: bool = False) -> Match:
        """Play from wherever the turn stands to its end. In a hurry it searches less."""
        number, budget = match.game.number, _HURRIED_POSITIONS if hurried else None
        while match.running and (level := match.mover.level) and match.game.number == number:
            actions = (await self.think(match, level, budget)).actions
            # A plan counts on its blow landing, so the rest of it waits for the dice.
            blow = next((n for n, a in enumerate(actions, 1) if type(a) is Attack), len(actions))
            match = await self._matches.act(match, match.mover.id, actions[:blow])
            blocked = any(isinstance(event, Blocked) for event in match.this_turn)
            if actions[blow:] and match.this_turn and not blocked:
                match = await self._matches.act(match, match.mover.id, actions[blow:])
        return match

    async def think(self, match: Match, level: ai.Level, budget: int | None = None) -> ai.Plan:
        """A worker gets the position alone, and never the dice."""
        work = partial(ai.think, match.game, level, match.computer_seed, budget)
        async with self._private if match.private else nullcontext():
            return await self._run(work)

    async def review(self, turns: Sequence[PlayedTurn]) -> list[TurnReview]:
        """Review turns in a row. Reviews queue here, so the workers hold only one at a time."""
        work = partial(review_turns, turns[0].before, [turn.events for turn in turns])
        async with self._reviewing:
            return await self._run(work)

    async def chance_after(self, turn: PlayedTurn) -> float:
        """What a turn leaves its player, on average over the dice, as a review would judge it."""
        [reviewed] = await self._run(partial(review_turns, turn.before, [turn.events]))
        return reviewed.after_choice

    def close(self) -> None:
        """Stop the workers, even in the middle of a search."""
        self._workers.close()

    async def _run(self, work: Callable[[], T]) -> T:
        try:
            return cast("T", await self._workers.run(work))
        except WorkerFailed as failure:
            log.warning("the computer's process %s; trying once more", failure)
            return cast("T", await self._workers.run(work))
