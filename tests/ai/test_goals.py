"""The computer plays to a mission's goal, on either side."""

import pytest
from msgspec.structs import replace

import ai
from engine import TILES, EndTurn, Map, apply, no_blocks
from engine.board import distance
from engine.danger import dangers
from engine.goals import MissionGoal
from engine.knockouts import winning_moves
from tools.harness.diagrams import diagram

levels = pytest.mark.parametrize("level", ["normal", "hard", "master"])


def goal(kind, runner=None, **marked):
    tiles = {key: tuple(TILES[name] for name in names.split()) for key, names in marked.items()}
    return MissionGoal("south", 8, kind, runner=TILES.get(runner), **tiles)


def after_turn(game, level, aim=None):
    game = replace(game, goal=aim)
    for action in ai.think(game, level, seed=1, budget=150).actions:
        game, _ = apply(game, action, no_blocks)
    return game


@levels
def test_it_strikes_the_ward_though_another_could_be_killed(level):
    field = "d f h\n6 Golem knight Priest"
    game = diagram(field, hp={"d6": 40, "h6": 5}, turn="north")
    assert TILES["h6"] not in after_turn(game, "normal").units
    assert after_turn(game, level, goal("hold", wards="d6")).units[TILES["d6"]].hp == 18


@levels
def test_it_walks_toward_a_far_ward_and_not_the_nearest_enemy(level):
    game = diagram("a f k\n9 Priest . .\n6 . knight Priest", rest={"a9": 5, "k6": 5}, turn="north")
    [hunter] = after_turn(game, level, goal("hold", wards="a9")).standing("north")
    assert distance(hunter.at, TILES["a9"]) == 5


@pytest.mark.parametrize("level", ai.LEVELS)
def test_no_level_misses_a_blow_that_kills_the_ward(level):
    game = diagram("d f h\n7 . golem .\n5 Knight . Trophy", hp={"h5": 15}, turn="north")
    assert after_turn(game, level, goal("hold", wards="h5")).outcome.winner == "north"


@levels
def test_a_guard_closes_the_only_way_to_its_boss(level):
    field = """
       d       e  f       g  h
    9  #       #  priest  #  #
    8  #       #  .       #  #
    7  knight  .  .       #  #
    6  #       #  .       #  #
    5  #       #  Knight  #  #
    """
    game = diagram(field, hp={"f9": 5}, rest={"f9": 5}, turn="north")
    game = replace(game, map=Map.of(TILES[n] for n in ["d7", "e7", "f5", "f6", "f7", "f8", "f9"]))
    game = after_turn(game, level, goal("kill", targets="f9"))
    assert not dangers(game, "north")[TILES["f9"]].threats


@levels
def test_a_boss_in_danger_leaves_though_it_could_kill(level):
    game = diagram(
        "e f g\n7 Priest berserker .\n5 . . Cannon",
        hp={"f7": 20, "e7": 5},
        extra={"a4": "Knight", "k9": "golem"},
        rest={"k9": 5, "a4": 5},
        turn="north",
    )
    game = after_turn(game, level, goal("kill", targets="f7"))
    assert not dangers(game, "north")[game.goal.targets[0]].can_die


@levels
def test_it_bars_the_way_to_the_exit_though_it_could_kill(level):
    tiles = "f5 f6 f7 f8 e7 d7 c7 b7"
    game = diagram("b d f\n7 Priest knight .\n5 . . Knight", hp={"b7": 5}, turn="north")
    game = replace(game, map=Map.of(TILES[name] for name in tiles.split()))
    assert TILES["b7"] not in after_turn(game, "normal").units
    game = after_turn(game, level, goal("reach", runner="f5", exits="f8"))
    assert not any(winning_moves(game))


@levels
def test_a_necromancer_bars_it_with_tombstones(level):
    game = diagram("d f\n7 necromancer .\n5 . Knight", turn="north")
    game = replace(game, map=Map.of(TILES[name] for name in ["f5", "f6", "f7", "f8", "d7"]))
    game = after_turn(game, level, goal("reach", runner="f5", exits="f8"))
    assert not any(winning_moves(game))


@levels
def test_on_the_players_side_it_runs_for_the_exit_and_takes_it(level):
    game = diagram("a d f\n5 golem priest Knight", rest={"a5": 9, "d5": 9}, hp={"d5": 5})
    game = after_turn(game, level, replace(goal("reach", runner="f5", exits="k6"), turns=2))
    game = after_turn(apply(game, EndTurn(), no_blocks)[0], level, game.goal)
    assert game.outcome.winner == "south"


@levels
def test_on_the_players_side_it_strikes_the_target(level):
    game = diagram("d f h\n6 golem Knight priest", hp={"d6": 40, "h6": 5}, rest={"d6": 3, "h6": 3})
    assert TILES["h6"] not in after_turn(game, "normal").units
    assert after_turn(game, level, goal("kill", targets="d6")).units[TILES["d6"]].hp == 18
