"""A process that only draws, so that pictures use a second core and never the bot's interpreter.

It is not a `ProcessPoolExecutor`: that would import the whole bot again, at twice the memory.
"""

import asyncio
import contextlib
import logging
import os
import pickle
import struct
import sys
from collections import deque
from typing import Final

from render.pictures import Picture
from render.renderer import Renderer

log = logging.getLogger(__name__)

_RESTART_SECONDS: Final = 10
_LENGTH: Final = struct.Struct(">I")
"""It goes before each picture and each answer. An empty answer means that drawing failed."""


class Worker:
    """The bot's end of the pipes. Answers come in the order of the requests."""

    def __init__(self) -> None:
        self._requests: asyncio.StreamWriter | None = None
        self._answers: deque[asyncio.Future[bytes]] = deque()

    async def keep_running(self) -> None:
        """Start the process, and again whenever it dies. Cancel this to stop it."""
        while True:
            try:
                status = await self._run_once()
            except OSError as error:
                log.warning("the drawing process could not start: %s", error)
            else:
                log.warning("the drawing process ended with status %d", status)
            await asyncio.sleep(_RESTART_SECONDS)

    async def draw(self, picture: Picture) -> bytes:
        """Empty if the process is not running, or could not draw it."""
        if self._requests is None or self._requests.is_closing():
            return b""
        self._requests.write(_framed(pickle.dumps(picture)))
        answer: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        self._answers.append(answer)
        return await answer

    async def _run_once(self) -> int:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", __name__),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            # Ctrl+C is for the bot, which still has replies to finish.
            start_new_session=True,
        )
        assert process.stdout
        self._requests = process.stdin
        try:
            while True:
                [length] = _LENGTH.unpack(await process.stdout.readexactly(_LENGTH.size))
                self._answer(await process.stdout.readexactly(length))
        except (asyncio.IncompleteReadError, ConnectionError):
            return await process.wait()
        except asyncio.CancelledError:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.communicate()
            raise
        finally:
            self._requests = None
            while self._answers:
                self._answer(b"")

    def _answer(self, data: bytes) -> None:
        if not (answer := self._answers.popleft()).cancelled():
            answer.set_result(data)


def _framed(data: bytes) -> bytes:
    return _LENGTH.pack(len(data)) + data


def _serve() -> None:
    """It ends when its input does, so it cannot outlive a bot that is killed."""
    # The bot draws a failed picture again by itself, and logs the fault then.
    logging.disable()
    renderer, requests, answers = Renderer(), sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr  # A stray `print` would be read as an answer.
    while header := requests.read(_LENGTH.size):
        request, data = requests.read(*_LENGTH.unpack(header)), b""
        with contextlib.suppress(Exception):
            data = renderer.render(pickle.loads(request))
        try:
            answers.write(_framed(data))
            answers.flush()
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    _serve()
