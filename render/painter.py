"""Draws pictures off the event loop, where they would stall heartbeats and other matches."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from render.pictures import Animation, Emoji, Picture
from render.renderer import Renderer
from render.worker import Worker

T = TypeVar("T")


class Painter:
    """Draws in the worker process while that runs, and otherwise in threads.

    Each thread has its own queue, so slow work never delays a reply.
    """

    def __init__(self) -> None:
        self._renderer = Renderer()
        self._worker = Worker()
        self._working: asyncio.Task[None] | None = None
        self._in_background = asyncio.Lock()
        # More threads would only take memory, and the interpreter from the event loop.
        self._replies = ThreadPoolExecutor(1, "replies")
        self._panels = ThreadPoolExecutor(1, "panels")
        self._background = ThreadPoolExecutor(1, "background")
        self._gifs = ThreadPoolExecutor(1, "gifs")

    def start_worker(self) -> None:
        self._working = asyncio.create_task(self._worker.keep_running())

    async def draw(self, picture: Picture, *, urgent: bool = True) -> bytes:
        """`urgent` means that someone's interaction is waiting for it."""
        if isinstance(picture, Animation):
            return await self._draw_on(self._gifs, picture)
        if urgent:
            return await self._worker.draw(picture) or await self._draw_on(self._replies, picture)
        # The worker has one queue, and this way a reply waits behind one such picture at most.
        async with self._in_background:
            data = await self._worker.draw(picture)
        return data or await self._draw_on(self._background, picture)

    async def compose(self, view: Callable[[], T]) -> T:
        """Work out a panel, which can take tens of ms before it has a picture to draw."""
        return await asyncio.get_running_loop().run_in_executor(self._panels, view)

    def digest(self, emoji: Emoji) -> str:
        """Changes when the emoji's art does. It draws nothing."""
        return self._renderer.digest(emoji)

    def close(self) -> None:
        if self._working:
            self._working.cancel()
        for threads in (self._replies, self._panels, self._background, self._gifs):
            threads.shutdown(wait=False, cancel_futures=True)

    async def _draw_on(self, threads: ThreadPoolExecutor, picture: Picture) -> bytes:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(threads, self._renderer.render, picture)
