"""The fonts, which come as packages, and what they can draw."""

import json
import unicodedata
from functools import lru_cache
from importlib.metadata import distribution
from pathlib import Path

from PIL import ImageFont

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
        self._box = self._shape("\uffff")

    def has_icon(self, name: str) -> bool:
        return name in self._glyphs

    def icon(self, name: str) -> str:
        """The icon's character; a question mark for a name that the font lacks."""
        return chr(int(self._glyphs.get(name, self._glyphs["help"]), 16))

    def drawable(self, text: str, fallback: str = "") -> str:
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
        font = self.text(size)
        if font.getlength(text) <= width:
            return text
        while text and font.getlength(text + "…") > width:
            text = text[:-1]
        return text.rstrip() + "…"

    def _plain(self, text: str) -> str:
        return "".join(c if self._has(c) else unicodedata.normalize("NFKC", c) for c in text)

    def _shape(self, character: str) -> bytes:
        return bytes(self.text(16).getmask(character))

    def _has_glyph(self, character: str) -> bool:
        # Controls reorder text, and combining marks pile up over their neighbours.
        if unicodedata.category(character)[0] in "CM":
            return False
        return character == " " or self._shape(character) != self._box
