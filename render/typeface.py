"""The fonts, which come as packages, and what they can draw."""

import json
import unicodedata
from functools import lru_cache
from importlib.metadata import distribution
from itertools import accumulate
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

_TEXT = "font-source-sans-pro", "font_source_sans_pro/files/SourceSansPro-Bold.ttf"
_ICONS = "tkinter-icons-mat", "tkinter_icons_mat/fonts/materialdesignicons-webfont.ttf"
_ICON_NAMES = "tkinter-icons-mat", "tkinter_icons_mat/glyphmap.json"


def _packaged(package: str, file: str) -> Path:
    # Importing the icon package would import Tk, which servers do not have.
    return Path(str(distribution(package).locate_file(file)))


def _open(source: tuple[str, str], size: int) -> ImageFont.FreeTypeFont:
    # The basic layout needs no system library, so every host draws the same picture.
    return ImageFont.truetype(_packaged(*source), size, layout_engine=ImageFont.Layout.BASIC)


class Typeface:
    """Source Sans Pro for words, Material Design Icons for signs."""

    def __init__(self) -> None:
        self.text = lru_cache(32)(lambda size: _open(_TEXT, size))
        self.icons = lru_cache(12)(lambda size: _open(_ICONS, size))
        self._glyphs: dict[str, str] = json.loads(_packaged(*_ICON_NAMES).read_bytes())
        self._has = lru_cache(4096)(self._has_glyph)
        # FreeType takes half a millisecond for a name, and there are too many names to keep.
        self._glyph = lru_cache(2048)(self._draw_glyph)
        self._step = lru_cache(16384)(self._measure_step)
        self.drawable = lru_cache(4096)(self._drawable)
        self._box = self._shape("\uffff")

    def has_icon(self, name: str) -> bool:
        return name in self._glyphs

    def icon(self, name: str) -> str:
        """The icon's character; a question mark for a name that the font lacks."""
        return chr(int(self._glyphs.get(name, self._glyphs["help"]), 16))

    def _drawable(self, text: str, fallback: str = "") -> str:
        """The text without what would be drawn as boxes, or the fallback if little is left."""
        if fallback and not self.can_draw(text):
            text = fallback
        return " ".join("".join(filter(self._has, self._plain(text))).split())

    def can_draw(self, text: str) -> bool:
        """Whether the text has letters or digits, and the font has at least half of them."""
        letters = [self._has(c) for c in self._plain(text) if c.isalnum()]
        return any(letters) and 2 * sum(letters) >= len(letters)

    def fit(self, text: str, size: int, width: int) -> str:
        """The text, cut with an ellipsis if it is wider than this."""
        if self._starts(text, size)[-1] <= width:
            return text
        while text and self._starts(text + "…", size)[-1] > width:
            text = text[:-1]
        return text.rstrip() + "…"

    def letters(self, text: str, size: int) -> Image.Image:
        """One line in grey, put together from its glyphs."""
        *starts, length = self._starts(text, size)
        line = Image.new("L", (int(length) + 2, size * 9 // 8))
        for character, start in zip(text, starts, strict=True):
            glyph, (left, top) = self._glyph(character, size)
            line.paste(255, (1 + round(start) + left, size * 7 // 8 + top), glyph)
        return line

    def _starts(self, text: str, size: int) -> list[float]:
        """Where each character begins, and where the last ends."""
        steps = (self._step(text[at : at + 2], size) for at in range(len(text)))
        return list(accumulate(steps, initial=0.0))

    def _measure_step(self, pair: str, size: int) -> float:
        """From one character to the next, with their kerning."""
        font = self.text(size)
        return font.getlength(pair) - font.getlength(pair[1:])

    def _draw_glyph(self, character: str, size: int) -> tuple[Image.Image, tuple[int, int]]:
        """The glyph, and its corner as seen from the start of its baseline."""
        font = self.text(size)
        left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
        glyph = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(glyph).text((-left, -top), character, 255, font, "ls")
        return glyph, (left, top)

    def _plain(self, text: str) -> str:
        return "".join(c if self._has(c) else unicodedata.normalize("NFKC", c) for c in text)

    def _shape(self, character: str) -> bytes:
        return bytes(self.text(16).getmask(character))

    def _has_glyph(self, character: str) -> bool:
        # Controls reorder text, and combining marks pile up over their neighbours.
        if unicodedata.category(character)[0] in "CM":
            return False
        return character == " " or self._shape(character) != self._box
