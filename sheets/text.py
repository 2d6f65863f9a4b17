"""Text as people type it into cells."""

import re
import unicodedata
from functools import lru_cache
from typing import Final

_LATIN, _CYRILLIC = "abcehkmoptxy", "авсенкмортху"
_TO_CYRILLIC: Final = str.maketrans(_LATIN, _CYRILLIC)
_TO_LATIN: Final = str.maketrans(_CYRILLIC, _LATIN)
_SOUNDS: Final = "a b v g d e zh z i y k l m n o p r s t u f kh ts ch sh shch _ y _ e yu ya"
_TRANSLITERATION: Final = {
    ord("а") + index: sound.strip("_") for index, sound in enumerate(_SOUNDS.split())
}
_JOINER: Final = "\u200d"  # The zero-width joiner, which some emoji need.


def tidy(text: str) -> str:
    """One line with single spaces, and nothing invisible."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if line.isprintable():
        return line
    kept = (c for c in line if unicodedata.category(c)[0] != "C" or c == _JOINER)
    return " ".join("".join(kept).split())


def fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").replace("ë", "е")


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text))


@lru_cache(4096)
def key(text: str) -> str:
    """Equal for texts that differ in case, `ё`, spaces, signs, or letters that look alike."""
    return "".join(words_of(text)).translate(_TO_CYRILLIC) or fold(text)


def spellings(word: str) -> tuple[str, ...]:
    """A folded word, and the same with its look-alike letters all Cyrillic or all Latin."""
    return word, word.translate(_TO_CYRILLIC), word.translate(_TO_LATIN)


def in_latin(text: str) -> str:
    """Lower-case ASCII words, joined by `_`."""
    spelt = unicodedata.normalize("NFKD", fold(text).translate(_TRANSLITERATION))
    return "_".join(re.findall("[a-z0-9]+", spelt.encode("ascii", "ignore").decode()))


def is_russian(text: str) -> bool:
    folded = fold(text)
    return len(re.findall("[а-я]", folded)) > len(re.findall("[a-z]", folded))
