"""Fit the computer's evaluation to games that it plays against itself: `make fit`."""

import argparse
import time
from collections import deque
from functools import partial
from itertools import count
from pathlib import Path

import msgspec
import numpy as np

from ai.network import WEIGHTS_FILE, Network
from engine import MAPS
from tools import duel
from tools.self_play import examples
from tools.training import Trainer

LAST_DECAY = 0.8
FRESH_RATE = 0.003
LATER_RATE = 0.0003
"""The first learning rate from nothing, and from fitted weights. It falls to a tenth."""
WINDOW = 8
"""How many generations' games are learnt from."""
PASSES = 5
"""How often each example is seen, on average, while it is in the window."""


def fit(roster, start, options):
    """Yield the weights and the number of new positions after each generation.

    With no `start` it begins from nothing. No game begins after the time is up.
    """
    trainer, window = Trainer(options.seed, start), deque(maxlen=WINDOW)
    began, seconds = time.time(), 60 * options.minutes
    maps = [MAPS[name] for name in options.map]
    for generation in range(options.generations) if options.generations else count():
        if options.generations:
            progress = generation / options.generations
        else:
            progress = (time.time() - began) / seconds
        # A poor network must learn from distant results. A good one learns more from near ones.
        decay = LAST_DECAY if start else LAST_DECAY + (1 - LAST_DECAY) * (1 - progress) ** 2
        by_hand = not start and generation == 0
        play = partial(_examples, roster, trainer.weights(), decay, by_hand, began + seconds)
        games = [
            (maps[index % len(maps)], f"{options.seed}/{generation}/{index}")
            for index in range(options.games)
        ]
        played = [game for game in duel.in_processes(play, games, options.jobs) if game]
        if not played:
            return
        window.append(_joined(played))
        positions = len(window[-1][-1])
        rate = (LATER_RATE if start else FRESH_RATE) * 0.1**progress
        trainer.train(*_joined(window), samples=PASSES * positions, rate=rate)
        yield trainer.weights(), positions


def _examples(roster, weights, decay, by_hand, deadline, game):
    if time.time() >= deadline:
        return None
    return examples(roster, Network(weights), *game, decay, by_hand)


def _joined(parts):
    return [np.concatenate(column) for column in zip(*parts, strict=True)]


def save(weights, path):
    """One row a line. The file is replaced whole, so an interrupted fit leaves a usable one."""
    draft = path.with_name(path.name + ".new")
    draft.write_bytes(msgspec.json.encode(weights).replace(b"],", b"],\n") + b"\n")
    draft.replace(path)


def parse(arguments):
    parser = argparse.ArgumentParser(prog="fit", description=__doc__)
    add = parser.add_argument
    add("--minutes", type=duel.positive, default=60, help="when to stop (default: 60)")
    add("--generations", type=duel.positive, help="rounds of play, if the time allows so many")
    add("--games", type=duel.positive, default=200, help="games in each round (default: 200)")
    add("--map", nargs="+", choices=MAPS, default=list(MAPS), help="maps to play (default: all)")
    add("--out", type=Path, default=Path("fitted.json"), help="to write (default: fitted.json)")
    start = parser.add_mutually_exclusive_group().add_argument
    start("--start", type=Path, default=WEIGHTS_FILE, help="weights (default: the shipped ones)")
    start("--fresh", action="store_true", help="start from nothing")
    duel.add_common_arguments(parser)
    options = parser.parse_args(arguments)
    duel.check_writable(parser, options.out)
    return options


def main(arguments=None):
    options = parse(arguments)
    roster = duel.read_roster("fit", options.roster)
    start = None if options.fresh else duel.read_network("fit", options.start).weights
    began = time.time()
    for done, (weights, positions) in enumerate(fit(roster, start, options), 1):
        save(weights, options.out)
        minutes = (time.time() - began) / 60
        left = max(0, options.minutes - minutes)
        if options.generations:
            left = min(left, minutes / done * (options.generations - done))
        print(
            f"generation {done}: {positions} positions, {minutes:.1f} min, {left:.0f} to go",
            flush=True,
        )
    print(f'Try it: make duel ARGS="master master --weights {options.out} --army quick"')


if __name__ == "__main__":
    main()
