"""Boards as an animated GIF."""

import io
from collections.abc import Iterable

from PIL import GifImagePlugin, Image, ImageChops

from render.theme import PALETTE, TRANSPARENT


def animate(frames: Iterable[tuple[Image.Image, int]]) -> bytes:
    """Frames and their lengths in ms. Each is written as its change from the one before.

    `Image.save` would keep every frame in memory, about a megabyte each.
    """
    out = io.BytesIO()
    previous = None
    for frame, duration in frames:
        # The indices as grey levels, since only those can be compared.
        indices = Image.frombytes("L", frame.size, frame.tobytes())
        box = (0, 0, *frame.size)
        if previous is None:
            frame.putpalette(PALETTE.ljust(768, b"\0"))
            out.writelines(GifImagePlugin.getheader(frame, info={"loop": 0, "optimize": False})[0])
        else:
            change = ImageChops.difference(indices, previous)
            box = change.getbbox() or (0, 0, 1, 1)
            frame = frame.crop(box)
            frame.paste(TRANSPARENT, mask=change.crop(box).point(lambda gap: 255 * (not gap), "1"))
        options = {"duration": duration, "disposal": 1, "transparency": TRANSPARENT}
        chunks = GifImagePlugin.getdata(frame, box[:2], **options)
        out.writelines(chunks)
        previous = indices
    out.write(b";")
    return out.getvalue()
