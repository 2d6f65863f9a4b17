"""Compare the chances that `ai.analyse` gives with how games really end, and plot them."""

import argparse
import math
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import ai
from ai.analysis import ANALYSIS_POSITIONS
from engine import MAPS
from tools import duel
from tools.self_play import random_start

EVERY = 7
"""One position in so many is analysed. It is odd, so that both sides are to move in turn."""


class Bin(NamedTuple):
    """Positions with about the same chance. `error` is half of the 95% interval of `scored`."""

    positions: int
    called: float
    scored: float
    error: float


def calls(roster, player, budget, analysis_budget, map, seed, index):
    """Some positions of one new game, each as the mover's chance and the mover's final score."""
    chance = Random(f"calibration/{seed}/{index}")
    game = duel.random_opening(random_start(roster, chance, map), duel.OPENING_TURNS, chance)
    called = []
    while not game.outcome and game.number < duel.TURN_LIMIT:
        if (game.number + index) % EVERY == 0:
            called.append((ai.analyse(game, analysis_budget).chance, game.turn))
        game = duel.play_turn(game, player, chance, budget)
    winner = game.outcome and game.outcome.winner
    return [(said, 0.5 if winner is None else float(winner == side)) for said, side in called]


def bins(games):
    """The calls of many games, by the nearest tenth."""
    found = []
    for tenth in range(11):
        by_game = [[call for call in game if round(10 * call[0]) == tenth] for game in games]
        inside = [call for game in by_game for call in game]
        if not inside:
            continue
        called, scored = (sum(column) / len(inside) for column in zip(*inside, strict=True))
        # A game's positions share one result, so games are the independent samples.
        variance = sum(sum(score - scored for _, score in game) ** 2 for game in by_game)
        found.append(Bin(len(inside), called, scored, 1.96 * math.sqrt(variance) / len(inside)))
    return found


def plot(found):
    """An SVG picture with a dot and an error bar for each bin."""

    def x(share):
        return round(60 + 320 * share, 1)

    def y(share):
        return round(340 - 320 * min(1, max(0, share)), 1)

    band = [(0, 0), (0.05, 0), (1, 0.95), (1, 1), (0.95, 1), (0, 0.05)]
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="390" '
        'font-family="sans-serif" font-size="13" text-anchor="middle">',
        '<rect width="400" height="390" fill="white"/>',
        f'<polygon points="{" ".join(f"{x(a)},{y(b)}" for a, b in band)}" fill="#dbe7ff"/>',
        f'<text x="{x(0.5)}" y="380">chance given</text>',
        f'<text transform="translate(16 {y(0.5)}) rotate(-90)">mean final score</text>',
    ]
    for share in (step / 5 for step in range(6)):
        parts += [
            f'<path d="M{x(0)} {y(share)}H{x(1)}M{x(share)} {y(0)}V{y(1)}" stroke="#ccc"/>',
            f'<text x="{x(share)}" y="358">{share:.0%}</text>',
            f'<text x="54" y="{y(share) + 4}" text-anchor="end">{share:.0%}</text>',
        ]
    for _, called, scored, error in found:
        parts += [
            f'<path d="M{x(called)} {y(scored - error)}V{y(scored + error)}" stroke="#1b4bb0"/>',
            f'<circle cx="{x(called)}" cy="{y(scored)}" r="3.5" fill="#1b4bb0"/>',
        ]
    return "\n".join([*parts, "</svg>\n"])


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="calibration", description=__doc__)
    add = parser.add_argument
    add("player", nargs="?", default="master", choices=duel.PLAYERS, help="who plays both sides")
    add("--games", type=duel.positive, default=200, help="games to play (default: 200)")
    add("--budget", type=duel.count, default=200, help="the player's budget (default: 200)")
    add("--analysis-budget", type=duel.count, default=ANALYSIS_POSITIONS, metavar="BUDGET")
    add("--plot", type=Path, metavar="SVG", help="where to write the picture")
    duel.add_map_argument(parser, "board")
    duel.add_common_arguments(parser)
    options = parser.parse_args(arguments)
    roster = duel.read_roster("calibration", options.roster)
    duel.check_writable(parser, options.plot)
    budgets, map = (options.budget, options.analysis_budget), MAPS[options.map or "board"]
    play = partial(calls, roster, options.player, *budgets, map, options.seed)
    found = bins(duel.in_processes(play, range(options.games), options.jobs))
    for positions, called, scored, error in found:
        print(f"{positions:6} positions called {called:6.1%} scored {scored:6.1%} ± {error:.1%}")
    if options.plot:
        options.plot.write_text(plot(found), encoding="utf-8")


if __name__ == "__main__":
    main()
