"""Boards as an animated GIF."""

from collections.abc import Iterable, Iterator
from typing import Final

from PIL import GifImagePlugin, Image, ImageChops

from render.theme import PALETTE, TRANSPARENT

_UNCHANGED: Final = [255] + [0] * 255


def animate(frames: Iterable[tuple[Image.Image, int]]) -> Iterator[bytes]:
    """A GIF in pieces, from frames and their lengths in ms. Each is written as its change.

    `Image.save` would keep every frame in memory, about a megabyte each.
    """
    previous = None
    for frame, duration in frames:
        box = (0, 0, *frame.size)
        if previous is None:
            change = frame.copy()
            change.putpalette(PALETTE.ljust(768, b"\0"))
            yield from GifImagePlugin.getheader(change, info={"loop": 0, "optimize": False})[0]
        else:
            # This subtracts palette indices, so it is 0 exactly where a pixel is unchanged.
            difference = ImageChops.difference(frame, previous)
            box = difference.getbbox() or (0, 0, 1, 1)
            change = frame.crop(box)
            change.paste(TRANSPARENT, mask=difference.crop(box).point(_UNCHANGED, "1"))
        options = {"duration": duration, "disposal": 1, "transparency": TRANSPARENT}
        yield b"".join(GifImagePlugin.getdata(change, box[:2], **options))
        previous = frame
    yield b";"
