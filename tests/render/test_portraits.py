"""Uploaded portraits: pictures as people save them, and pictures that are meant to do harm."""

import base64
import io
import struct
import zlib
from random import Random

import pytest
from PIL import Image

from render import portraits
from render.portraits import BadPortrait, PortraitReader

RED, BLUE = (255, 0, 0), (0, 0, 255)


def halves(size=(200, 200)):
    """Red above and blue below."""
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (0, 0, size[0], size[1] // 2))
    return picture


def saved(picture, format="PNG", **options):
    data = io.BytesIO()
    picture.save(data, format, **options)
    return data.getvalue()


def read(data):
    return Image.open(io.BytesIO(base64.b64decode(portraits._read(data)))).convert("RGBA")


def near(pixel, colour):
    return all(abs(one - other) < 40 for one, other in zip(pixel, colour, strict=False))


def turned(format):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(halves().rotate(90), format, exif=exif)


def animated(format):
    return saved(halves(), format, save_all=True, append_images=[halves().rotate(180)])


def with_margins():
    picture = Image.new("RGBA", (900, 500))
    picture.paste(halves(), (650, 20))
    return saved(picture)


def blank_png(width, height):
    """Pillow could not make one this large in a test's time."""

    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    header = struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0)
    rows = zlib.compress(bytes((1 + width // 8) * height), 1)
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")
    )


FILES = {
    **{kind: lambda kind=kind: saved(halves(), kind) for kind in ("PNG", "JPEG", "WEBP")},
    **{f"turned {kind}": lambda kind=kind: turned(kind) for kind in ("PNG", "JPEG", "WEBP")},
    **{f"animated {kind}": lambda kind=kind: animated(kind) for kind in ("PNG", "WEBP", "MPO")},
    "CMYK": lambda: saved(halves().convert("CMYK"), "JPEG"),
    "CMYK with a bad profile": lambda: saved(halves().convert("CMYK"), "JPEG", icc_profile=b"x"),
    "palette": lambda: saved(halves().convert("P")),
    "wide": lambda: saved(halves((3000, 40))),
    "huge": lambda: saved(halves((3200, 3200)), compress_level=1),
    "tiny": lambda: saved(halves((8, 8))),
    "margins": with_margins,
}


@pytest.mark.parametrize("name", FILES)
def test_a_picture_comes_out_square_upright_and_in_its_colours(name):
    square = read(FILES[name]())
    assert square.size == (192, 192)
    assert near(square.getpixel((8, 8)), (*RED, 255)) and near(square.getpixel((183, 183)), BLUE)


def test_a_tall_picture_keeps_its_top_and_deep_grey_stays_grey():
    assert near(read(saved(halves((100, 900)))).getpixel((96, 180)), RED)
    assert near(read(saved(Image.new("I;16", (9, 9), 32000))).getpixel((9, 9)), (125, 125, 125))


def test_noise_fits_the_stored_size():
    noise = Image.frombytes("RGBA", (192, 192), Random(1).randbytes(4 * 192 * 192))
    assert len(portraits._read(saved(noise))) <= 16_000


async def test_a_bad_file_is_refused_with_its_reason_and_the_next_is_read():
    reader = PortraitReader()
    files = {
        "pixels": blank_png(30_000, 30_000),
        "format": saved(halves(), "GIF"),
        "broken": saved(halves())[:200],
        "blank": saved(Image.new("RGBA", (9, 9))),
    }
    try:
        for reason, data in files.items():
            with pytest.raises(BadPortrait) as refused:
                await reader.read(data)
            assert refused.value.reason == reason
        assert await reader.read(saved(halves((30_000, 2))))
    finally:
        reader.close()


@pytest.mark.parametrize("colour", ["#2f7bff", "#ffc060", "white", "black"])
def test_the_side_shows_whatever_colour_the_portrait_is(colour):
    portrait = portraits._read(saved(Image.new("RGB", (9, 9), colour)))
    south, north = (portraits.framed(portrait, side, 58) for side in ("south", "north"))
    assert (south.getpixel((3, 3))[3], north.getpixel((3, 3))[3]) == (0, 255)
    assert near(south.getpixel((3, 29)), (47, 123, 255))
    assert near(north.getpixel((3, 29)), (255, 192, 96))
    assert portraits.framed("damaged", "south", 58) is None
