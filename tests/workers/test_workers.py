import asyncio
import operator
import os
import sys
import time
from functools import partial

import pytest

from workers import WorkerFailed, Workers

FOR_EVER = partial(time.sleep, 600)


@pytest.fixture
async def start():
    pools = []

    def start(**limits):
        pools.append(Workers(operator.call, **{"seconds": 60} | limits))
        return pools[-1]

    yield start
    for pool in pools:
        pool.close()
        await pool.wait_closed()


async def test_one_process_serves_many_calls_and_a_print_is_no_answer(start):
    pool = start(count=2)
    assert await pool.run(partial(print, "noise")) is None
    assert await pool.run(os.getpid) == await pool.run(os.getpid) != os.getpid()
    assert await pool.run(partial(bytes, 3_000_000)) == bytes(3_000_000)


async def test_calls_that_come_together_share_no_more_processes_than_allowed(start):
    pool = start(count=2)
    assert len(set(await asyncio.gather(*(pool.run(os.getpid) for _ in range(6))))) == 2


async def test_a_crash_fails_one_call_and_not_the_one_that_waits(start):
    pool = start()
    calls = pool.run(partial(os._exit, 7)), pool.run(partial(abs, -1))
    crash, answer = await asyncio.gather(*calls, return_exceptions=True)
    assert (type(crash), str(crash), answer) == (WorkerFailed, "ended with status 7", 1)


async def test_a_hang_is_stopped(start):
    pool = start(seconds=0.1)
    with pytest.raises(WorkerFailed, match="out of time"):
        await pool.run(FOR_EVER)
    assert pool.processes[0].ended.is_set()


async def test_a_process_that_cannot_start_fails_its_call(start, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    with pytest.raises(WorkerFailed, match="could not start"):
        await start().run(os.getpid)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not cap memory")
async def test_background_work_has_low_priority_and_memory_can_be_capped(start):
    pool = start(background=True, megabytes=200)
    assert await pool.run(partial(os.nice, 0)) == min(19, os.nice(0) + 10)
    with pytest.raises(MemoryError):
        await pool.run(partial(bytearray, 300 << 20))


async def test_closing_stops_a_call_in_progress_and_starts_no_more(start):
    pool = start()
    await pool.run(os.getpid)
    calls = asyncio.gather(pool.run(FOR_EVER), pool.run(FOR_EVER), return_exceptions=True)
    await asyncio.sleep(0)
    pool.close()
    assert list(map(str, await calls)) == ["ended with status -9", "was stopped"]


async def test_a_process_ends_by_itself_when_the_bots_end_of_the_pipe_closes(start):
    pool = start()
    await pool.run(os.getpid)
    [process] = pool.processes
    process.requests.close()
    await process.ended.wait()
    assert process.transport.get_returncode() == 0
