"""A host's own SVG of a hero.

A small file can make the rasteriser overflow its stack, ask for terabytes or run for hours. So it
is drawn once, in a process with limits, and the bot gets only the pixels.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Final
from xml.etree import ElementTree

from PIL import Image

from engine import Refusal
from engine.board import SIDES, Side
from render import svg
from workers import WorkerFailed, Workers

_MAX_BYTES: Final = 200_000
_SECONDS: Final = 3
_MEGABYTES: Final = 512
_WIDTH: Final = 400
"""Twice the width of the largest figure on any picture."""
_NAMESPACE: Final = "http://www.w3.org/2000/svg"
_ENTITY_BOMB: Final = 43
"""Expat's error code for entities that expand too far."""


class BadArt(Refusal):
    """`reason` picks one of the wordings of `refusal-bad-art`."""

    reason: str
    line: int = 0


class HostArt:
    """It blocks, so it drives its worker from an event loop and a thread of its own."""

    def __init__(self) -> None:
        self._worker = Workers(_draw, seconds=_SECONDS, megabytes=_MEGABYTES)
        self._loop = asyncio.Runner()
        self._thread = ThreadPoolExecutor(1, "art")

    def draw(self, path: str) -> dict[Side, Image.Image]:
        """The figure in each side's colours, or `BadArt`."""
        try:
            return self._thread.submit(self._loop.run, self._worker.run(read(path))).result()
        except (WorkerFailed, RecursionError, MemoryError) as error:
            raise BadArt("complex") from error

    def close(self) -> None:
        with self._thread as thread:
            thread.submit(self._worker.close)
            thread.submit(self._loop.run, self._worker.wait_closed())
            thread.submit(self._loop.close)


def read(path: str) -> bytes:
    file = Path(path)
    try:
        if not file.is_file():
            raise BadArt("unreadable")
        if file.stat().st_size > _MAX_BYTES:
            raise BadArt("large")
        return file.read_bytes()
    except OSError as error:
        raise BadArt("unreadable") from error


def _draw(data: bytes) -> dict[Side, Image.Image]:
    try:
        root = ElementTree.fromstring(data.lstrip())
        _refuse_links(root)
        _fit_frame(root)
        # Written out again, so that what is drawn is exactly what was checked.
        source = ElementTree.tostring(root, "unicode")
        figures = {side: svg.rasterise(svg.in_colours_of(side, source), _WIDTH) for side in SIDES}
    except ElementTree.ParseError as error:
        line = error.position[0] + data.removesuffix(data.lstrip()).count(b"\n")
        raise BadArt("complex" if error.code == _ENTITY_BOMB else "broken", line) from error
    except (ValueError, LookupError) as error:
        raise BadArt("complex" if "limit" in str(error) else "not-svg") from error
    if not figures["south"].getbbox():
        raise BadArt("blank")
    return figures


def _refuse_links(root: ElementTree.Element) -> None:
    for element in root.iter():
        links = [value for name, value in element.items() if name.endswith("href")]
        is_image = element.tag.rpartition("}")[2] in ("image", "feImage")
        if is_image or any(not link.startswith("#") for link in links):
            raise BadArt("linked")


def _fit_frame(root: ElementTree.Element) -> None:
    """Centre the drawing in a hero's frame of 100 × 84."""
    if root.tag == "svg":
        root.set("xmlns", _NAMESPACE)
    elif root.tag != f"{{{_NAMESPACE}}}svg":
        raise BadArt("not-svg")
    if "viewBox" not in root.attrib:
        try:
            size = [float(root.get(name, "").removesuffix("px")) for name in ("width", "height")]
        except ValueError:
            raise BadArt("no-view-box") from None
        root.set("viewBox", f"0 0 {size[0]} {size[1]}")
    root.attrib.pop("style", None)
    root.attrib |= {"width": "100", "height": "84", "preserveAspectRatio": "xMidYMid"}
