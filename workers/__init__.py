"""Worker processes, for work that needs another core or that may crash or hang.

`ProcessPoolExecutor` cannot stop one call that hangs, and each of its processes would import the
whole bot again, at twice the memory.
"""

import asyncio
import contextlib
import os
import pickle
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from math import inf
from time import monotonic
from typing import Any, Final, Generic, TypeVar, cast

Request = TypeVar("Request")
Answer = TypeVar("Answer")

_START_SECONDS: Final = 60
_WATCH_SECONDS: Final = 0.25


class WorkerFailed(Exception):
    """The process could not start, died or ran out of time. The next call starts another."""


class Workers(Generic[Request, Answer]):
    """Up to `count` processes that run `function`. Each starts when it is first needed.

    The function, requests and answers are pickled. What the function raises is raised here.
    A call may take `seconds`, not counting its wait in the queue or the start of its process.
    `background` lowers the priority. `megabytes` caps the memory, where the system can.
    """

    def __init__(
        self,
        function: Callable[[Request], Answer],
        *,
        seconds: float,
        count: int = 1,
        background: bool = False,
        megabytes: int | None = None,
    ) -> None:
        self._setup = function, seconds, background, megabytes
        self._seconds = seconds
        # A thread only waits on its process's pipe.
        self._threads = ThreadPoolExecutor(count, "worker")
        self._idle: list[_Process] = []
        self.processes: set[_Process] = set()
        self._stop_all = weakref.finalize(self, _stop_all, self.processes)

    async def run(self, request: Request) -> Answer:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._call, request)

    def call(self, request: Request) -> Answer:
        """The same as `run`, for a caller that is not on the event loop."""
        return self._threads.submit(self._call, request).result()

    def close(self) -> None:
        """Stop the processes, even in the middle of a call."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._stop_all()

    def _call(self, request: Request) -> Answer:
        data, process = pickle.dumps(request), None
        try:
            with contextlib.suppress(IndexError):
                process = self._idle.pop()
            if process is None:
                self.processes.add(process := _Process())
                if not self._stop_all.alive:
                    raise EOFError
                process.ask(pickle.dumps(self._setup), _START_SECONDS)
            answer, traceback = process.ask(data, self._seconds)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
            if process is None:
                raise WorkerFailed(f"could not start ({error})") from error
            self.processes.discard(process)
            raise WorkerFailed(process.stop()) from None
        self._idle.append(process)
        if traceback:
            raise answer from RuntimeError(f"in the worker process:\n{traceback}")
        return cast("Answer", answer)


class _Process:
    """The bot's end of one process's pipes, with a thread that kills it when a call is late."""

    def __init__(self) -> None:
        self.popen = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
        self._deadline = inf
        self._stopped = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def ask(self, request: bytes, seconds: float) -> Any:
        assert self.popen.stdin and self.popen.stdout
        self._deadline = monotonic() + seconds
        self.popen.stdin.write(request)
        self.popen.stdin.flush()
        answer = pickle.load(self.popen.stdout)
        self._deadline = inf
        return answer

    def stop(self) -> str:
        """Returns how it ended."""
        late = monotonic() > self._deadline
        self._stopped.set()
        with contextlib.suppress(OSError), self.popen:
            self.popen.kill()
        return "ran out of time" if late else f"ended with status {self.popen.wait()}"

    def _watch(self) -> None:
        while not self._stopped.wait(_WATCH_SECONDS):
            if monotonic() > self._deadline:
                self.popen.kill()


def _stop_all(processes: set[_Process]) -> None:
    for process in list(processes):
        process.stop()
