"""The network of `ai/network.py` in floating point, with gradient descent."""

import numpy as np

from ai.features import ONE, GameFeatures, SideFeatures
from ai.network import WEIGHT_ONE, Weights
from tools.self_play import UNIT_INPUTS

OVERALL_INPUTS = len(GameFeatures.__struct_fields__) + 2 * len(SideFeatures.__struct_fields__)
NEURONS = 48
BATCH = 512
WEIGHT_DECAY = 0.02


class Soap:
    """The SOAP optimiser: Adam, run along the principal axes of a layer's gradients.

    The features are strongly correlated, and plain Adam fits them much more slowly.
    """

    def __init__(self, layer):
        self.layer = layer
        self.mean, self.square = np.zeros_like(layer), np.zeros_like(layer)
        self.of_rows = self.of_columns = 0
        self.steps = 0

    def step(self, gradient, rate):
        self.steps += 1
        # A dead neuron's averages would decay to subnormal numbers, which are very slow.
        gradient = gradient + np.float32(1e-12)
        self.of_rows += 0.01 * (gradient @ gradient.mT - self.of_rows)
        self.of_columns += 0.01 * (gradient.mT @ gradient - self.of_columns)
        if self.steps < 40 or self.steps % 40 == 0:
            self.axes = np.linalg.eigh(self.of_rows)[1], np.linalg.eigh(self.of_columns)[1]
        rows, columns = self.axes
        self.mean += 0.05 * (gradient - self.mean)
        self.square += 0.01 * ((rows.mT @ gradient @ columns) ** 2 - self.square)
        spread = np.sqrt(self.square / (1 - 0.99**self.steps)) + 1e-8
        # The clip bounds a step just after the axes have changed.
        change = np.clip(rows.mT @ self.mean @ columns / spread, -1, 1)
        self.layer -= rate * (rows @ change @ columns.mT + WEIGHT_DECAY * self.layer)


class Trainer:
    """Minimises the cross-entropy between chances and targets. It goes on from `start`, if any."""

    def __init__(self, seed, start=None):
        self.random = np.random.default_rng(abs(seed))
        self.layers = [
            self.random.normal(0, 0.06, (2, UNIT_INPUTS, NEURONS)).astype(np.float32),
            self.random.normal(0, 0.08, (2 * NEURONS + OVERALL_INPUTS, NEURONS)).astype(np.float32),
            # With no output yet, every position starts at 50%.
            np.zeros((NEURONS, 1), np.float32),
        ]
        if start:
            stored = (start.mover, start.other), start.hidden, [[w] for w in start.output]
            self.layers = [np.array(layer, np.float32) / WEIGHT_ONE for layer in stored]
        self._optimisers = [Soap(layer) for layer in self.layers]

    def weights(self):
        units, hidden, output = (
            np.rint(layer * WEIGHT_ONE).astype(int).tolist() for layer in self.layers
        )
        mover, other, hidden = (tuple(map(tuple, matrix)) for matrix in (*units, hidden))
        return Weights(mover, other, hidden, tuple(weight for [weight] in output))

    def train(self, units, overall, targets, samples, rate):
        """Learn from so many random examples, at a rate that falls to nothing."""
        steps = max(1, samples // BATCH)
        for step in range(steps):
            batch = self.random.integers(len(targets), size=BATCH)
            _, gradients = self.gradients(units[batch], overall[batch], targets[batch])
            for optimiser, gradient in zip(self._optimisers, gradients, strict=True):
                optimiser.step(gradient, rate * (1 - step / steps))

    def gradients(self, units, overall, targets):
        """The chances that the network gives, and the loss's gradient for each layer."""
        first, second, output = self.layers
        count, scale = len(targets), np.float32(1 / ONE)
        # Axes: side, slot, example, input. An empty slot is all zeros, and adds nothing.
        units = units.transpose(1, 2, 0, 3).astype(np.float32, order="C")
        units = units.reshape(2, -1, UNIT_INPUTS)
        neurons = np.maximum(units @ (first * scale), 0).reshape(2, -1, count, NEURONS)
        pooled = np.hstack([*neurons.sum(axis=1), overall * scale])
        hidden = np.maximum(pooled @ second, 0)
        chances = (1 + np.tanh(hidden @ output[:, 0] / 2)) / 2

        error = (chances - targets) / count
        at_hidden = np.outer(error, output) * (hidden > 0)
        at_sums = (at_hidden @ second[: 2 * NEURONS].T).reshape(count, 2, 1, NEURONS)
        at_neurons = np.ascontiguousarray(at_sums.transpose(1, 2, 0, 3)) * (neurons > 0)
        at_first = units.transpose(0, 2, 1) @ at_neurons.reshape(2, -1, NEURONS) * scale
        return chances, [at_first, pooled.T @ at_hidden, hidden.T @ error[:, None]]
