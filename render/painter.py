"""Makes pictures and panels off the event loop, where they would stall every other match."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from functools import partial
from typing import Any, Final, TypeVar, cast

from render.pictures import Animation, Emoji, Picture
from render.renderer import Renderer
from workers import WorkerFailed, Workers

log = logging.getLogger(__name__)

T = TypeVar("T")
_Request = Picture | Callable[[], Any]

_PICTURE_SECONDS: Final = 10
_GIF_SECONDS: Final = 300
_PIPELINE: Final = 32
"""With this many pictures sent ahead, the process never waits for a busy event loop."""


class Painter:
    """Draws in threads until `start_worker` is called, and from then on in worker processes."""

    def __init__(self) -> None:
        self._renderer = Renderer()
        self._pictures: Workers[_Request, Any] | None = None
        self._in_background = asyncio.Lock()
        # Work for matches with no clock goes in one piece at a time, so it cannot fill a queue.
        self._unhurried_picture, self._unhurried_view = asyncio.Lock(), asyncio.Lock()
        # Threads share the interpreter with the event loop, so more than one would slow replies.
        self._thread = ThreadPoolExecutor(1, "painter")

    def start_worker(self) -> None:
        self._pictures = Workers(
            partial(_do, self._renderer), seconds=_PICTURE_SECONDS, pipeline=_PIPELINE
        )

    async def draw(
        self, picture: Picture, *, urgent: bool = True, unhurried: bool = False
    ) -> bytes:
        """`urgent` means that an interaction waits for it, and `unhurried` that no clock runs."""
        if isinstance(picture, Animation):
            return await self._draw_gif(picture)
        if urgent:
            async with self._unhurried_picture if unhurried else nullcontext():
                return cast(bytes, await self._run(picture))
        # There is one queue, and this way a reply waits behind one such picture at most.
        async with self._in_background:
            return cast(bytes, await self._run(picture))

    async def compose(
        self, view: Callable[[], T], *, unhurried: bool = False, slow: bool = False
    ) -> T:
        """Work out a panel. `view` and its result must be picklable.

        A `slow` one stays out of the drawing process, where every board would wait behind it.
        """
        async with self._unhurried_view if unhurried else nullcontext():
            return cast(T, await (self._in_thread(view) if slow else self._run(view)))

    def digest(self, emoji: Emoji) -> str:
        """Changes when the emoji's art does. It draws nothing."""
        return self._renderer.digest(emoji)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        if self._pictures:
            self._pictures.close()

    async def _run(self, request: _Request) -> Any:
        if self._pictures:
            try:
                return await self._pictures.run(request)
            except WorkerFailed as failure:
                log.warning("the drawing process %s; the next picture starts another", failure)
        return await self._in_thread(request)

    async def _in_thread(self, request: _Request) -> Any:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, _do, self._renderer, request)

    async def _draw_gif(self, gif: Picture) -> bytes:
        """GIFs are rare and take seconds, so each gets a process that then frees its memory."""
        if self._pictures is None:
            return await asyncio.to_thread(self._renderer.render, gif)
        with closing(Workers(self._renderer, seconds=_GIF_SECONDS, background=True)) as worker:
            return await worker.run(gif)


def _do(renderer: Renderer, request: _Request) -> Any:
    return request() if callable(request) else renderer.render(request)
