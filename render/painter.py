"""Draws pictures off the event loop, where they would stall heartbeats and other matches."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, nullcontext
from typing import Any, Final, TypeVar

from render.pictures import Animation, Emoji, Picture
from render.renderer import Renderer
from workers import WorkerFailed, Workers

log = logging.getLogger(__name__)

T = TypeVar("T")

_PICTURE_SECONDS: Final = 10
_GIF_SECONDS: Final = 300
_HEAD_START_SECONDS: Final = 0.02
"""The event loop stands still this long for a panel. Most take less, and while a thread runs, the
loop would wait up to 5 ms for the interpreter after each of its system calls."""
_PIPELINE: Final = 32
"""With this many pictures sent ahead, the process never waits for a busy event loop."""


class Painter:
    """Draws in threads until `start_worker` is called, and from then on in worker processes."""

    def __init__(self) -> None:
        self._renderer = Renderer()
        self._pictures: Workers[Picture, bytes] | None = None
        self._in_background = asyncio.Lock()
        # Work for matches with no clock goes in one piece at a time, so it cannot fill a queue.
        self._unhurried_picture, self._unhurried_view = asyncio.Lock(), asyncio.Lock()
        # Threads share the interpreter with the event loop, so more than one would slow replies.
        self._thread = ThreadPoolExecutor(1, "painter")
        self._last: Future[Any] | None = None

    def start_worker(self) -> None:
        self._pictures = Workers(self._renderer, seconds=_PICTURE_SECONDS, pipeline=_PIPELINE)

    async def draw(
        self, picture: Picture, *, urgent: bool = True, unhurried: bool = False
    ) -> bytes:
        """`urgent` means that an interaction waits for it, and `unhurried` that no clock runs."""
        if isinstance(picture, Animation):
            return await self._draw_gif(picture)
        if urgent:
            async with self._unhurried_picture if unhurried else nullcontext():
                return await self._draw_still(picture)
        # There is one queue, and this way a reply waits behind one such picture at most.
        async with self._in_background:
            return await self._draw_still(picture)

    async def compose(self, view: Callable[[], T], *, unhurried: bool = False) -> T:
        """Work out a panel, which can take tens of ms before it has a picture to draw."""
        if unhurried:
            async with self._unhurried_view:
                return await self._in_thread(view)
        return await self._in_thread(view, head_start=_HEAD_START_SECONDS)

    def digest(self, emoji: Emoji) -> str:
        """Changes when the emoji's art does. It draws nothing."""
        return self._renderer.digest(emoji)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        if self._pictures:
            self._pictures.close()

    async def _draw_still(self, picture: Picture) -> bytes:
        if self._pictures:
            try:
                return await self._pictures.run(picture)
            except WorkerFailed as failure:
                log.warning("the drawing process %s; the next picture starts another", failure)
        return await self._in_thread(lambda: self._renderer.render(picture))

    async def _in_thread(self, work: Callable[[], T], head_start: float = 0) -> T:
        idle = self._last is None or self._last.done()
        self._last = future = self._thread.submit(work)
        if idle and head_start:
            wait([future], head_start)
        return future.result() if future.done() else await asyncio.wrap_future(future)

    async def _draw_gif(self, gif: Picture) -> bytes:
        """GIFs are rare and take seconds, so each gets a process that then frees its memory."""
        if self._pictures is None:
            return await asyncio.to_thread(self._renderer.render, gif)
        with closing(Workers(self._renderer, seconds=_GIF_SECONDS, background=True)) as worker:
            return await worker.run(gif)
