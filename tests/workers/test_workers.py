import asyncio
import operator
import os
import sys
import time
from contextlib import closing
from functools import partial

import pytest

from workers import WorkerFailed, Workers


def workers(**limits):
    return closing(Workers(operator.call, **{"seconds": 60} | limits))


def test_one_process_serves_many_calls_and_a_print_is_no_answer():
    with workers() as pool:
        assert pool.call(partial(print, "noise")) is None
        assert pool.call(os.getpid) == pool.call(os.getpid) != os.getpid()
        assert pool.call(partial(bytes, 3_000_000)) == bytes(3_000_000)


def test_a_crash_fails_one_call():
    with workers() as pool:
        with pytest.raises(WorkerFailed, match="status 7"):
            pool.call(partial(os._exit, 7))
        assert pool.call(partial(abs, -1)) == 1


def test_a_hang_is_stopped():
    with workers(seconds=0.1) as pool, pytest.raises(WorkerFailed, match="out of time"):
        pool.call(partial(time.sleep, 600))
    assert not pool.processes


def test_a_process_that_cannot_start_fails_its_call(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    with workers() as pool, pytest.raises(WorkerFailed, match="could not start"):
        pool.call(os.getpid)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not cap memory")
def test_background_work_has_low_priority_and_memory_can_be_capped():
    with workers(background=True, megabytes=200) as pool:
        assert pool.call(partial(os.nice, 0)) == min(19, os.nice(0) + 10)
        with pytest.raises(MemoryError):
            pool.call(partial(bytearray, 300 << 20))


async def test_closing_stops_a_call_in_progress():
    with workers() as pool:
        await pool.run(os.getpid)
        [process] = pool.processes
        call = asyncio.ensure_future(pool.run(partial(time.sleep, 600)))
        while pool._idle:  # noqa: ASYNC110 (a thread takes the process)
            await asyncio.sleep(0.01)
    with pytest.raises(WorkerFailed):
        await call
    assert process.popen.poll() is not None


def test_a_process_ends_by_itself_when_the_bots_end_of_the_pipe_closes():
    with workers() as pool:
        pool.call(os.getpid)
        [process] = pool.processes
        process.popen.stdin.close()
        assert process.popen.wait() == 0
