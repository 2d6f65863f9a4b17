"""Listing legal actions and applying one, beside python-chess doing the same.

Run it alone with `python -m benchmarks.engine_speed`.
"""

import asyncio
import random
from functools import partial

import chess

from benchmarks.measuring import report, side_by_side
from engine import EndTurn, all_legal_actions, apply, legal_actions, load_roster, new_game

ACTIONS = 2000
ROUNDS = 15
LAST_TURN = 80
"""Games begin again after this many turns or plies, so that both boards stay well filled."""


def one_units_actions(game, chance):
    units = game.usable()
    return legal_actions(game, chance.choice(units).at) if units else []


def a_sides_actions(game, chance):
    return all_legal_actions(game)


def play_blightwood(roster, list_actions, seed):
    chance, game = random.Random(seed), None
    armies = [roster.armies[name] for name in ("classic", "coven", "warband")]

    def dice(tile, block):
        return chance.randint(1, 100)

    for _ in range(ACTIONS):
        if game is None or game.outcome or game.number > LAST_TURN:
            game = new_game(roster, chance.choice(armies), chance.choice(armies), "south")
        listed = list_actions(game, chance)
        game, _ = apply(game, chance.choice(listed) if listed else EndTurn(), dice)


def play_chess(seed):
    chance, board = random.Random(seed), chess.Board()
    for _ in range(ACTIONS):
        if not (moves := list(board.legal_moves)) or board.ply() > LAST_TURN:
            board = chess.Board()
            moves = list(board.legal_moves)
        board.push(chance.choice(moves))


async def run():
    """Print a row for each way of listing, and return whether each meets its target."""
    roster = load_roster()
    unit, side, peer = await side_by_side(
        ROUNDS,
        partial(play_blightwood, roster, one_units_actions),
        partial(play_blightwood, roster, a_sides_actions),
        play_chess,
    )
    return [
        report(
            f"listing {what} and applying one ÷ python-chess",
            f"{ACTIONS / ours:,.0f} and {ACTIONS / peer:,.0f} a second",
            peer / ours,
            target=1,
            at_least=True,
        )
        for what, ours in (("one unit's actions", unit), ("all of a side's actions", side))
    ]


if __name__ == "__main__":
    raise SystemExit(not all(asyncio.run(run())))
