"""A server's own picture of a hero: from an upload to a small square, and into its side's shape.

The square is kept in the hero itself, as text, so a match keeps the portraits that it began with.
"""

import base64
import contextlib
import io
import logging
from typing import Final

from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageOps, UnidentifiedImageError

from engine import Refusal
from engine.board import Side
from render import theme
from workers import WorkerFailed, Workers

log = logging.getLogger(__name__)

MOST_BYTES: Final = 10 << 20
MOST_PIXELS: Final = 50_000_000
_SECONDS: Final = 20
_MEGABYTES: Final = 1024
_SIDE: Final = 192
_STORED_BYTES: Final = 12_000
_UPPER: Final = 0.15
"""Where a tall picture is cut. A face is nearly always near the top."""
_CLOSE_UP: Final = (20, 8, 172, 160)
"""The part of the square that a token shows, so that the face is as large as a drawn hero's."""
_RIM: Final = 0.1
_SMOOTH: Final = 4
# The colours of the bases in `art/signs`.
_RIMS: Final = {"south": "#2f7bff", "north": "#ffc060"}
_GROUNDS: Final = {"south": "#1d3578", "north": "#ffd9a0"}


class BadPortrait(Refusal):
    """`reason` picks one of the wordings of `refusal-bad-portrait`."""

    reason: str
    mebibytes: int = MOST_BYTES >> 20
    megapixels: int = MOST_PIXELS // 1_000_000


class PortraitReader:
    """A stranger's file is decoded only in a process with limits on its time and memory."""

    def __init__(self) -> None:
        self._worker = Workers(_read, seconds=_SECONDS, background=True, megabytes=_MEGABYTES)

    async def read(self, data: bytes) -> str:
        """The value for `Hero.portrait`, or `BadPortrait`."""
        try:
            return await self._worker.run(data)
        except (WorkerFailed, MemoryError) as error:
            raise BadPortrait("complex") from error

    def close(self) -> None:
        self._worker.close()


def framed(portrait: str, side: Side, size: int) -> Image.Image | None:
    """The portrait in RGBA, in a disc for south or a square for north. None if it is damaged.

    A picture may be of any colour, so a broad rim and a dark line inside it show the side.
    """
    try:
        face = Image.open(io.BytesIO(base64.b64decode(portrait)), formats=["WEBP"])
        if face.size != (_SIDE, _SIDE):
            raise ValueError(face.size)
        large = size * _SMOOTH
        part = _CLOSE_UP if size < _SIDE // 2 else None
        pixels = face.convert("RGBA").resize((large, large), Image.Resampling.LANCZOS, part)
    except (OSError, ValueError):
        log.warning("a hero's portrait is damaged, so its drawing is used")
        return None
    line = max(1.2, size / 60) * _SMOOTH
    rim = min(large * _RIM, 13 * _SMOOTH)
    picture = Image.new("RGBA", pixels.size, (*theme.INK, 0))
    picture.paste(theme.INK, mask=_shape(side, large, 0))
    picture.paste(_RIMS[side], mask=_shape(side, large, line))
    picture.paste(theme.INK, mask=_shape(side, large, rim))
    inset = round(rim + line)
    inside = Image.new("RGBA", pixels.size, _GROUNDS[side])
    inside.alpha_composite(pixels.resize((large - 2 * inset,) * 2), (inset, inset))
    picture.paste(inside, mask=_shape(side, large, inset))
    return picture.reduce(_SMOOTH)


def _shape(side: Side, size: int, inset: float) -> Image.Image:
    mask, box = Image.new("L", (size, size)), (inset, inset, size - 1 - inset, size - 1 - inset)
    if side == "south":
        ImageDraw.Draw(mask).ellipse(box, 255)
    else:
        ImageDraw.Draw(mask).rounded_rectangle(box, max(0, size / 18 - inset), 255)
    return mask


def _read(data: bytes) -> str:
    try:
        picture = _decoded(data)
    except (BadPortrait, MemoryError):
        raise
    except UnidentifiedImageError:
        raise BadPortrait("format") from None
    except Exception as error:
        # Pillow's decoders raise many kinds of error on a damaged file.
        raise BadPortrait("broken") from error
    square = _cropped(picture)
    for quality in (85, 60, 30, 0):
        stored = io.BytesIO()
        square.save(stored, "WEBP", quality=quality, alpha_quality=quality)
        if stored.tell() <= _STORED_BYTES:
            return base64.b64encode(stored.getvalue()).decode()
    raise BadPortrait("complex")


def _decoded(data: bytes) -> Image.Image:
    """The first frame, upright, in RGBA, and no larger than is of use."""
    # This process's own limit is checked below, before any pixel is read.
    Image.MAX_IMAGE_PIXELS = None
    opened = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP"])
    if opened.width * opened.height > MOST_PIXELS:
        raise BadPortrait("pixels")
    opened.draft(None, (4 * _SIDE, 4 * _SIDE))
    ImageOps.exif_transpose(opened, in_place=True)
    picture: Image.Image = opened
    if (factor := min(picture.size) // (8 * _SIDE)) > 1:
        # Smooth scaling of so many pixels takes seconds, and plenty are left for it.
        smaller = picture.width // factor, picture.height // factor
        picture = picture.resize(smaller, Image.Resampling.NEAREST)
    if picture.mode.startswith("I"):
        # Converting would clip 16-bit grey to white.
        picture = picture.point(lambda level: level / 257)
    if picture.mode == "CMYK" and (profile := picture.info.get("icc_profile")):
        own, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
        with contextlib.suppress(ImageCms.PyCMSError):
            picture = ImageCms.profileToProfile(picture, own, srgb, outputMode="RGB") or picture
    return picture.convert("RGBA")


def _cropped(picture: Image.Image) -> Image.Image:
    """A square without the transparent margins. A cut-out that is nearly square is kept whole."""
    alpha = picture.getchannel("A")
    visible = alpha.point([0] * 16 + [255] * 240).getbbox()
    if visible is None:
        raise BadPortrait("blank")
    picture, size = picture.crop(visible), (_SIDE, _SIDE)
    is_cut_out = ImageChops.invert(alpha.crop(visible)).getbbox() is not None
    if is_cut_out and max(picture.size) <= 1.5 * min(picture.size):
        return ImageOps.pad(picture, size, Image.Resampling.LANCZOS)
    return ImageOps.fit(picture, size, Image.Resampling.LANCZOS, centering=(0.5, _UPPER))
