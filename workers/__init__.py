"""Worker processes, for work that needs another core or that may crash or hang.

`ProcessPoolExecutor` cannot stop one call that hangs, and each of its processes would import the
whole bot again. It also talks through threads, which a busy event loop starves.
"""

import asyncio
import os
import pickle
import struct
import sys
from collections import deque
from collections.abc import Callable
from typing import Final, Generic, TypeVar, cast

Request = TypeVar("Request")
Answer = TypeVar("Answer")

_START_SECONDS: Final = 60
LENGTH: Final = struct.Struct(">Q")
"""It goes before each answer."""


class WorkerFailed(Exception):
    """The process could not start, died or ran out of time. The next call starts another."""


class Workers(Generic[Request, Answer]):
    """Up to `count` processes that run `function`. Each starts when it is first needed.

    The function, requests and answers are pickled. What the function raises is raised here.
    A call may take `seconds`, not counting its wait in the queue or the start of its process.
    A process is sent up to `pipeline` calls ahead of its answers, and they all fail if it does.
    `background` lowers the priority. `megabytes` caps the memory, where the system can.
    """

    def __init__(
        self,
        function: Callable[[Request], Answer],
        *,
        seconds: float,
        count: int = 1,
        pipeline: int = 1,
        background: bool = False,
        megabytes: int | None = None,
    ) -> None:
        self.processes: list[_Process] = []
        self._setup = function, seconds, background, megabytes
        self._seconds, self._count = seconds, count
        self._room = asyncio.Semaphore(count * pipeline)
        self._choosing = asyncio.Lock()
        self._closed = False

    async def run(self, request: Request) -> Answer:
        async with self._room:
            async with self._choosing:
                process = await self._least_busy()
            answer, traceback = pickle.loads(await process.ask(request, self._seconds))
        if traceback:
            raise answer from RuntimeError(f"in the worker process:\n{traceback}")
        return cast("Answer", answer)

    def close(self) -> None:
        """Kill the processes, even in the middle of a call."""
        self._closed = True
        for process in self.processes:
            process.transport.close()

    async def wait_closed(self) -> None:
        for process in self.processes:
            await process.ended.wait()

    async def _least_busy(self) -> "_Process":
        if self._closed:
            raise WorkerFailed("was stopped")
        self.processes = [each for each in self.processes if not each.requests.is_closing()]
        if len(self.processes) < self._count and all(each.calls for each in self.processes):
            try:
                _, process = await asyncio.get_running_loop().subprocess_exec(
                    _Process,
                    *(sys.executable, "-P", "-m", __name__),
                    stderr=None,
                    env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
                )
            except OSError as error:
                raise WorkerFailed(f"could not start ({error})") from error
            self.processes.append(process)
            # Nobody waits for this answer. If the start fails, the call behind it does too.
            process.ask(self._setup, _START_SECONDS).cancel()
            if self._closed:
                self.close()
            return process
        return min(self.processes, key=lambda each: len(each.calls))


class _Process(asyncio.SubprocessProtocol):
    """The bot's end of one process's pipes. Answers come in the order of the requests."""

    def __init__(self) -> None:
        self.calls: deque[tuple[asyncio.Future[bytes], float]] = deque()
        self.ended = asyncio.Event()
        self._received = bytearray()
        self._timer: asyncio.TimerHandle | None = None
        self._late = False

    def ask(self, request: object, seconds: float) -> asyncio.Future[bytes]:
        if self.requests.is_closing():
            raise WorkerFailed("was stopped")
        data = pickle.dumps(request)
        answer: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        self.requests.write(data)
        self.calls.append((answer, seconds))
        if len(self.calls) == 1:
            self._time_first_call()
        return answer

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast("asyncio.SubprocessTransport", transport)
        self.requests = cast("asyncio.WriteTransport", self.transport.get_pipe_transport(0))

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        self._received += data
        while self.calls and len(self._received) >= LENGTH.size:
            end = LENGTH.size + LENGTH.unpack_from(self._received)[0]
            if len(self._received) < end:
                break
            answer, _ = self.calls.popleft()
            if not answer.cancelled():
                answer.set_result(bytes(self._received[LENGTH.size : end]))
            del self._received[:end]
            self._time_first_call()

    def process_exited(self) -> None:
        status = self.transport.get_returncode()
        failure = WorkerFailed("ran out of time" if self._late else f"ended with status {status}")
        while self.calls:
            if not (answer := self.calls.popleft()[0]).cancelled():
                answer.set_exception(failure)
        self._time_first_call()
        self.transport.close()
        self.ended.set()

    def _time_first_call(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self.calls:
            self._timer = asyncio.get_running_loop().call_later(self.calls[0][1], self._give_up)

    def _give_up(self) -> None:
        self._late = True
        self.transport.close()
