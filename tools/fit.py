"""Fit the computer's evaluation to games that it plays against itself: `make fit`."""

import argparse
import time
from collections import deque
from functools import partial
from pathlib import Path

import msgspec
import numpy as np

from ai.network import WEIGHTS_FILE, Network
from tools.duel import add_common_arguments, check_writable, in_processes, positive, read_roster
from tools.self_play import examples
from tools.training import Trainer

LAST_DECAY = 0.8
WINDOW = 8
"""How many generations' games are learnt from."""
PASSES = 5
"""How often each example is seen, on average, while it is in the window."""


def fit(roster, generations, games, seed, jobs=1):
    """Yield the weights and the number of new positions after each generation."""
    trainer, window = Trainer(seed), deque(maxlen=WINDOW)
    for generation in range(generations):
        progress = generation / generations
        # A poor network must learn from distant results. A good one learns more from near ones.
        decay = LAST_DECAY + (1 - LAST_DECAY) * (1 - progress) ** 2
        play = partial(_examples, roster, trainer.weights(), seed, generation, decay)
        window.append(_joined(in_processes(play, range(games), jobs)))
        positions = len(window[-1][-1])
        rate = 0.003 * 0.1**progress
        trainer.train(*_joined(window), samples=PASSES * positions, rate=rate)
        yield trainer.weights(), positions


def _examples(roster, weights, seed, generation, decay, index):
    return examples(roster, Network(weights), seed, generation, decay, index)


def _joined(parts):
    return [np.concatenate(column) for column in zip(*parts, strict=True)]


def save(weights, path):
    """One row a line. The file is replaced whole, so an interrupted fit leaves a usable one."""
    draft = path.with_name(path.name + ".new")
    draft.write_bytes(msgspec.json.encode(weights).replace(b"],", b"],\n") + b"\n")
    draft.replace(path)


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="fit", description=__doc__)
    add = parser.add_argument
    add("--generations", type=positive, default=60, help="rounds of play (default: 60)")
    add("--games", type=positive, default=800, help="games in each round (default: 800)")
    add("--out", type=Path, default=WEIGHTS_FILE, help="where to write (default: ai/weights.json)")
    add_common_arguments(parser)
    options = parser.parse_args(arguments)
    roster = read_roster("fit", options.roster)
    check_writable(parser, options.out)
    began = time.monotonic()
    rounds = fit(roster, options.generations, options.games, options.seed, options.jobs)
    for done, (weights, positions) in enumerate(rounds, 1):
        save(weights, options.out)
        minutes = (time.monotonic() - began) / 60
        left = minutes / done * (options.generations - done)
        print(
            f"generation {done}: {positions} positions, {minutes:.1f} min, {left:.0f} to go",
            flush=True,
        )


if __name__ == "__main__":
    main()
