"""An army as a short code with a checksum. `docs/developers/formats.md` gives the layout."""

import base64
import contextlib
import re
import unicodedata
import zlib
from itertools import accumulate, groupby
from typing import Final

from arena.armies.refusals import BadArmyCode
from engine.army import ARMY_SLOTS
from engine.board import NEIGHBOURS
from engine.roster import Army, Placement

_PREFIX: Final = "BW1-"
# Part of the format, not of the roster: codes must outlive any edit to that. Only append.
_KINDS: Final = (
    *("knight", "mage", "priest", "golem", "spider", "cannon", "crystal", "countess"),
    *("khardhun", "oltrodor", "necromancer", "falkor", "trophy", "archer", "assassin"),
    *("witch", "lancer", "hurler", "berserker"),
)
_KIND: Final = 0x80
_SPELT: Final = 0xFF
# Crockford's alphabet has no letters that pass for digits.
_STANDARD, _CROCKFORD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES: Final = str.maketrans("OILАВСЕНКМОРТХ", "011ABCEHKM0PTX")
_HERO_ID: Final = re.compile(r"[a-z][a-z0-9_]{0,19}")
# With look-alikes replaced, "Bwiz" starts with BW1 too, so "BWI" alone does not mark a code.
_CODE_START: Final = re.compile(r"(?i)(?<![^\W_])[bв]w(1|[il](\s*[-–—]|\w*\d))")

TEXT_LIMIT: Final = 400
"""The longest code, of ten heroes that a host has added, has 379 characters."""


def encode_army(army: Army) -> str:
    body = bytearray()
    for kind, group in groupby(sorted(army), key=lambda placement: placement.kind):
        if kind in _KINDS:
            body.append(_KIND + _KINDS.index(kind))
        else:
            body += bytes([_SPELT, len(kind)]) + kind.encode()
        body += bytes(placement.at for placement in group)
    body += zlib.crc32(body).to_bytes(4)
    letters = base64.b32encode(body).decode().rstrip("=")
    return _PREFIX + letters.translate(str.maketrans(_STANDARD, _CROCKFORD))


def decode_army(code: str) -> Army:
    """Read a code in any case or spacing. A mistyped one is refused, never misread."""
    return _decode("".join(_words(code)))


def armies_in(text: str) -> list[Army]:
    """Each different army whose code stands in the text, whatever is written around it."""
    if len(text) > TEXT_LIMIT:
        raise BadArmyCode
    words = _words(text)
    letters, found = "".join(words), set()
    # A code may have spaces in it, so only its checksum tells which word is its last.
    ends = list(accumulate(map(len, words)))
    for start in re.finditer("BW1", letters):
        for end in (end for end in ends if end > start.end()):
            with contextlib.suppress(BadArmyCode):
                found.add(_decode(letters[start.start() : end]))
    return sorted(filter(_could_be_built, found))


def looks_like_code(text: str) -> bool:
    """Whether the writer meant to give a code, even if it cannot be read."""
    return bool(_CODE_START.search(text))


def _words(text: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", text).upper().translate(_LOOK_ALIKES)
    return re.findall(r"[^\W_]+", folded)


def _decode(letters: str) -> Army:
    standard = letters[3:].translate(str.maketrans(_CROCKFORD, _STANDARD))
    try:
        army = _read(base64.b32decode(standard + "=" * (-len(standard) % 8))[:-4])
    except (ValueError, IndexError) as error:
        raise BadArmyCode from error
    # Writing it again checks the prefix, the checksum, and the last letter's spare bits too.
    if encode_army(army).replace("-", "") != letters:
        raise BadArmyCode
    return army


def _could_be_built(army: Army) -> bool:
    """Anyone can compute a checksum, so a code may hold what no roster's editor would make."""
    tiles = {at for _, at in army}
    return len(tiles) == len(army) <= ARMY_SLOTS and all(_HERO_ID.fullmatch(k) for k, _ in army)


def _read(body: bytes) -> Army:
    army, kind, index = [], "", 0
    while index < len(body):
        byte, index = body[index], index + 1
        if byte == _SPELT:
            end = index + 1 + body[index]
            kind, index = body[index + 1 : end].decode("ascii"), end
        elif byte >= _KIND:
            kind = _KINDS[byte - _KIND]
        elif kind and byte in NEIGHBOURS:
            army.append(Placement(kind, byte))
        else:
            raise ValueError(byte)
    return tuple(army)
