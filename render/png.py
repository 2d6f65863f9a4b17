"""A PNG writer for palette and RGB pictures. ISA-L is several times faster than Pillow's zlib."""

import struct
import zlib

from isal import isal_zlib
from PIL import Image


def padded_rows(image: Image.Image) -> bytes:
    """The pixels, with a 0 after each row. In a PNG, that says the next row has no filter."""
    return image.tobytes("raw", image.mode, image.width * len(image.getbands()) + 1)


def encode(image: Image.Image, padded: bytearray | None = None, *, tight: bool = False) -> bytes:
    """`tight` makes the file about a quarter smaller, and takes ten times as long.

    `padded` has the image's `padded_rows`, if they are at hand.
    """
    rgb, rows = image.mode == "RGB", memoryview(padded or padded_rows(image))[:-1]
    packer = zlib.compressobj(6) if tight else isal_zlib.compressobj(1)
    header = struct.pack(">IIBBBBB", image.width, image.height, 8, 2 if rgb else 3, 0, 0, 0)
    chunks = (
        _chunk(b"IHDR", header),
        b"" if rgb else _chunk(b"PLTE", bytes(image.getpalette() or ())),
        _chunk(b"IDAT", packer.compress(b"\0") + packer.compress(rows) + packer.flush()),
        _chunk(b"IEND", b""),
    )
    return b"".join((b"\x89PNG\r\n\x1a\n", *chunks))


def _chunk(kind: bytes, data: bytes) -> bytes:
    checksum = isal_zlib.crc32(data, isal_zlib.crc32(kind))
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)
