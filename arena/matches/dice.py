"""Dice that can be checked: a hash before the first roll, and the seed after the last."""

import hashlib
import hmac

from engine.board import Side, Tile


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def roll(seed: bytes, number: int) -> int:
    """Roll `number` of a match, from 1 to 100. Blocks count from 1."""
    digest = hmac.digest(seed, str(number).encode(), "sha256")
    return int.from_bytes(digest) % 100 + 1


def first_mover(seed: bytes) -> Side:
    return "south" if roll(seed, 0) <= 50 else "north"


class SeededDice:
    """The engine's dice for one action, going on from the rolls already made."""

    def __init__(self, seed: bytes, rolled: int) -> None:
        self._seed = seed
        self.rolled = rolled

    def __call__(self, tile: Tile, chance: int) -> int:
        self.rolled += 1
        return roll(self._seed, self.rolled)
