"""The fitted evaluation: a small neural network, in whole numbers so that all machines agree.

Each unit's features pass through one layer, and the results are added up for each side. Those
sums and the position's overall features pass through a second layer, to the log-odds of a win for
the side to move. `tools/fit.py` makes the weights.
"""

import math
import struct
from collections.abc import Sequence
from functools import cache
from operator import mul
from pathlib import Path
from typing import Final

import msgspec

from ai.features import ONE, Features, HeroFeatures, UnitFeatures, Units, hero_features, inputs

WEIGHTS_FILE: Final = Path(__file__).with_name("weights.json")
WEIGHT_ONE: Final = 1024
"""A stored weight is the fitted one times this. So are the log-odds that the network gives."""

Matrix = tuple[tuple[int, ...], ...]
"""A row for each input, and a column for each neuron."""


class Weights(msgspec.Struct, frozen=True):
    mover: Matrix
    other: Matrix
    hidden: Matrix
    output: tuple[int, ...]


class _Layer:
    """A layer whose neurons lie side by side in one big integer, 64 bits each.

    One multiplication then serves all the neurons, which is ten times as fast as a loop.
    """

    def __init__(self, matrix: Matrix) -> None:
        self._rows = [_pack(row) for row in matrix]
        self._signs = _pack([1 << 63] * len(matrix[0]))
        self._lanes = struct.Struct(f"<{len(matrix[0])}Q")

    def weigh(self, values: Sequence[int], first_row: int = 0) -> int:
        total: int = sum(map(mul, values, self._rows[first_row:]))
        return total

    def relu(self, packed: int) -> int:
        """Set each negative neuron to 0. With 2**63 added, its top bit tells its sign."""
        packed += self._signs
        positive = packed & self._signs
        return packed & (positive - (positive >> 63))

    def unpack(self, packed: int) -> tuple[int, ...]:
        return self._lanes.unpack(packed.to_bytes(self._lanes.size, "little"))


class Network:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.mover, self.other = _Layer(weights.mover), _Layer(weights.other)
        self.hidden = _Layer(weights.hidden)


class Inference:
    """Runs a network on positions of one roster. Most units recur, so their results are kept."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._heroes: dict[tuple[_Layer, str], int] = {}
        self._units: dict[tuple[_Layer, str, UnitFeatures], int] = {}

    def log_odds(self, features: Features) -> int:
        network = self._network
        sums = [
            *self._sum(network.mover, features.movers),
            *self._sum(network.other, features.others),
        ]
        values = [value // ONE for value in sums]
        values += [value * (WEIGHT_ONE // ONE) for value in features.overall]
        hidden = network.hidden.unpack(network.hidden.relu(network.hidden.weigh(values)))
        total: int = sum(map(mul, hidden, network.weights.output))
        return total // WEIGHT_ONE**2

    def _sum(self, layer: _Layer, units: Units) -> tuple[int, ...]:
        total = 0
        for hero, unit in units:
            key = layer, hero.id, unit
            neurons = self._units.get(key)
            if neurons is None:
                fixed = self._heroes.get(key[:2])
                if fixed is None:
                    fixed = self._heroes[key[:2]] = layer.weigh(inputs(hero_features(hero)))
                varying = layer.weigh(inputs(unit), len(HeroFeatures.__struct_fields__))
                neurons = self._units[key] = layer.relu(fixed + varying)
            total += neurons
        return layer.unpack(total)


@cache
def shipped_network() -> Network:
    return load_network(WEIGHTS_FILE)


def load_network(path: Path) -> Network:
    return Network(msgspec.json.decode(path.read_bytes(), type=Weights))


def chance_of(log_odds: int) -> float:
    """The expected score, from 0 to 1."""
    return (1 + math.tanh(log_odds / (2 * WEIGHT_ONE))) / 2


def _pack(values: Sequence[int]) -> int:
    return sum(value << 64 * lane for lane, value in enumerate(values))
