"""The computer on other maps."""

from random import Random

import pytest
from msgspec.structs import replace

from ai import LEVELS, think
from engine import TILES, Attack, EndTurn, Map, all_legal_actions, apply, no_blocks
from tests.engine.random_play import random_map_game
from tools.harness.diagrams import diagram


def after_turn(game, level):
    side = game.turn
    for action in think(game, level, seed=game.number, budget=20).actions:
        game, _ = apply(game, action, no_blocks)
    assert game.outcome or game.turn != side
    return game


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_legally_on_random_maps(level):
    for seed in range(6):
        game = random_map_game(Random(seed))
        while not game.outcome and game.number <= (3 if level in ("hard", "master") else 20):
            game = after_turn(game, level)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_finds_the_way_round_a_wall(level):
    game = diagram("""
           a  b  c  d  e  f       g  h  i  j  k
        7  .  .  .  .  .  priest  .  .  .  .  .
        6  .  #  #  #  #  #       #  #  #  #  #
        5  .  .  .  .  .  Knight  .  .  .  .  .
    """)
    while not game.outcome:
        south = game.turn == "south"
        game = after_turn(game, level) if south else apply(game, EndTurn(), no_blocks)[0]
    assert game.outcome.winner == "south"


def test_a_win_is_seen_by_a_unit_that_has_no_aim_until_it_moves():
    game = diagram("f\n9 mage\n6 Hurler", hp={"f9": 1})
    game = replace(game, map=Map.of(TILES[name] for name in ("f5", "f6", "f9")))
    assert not any(isinstance(action, Attack) for action in all_legal_actions(game))
    assert after_turn(game, "easy").outcome.winner == "south"
