import asyncio
from unittest import mock

import pytest

from ai.review import review_turns


@pytest.fixture
def slices():
    """The turns of each slice that was reviewed. One waits while `gate` is held."""

    class Slices(list):
        gate = asyncio.Semaphore(1000)
        env = None

    seen = Slices()

    async def run(_, work):
        if seen.gate.locked():
            await seen.env.external_wait(seen.gate.acquire(), reason="a slow review")
        else:
            await seen.gate.acquire()
        reviewed = review_turns(*work.args, budget=10)
        seen.append([turn.number for turn in reviewed])
        return reviewed

    with mock.patch("arena.matches.computer.Computer._run", run):
        yield seen
