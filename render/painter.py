"""Draws pictures off the event loop, where they would stall heartbeats and other matches."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from render.pictures import Emoji, Film, Picture
from render.renderer import Renderer

T = TypeVar("T")


class Painter:
    """Owns the drawing threads. Each has its own queue, so slow work never delays a reply."""

    def __init__(self) -> None:
        self._renderer = Renderer()
        # More threads would only take memory, and the interpreter from the event loop.
        self._replies = ThreadPoolExecutor(1, "replies")
        self._panels = ThreadPoolExecutor(1, "panels")
        self._background = ThreadPoolExecutor(1, "background")
        self._films = ThreadPoolExecutor(1, "films")

    async def draw(self, picture: Picture, *, urgent: bool = True) -> bytes:
        """`urgent` means that someone's interaction is waiting for it."""
        threads = self._replies if urgent else self._background
        if isinstance(picture, Film):
            threads = self._films
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(threads, self._renderer.render, picture)

    async def compose(self, view: Callable[[], T]) -> T:
        """Work out a panel, which can take tens of ms before it has a picture to draw."""
        return await asyncio.get_running_loop().run_in_executor(self._panels, view)

    def digest(self, emoji: Emoji) -> str:
        """Changes when the emoji's art does. It draws nothing."""
        return self._renderer.digest(emoji)

    def close(self) -> None:
        for threads in (self._replies, self._panels, self._background, self._films):
            threads.shutdown(wait=False, cancel_futures=True)
