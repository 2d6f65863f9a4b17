"""An army as a short code with a checksum. `docs/formats.md` gives the layout."""

import base64
import re
import zlib
from itertools import groupby
from typing import Final

from arena.refusals import BadArmyCode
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


def looks_like_code(text: str) -> bool:
    return _letters(text) is not None


def decode_army(code: str) -> Army:
    """Read a code in any case or spacing. A mistyped one is refused, never misread."""
    letters = _letters(code) or ""
    standard = letters.translate(str.maketrans(_CROCKFORD, _STANDARD))
    try:
        army = _read(base64.b32decode(standard + "=" * (-len(standard) % 8))[:-4])
    except (ValueError, IndexError) as error:
        raise BadArmyCode from error
    # Writing it again checks the checksum, and the last letter's spare bits too.
    if encode_army(army) != _PREFIX + letters:
        raise BadArmyCode
    return army


def _letters(text: str) -> str | None:
    plain = re.sub(r"[\W_]", "", text).upper().translate(_LOOK_ALIKES)
    return plain[3:] if plain.startswith("BW1") else None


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
