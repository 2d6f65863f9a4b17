"""Other maps."""

import pickle
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine import (
    MAPS,
    TILES,
    Attack,
    Map,
    Move,
    apply,
    events,
    legal_actions,
    new_game,
    no_blocks,
    refusals,
)
from engine.board import distance
from engine.game import Hold
from engine.position import Snapshot
from engine.setups import ImpossibleFocus, ImpossibleHp, check_position
from tests.engine.random_play import random_map_game, random_steps, seeded_dice
from tools.harness.diagrams import ROSTER, diagram, names, play, scene, unit

GLADE, BOARD = MAPS["glade"], MAPS["board"]
SKIRMISH = ROSTER.armies["skirmish"]


def reloaded(game):
    stored = msgspec.json.encode(Snapshot.of(game))
    return msgspec.json.decode(stored, type=Snapshot).to_game(ROSTER)


def test_the_glade_is_seven_by_seven_without_its_corners():
    square = {file + rank for file in "cdefghi" for rank in "3456789"}
    assert names(GLADE) == square - {"c3", "i3", "c9", "i9"}
    assert {pickle.loads(pickle.dumps(GLADE)), Map.of(reversed(list(GLADE)))} == {GLADE}
    assert (GLADE.name, Map.of([TILES["f4"]]).name, len(BOARD)) == ("glade", None, 109)


def test_a_game_is_printed_cut_to_its_map():
    lines = str(new_game(ROSTER, SKIRMISH, SKIRMISH, "south", GLADE)).splitlines()
    assert lines[6:8] == [" 3      MA^ .   .   .   MA^", "    c   d   e   f   g   h   i"]


def test_an_army_must_fit_its_map():
    with pytest.raises(refusals.OffMap):
        new_game(ROSTER, ROSTER.armies["classic"], SKIRMISH, "south", GLADE)


def test_a_missing_tile_bars_walkers_and_aims_but_no_teleport_or_shot():
    game = scene("""
           d  e      f       g  h
        6  .  .      mage    .  .
        5  #  #      #       #  #
        4  .  Knight Archer  Golem  .
    """)
    for script in ("e4-e5", "g4-g5", "f4xf5"):
        with pytest.raises(refusals.OffMap):
            play(game, script)
    with pytest.raises(refusals.WayBarred):
        play(game, "e4-e6")
    assert unit(play(game, "g4-g6"), "g6").hero.id == "golem"
    assert unit(play(game, "f4xf6"), "f6").hp == 12


def walled(game):
    """The same position on the whole board, with an enemy obstacle on each missing tile."""
    wall = next(each for each in game.units.values() if each.side != game.turn)
    walls = {at: replace(wall, at=at) for at in BOARD if at not in game.map}
    return replace(game, map=BOARD, units={**game.units, **walls})


@pytest.mark.parametrize("seed", range(30))
def test_random_play_on_a_random_map_is_the_whole_boards_less_the_missing_tiles(seed):
    rng = Random(seed)
    for step in random_steps(rng, random_map_game(rng), most=60):
        game, whole = step.before, replace(step.before, map=BOARD)
        for at in (each.at for each in game.usable()):
            moves = [a for a in legal_actions(walled(game), at) if type(a) is Move]
            rest = [a for a in legal_actions(whole, at) if type(a) is not Move]
            aimed_off = [a for a in rest if type(a) is Attack and a.aim not in (None, *game.map)]
            assert set(legal_actions(game, at)) == {*moves, *rest} - {*aimed_off}
            for attack in aimed_off[:1]:
                with pytest.raises(refusals.OffMap):
                    apply(game, attack, no_blocks)
        if isinstance(step.action, Move):
            path = step.events[-1].path
            assert set(path) <= set(game.map)
            if not game.units[path[0]].hero.teleports:
                assert set(map(distance, path, path[1:])) == {1}
        else:
            _, expected = apply(whole, step.action, seeded_dice(step.seed))
            on_map = [e for e in expected if type(e) is not events.Summoned or e.at in game.map]
            assert step.events == on_map
        assert reloaded(step.after) == step.after


def test_a_position_on_the_whole_board_is_stored_with_no_map():
    stored = msgspec.to_builtins(Snapshot.of(new_game(ROSTER, SKIRMISH, SKIRMISH, "south")))
    assert (list(stored), list(stored["position"])) == (["position", "number"], ["turn", "units"])


def test_an_impossible_position_is_refused():
    game = diagram("f\n6 mage\n5 Crystal")
    mage, f5, f7 = unit(game, "f6"), TILES["f5"], TILES["f7"]
    check_position(replace(game, holds=(Hold(f5, mage.at, "barrier"),)))
    for change, refusal in [
        ({"units": {mage.at: replace(mage, hp=31)}}, ImpossibleHp),
        ({"units": {mage.at: replace(mage, hp=0)}}, ImpossibleHp),
        ({"map": Map.of([f5])}, refusals.OffMap),
        ({"holds": (Hold(f5, f7, "barrier"),)}, refusals.NoUnitThere),
        ({"holds": (Hold(f7, f5, "barrier"),)}, refusals.NoUnitThere),
        ({"holds": (Hold(f5, mage.at, "poison"),)}, ImpossibleFocus),
        ({"actor": f7}, refusals.NoUnitThere),
    ]:
        with pytest.raises(refusal):
            check_position(replace(game, **change))
