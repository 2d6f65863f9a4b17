"""Dice that can be checked: a hash before the first roll, and the seed after the last."""

import hashlib
import hmac
from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from arena.matches.model import Seated
from engine.board import Side, Tile
from engine.events import Event, Rolled

HIDDEN: Final = 0
"""Shown in place of a roll while other players may still use the same dice."""


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def roll(seed: bytes, number: int) -> int:
    """Roll `number` of a match, from 1 to 100. Blocks count from 1."""
    digest = hmac.digest(seed, str(number).encode(), "sha256")
    return int.from_bytes(digest) % 100 + 1


def first_mover(seed: bytes) -> Side:
    return "south" if roll(seed, 0) <= 50 else "north"


def is_sealed(match: Seated, now: float) -> bool:
    """Whether others may still play with this match's dice."""
    return match.private is not None and now < (match.private.sealed_until or 0)


def with_rolls_hidden(events: Iterable[Event]) -> tuple[Event, ...]:
    return tuple(replace(e, roll=HIDDEN) if isinstance(e, Rolled) else e for e in events)


class SeededDice:
    """The engine's dice for one action, going on from the rolls already made."""

    def __init__(self, seed: bytes, rolled: int) -> None:
        self._seed = seed
        self.rolled = rolled

    def __call__(self, tile: Tile, chance: int) -> int:
        self.rolled += 1
        return roll(self._seed, self.rolled)
