"""The computer's seat: it thinks in worker processes, and plays through the arena like anyone."""

import asyncio
import contextlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from multiprocessing.connection import Connection
from typing import Final, TypeVar

import ai
from ai.review import TurnReview, review_turns
from arena.matches.history import PlayedTurn
from arena.matches.model import Match
from arena.matches.service import MatchService
from engine import Attack
from engine.events import Blocked

T = TypeVar("T")

_HURRIED_POSITIONS: Final = 200


class Computer:
    def __init__(self, matches: MatchService) -> None:
        self._matches = matches
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline: tuple[Connection, ...] = ()
        self._reviewing = asyncio.Lock()

    async def play_turn(self, match: Match, *, hurried: bool = False) -> Match:
        """Play from wherever the turn stands to its end. In a hurry it searches less."""
        number, budget = match.game.number, _HURRIED_POSITIONS if hurried else None
        while match.terms.level and match.computer_to_play and match.game.number == number:
            actions = (await self.think(match, match.terms.level, budget)).actions
            # A plan counts on its blow landing, so the rest of it waits for the dice.
            blow = next((n for n, a in enumerate(actions, 1) if type(a) is Attack), len(actions))
            match = await self._matches.act(match, match.mover.id, actions[:blow])
            blocked = any(isinstance(event, Blocked) for event in match.this_turn)
            if actions[blow:] and match.this_turn and not blocked:
                match = await self._matches.act(match, match.mover.id, actions[blow:])
        return match

    async def think(self, match: Match, level: ai.Level, budget: int | None = None) -> ai.Plan:
        """A worker gets the position alone, and never the dice."""
        seed = int(match.started) + match.id * 1000 + match.version
        return await self._run(partial(ai.think, match.game, level, seed, budget))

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
        """Stop the workers, even in mid-thought. The next thought starts new ones."""
        if self._pool:
            self._pool.shutdown(wait=False)
        for end in self._lifeline:
            end.close()
        self._pool, self._lifeline = None, ()

    async def _run(self, work: Callable[[], T]) -> T:
        loop = asyncio.get_running_loop()
        pool = self._pool or self._start()
        try:
            return await loop.run_in_executor(pool, work)
        except BrokenExecutor:
            if pool is self._pool:
                self.close()
            return await loop.run_in_executor(self._pool or self._start(), work)

    def _start(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        self._lifeline = context.Pipe(duplex=False)
        # One core is left for people's matches.
        workers = max(1, min(4, (os.cpu_count() or 1) - 1))
        self._pool = ProcessPoolExecutor(workers, context, _become_worker, (self._lifeline[0],))
        return self._pool


def _become_worker(lifeline: Connection) -> None:
    """Yield the CPU to the bot, and exit when it closes the pipe or is killed."""

    def exit_when_cut() -> None:
        with contextlib.suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=exit_when_cut, daemon=True).start()
