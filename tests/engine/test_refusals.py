"""Each illegal action and impossible position, with the facts that its refusal carries."""

import pytest

from engine import TILES, Attack, Move, Unit, apply, no_blocks, tile_name
from engine import refusals as r
from engine.position import tile_named
from engine.setups import ImpossibleFocus, ImpossibleHp
from tools.harness.diagrams import action, diagram, play, unit

GAME = diagram(
    """
           b       c        d       e      f       g       h      i
        9  .       .        spider  .      .       .       .      khardhun
        6  .       .        .       .      knight  .       .      .
        5  Hurler  .        Archer  .      Knight  Priest  Witch  Mage
        2  .       Crystal  Cannon  Golem  Trophy  .       .      .
    """,
    rest={"g5": 2},
    focus={"d9": "d5", "i9": "i5"},
)


def facts(refusal):
    """Its fields, with units as the names of their tiles."""
    return {
        field: tile_name(value.at) if isinstance(value, Unit) else value
        for field, value in vars(refusal).items()
    }


def out_of_range(at, to, steps, nearest, farthest):
    return {"unit": at, "to": TILES[to], "steps": steps, "nearest": nearest, "farthest": farthest}


@pytest.mark.parametrize(
    ("script", "refusal", "expected"),
    [
        ("f4-f3", r.NoUnitThere, {"at": TILES["f4"]}),
        ("f6-f7", r.EnemyUnit, {"unit": "f6"}),
        ("f5:N f5-f4", r.EnemyUnit, {"unit": "f5"}),
        ("f5-f4 h5-h6", r.AnotherUnitInUse, {"unit": "f4"}),
        ("f5xf6 h5:N", r.AnotherUnitInUse, {"unit": "f5"}),
        *[(f"g5{do}", r.Resting, {"unit": "g5", "turns": 2}) for do in ("-g6", "x", ":S")],
        *[(f"i5{do}", r.Paralysed, {"unit": "i5"}) for do in ("-i6", "xi7", ":S")],
        ("d2-d3", r.Immobile, {"unit": "d2"}),
        ("f2-f3", r.Immobile, {"unit": "f2"}),
        ("f5-f4 f4-f3", r.AlreadyMoved, {"unit": "f4"}),
        ("f5-e6 e6xf6 e6-e7", r.AlreadyMoved, {"unit": "e6"}),
        ("f5-f5", r.AlreadyThere, {"unit": "f5"}),
        ("f5-g5", r.Occupied, {"unit": "g5"}),
        ("e2-f6", r.Occupied, {"unit": "f6"}),
        ("f5-h8", r.TooFar, {"unit": "f5", "to": TILES["h8"], "steps": 5, "limit": 3}),
        ("e2-e8", r.TooFar, {"unit": "e2", "to": TILES["e8"], "steps": 6, "limit": 5}),
        ("f5-f7", r.WayBarred, {"unit": "f5", "to": TILES["f7"], "limit": 3}),
        ("f2xf3", r.HasNoAttack, {"unit": "f2"}),
        ("f5xf6 f5xf6", r.AlreadyAttacked, {"unit": "f5"}),
        ("d5xd9", r.Poisoned, {"unit": "d5"}),
        ("d5-d6 d6xd9", r.Poisoned, {"unit": "d6"}),
        ("f5x", r.AimNeeded, {"unit": "f5"}),
        ("e2xe3", r.TakesNoAim, {"unit": "e2"}),
        ("f5xg6", r.OutOfRange, out_of_range("f5", "g6", 2, 1, 1)),
        ("b5xd5", r.OutOfRange, out_of_range("b5", "d5", 2, 4, 5)),
        ("c2xc2", r.OutOfRange, out_of_range("c2", "c2", 0, 1, 6)),
        ("h5xh10", r.OutOfRange, out_of_range("h5", "h10", 5, 1, 4)),
        ("h5xf6", r.NotInLine, {"unit": "h5", "to": TILES["f6"]}),
        ("h5xg6", r.NotInLine, {"unit": "h5", "to": TILES["g6"]}),
        ("d2:N", r.HasNoFacing, {"unit": "d2"}),
    ],
)
def test_an_illegal_action(script, refusal, expected):
    *legal, last = script.split()
    game = play(GAME, " ".join(legal))
    with pytest.raises(refusal) as refused:
        apply(game, action(last), no_blocks)
    assert facts(refused.value) == expected


@pytest.mark.parametrize("make", [Move, Attack])
@pytest.mark.parametrize("tile", [0, -1, 121])
def test_a_tile_that_is_not_on_the_board(make, tile):
    with pytest.raises(r.NoSuchTile):
        apply(GAME, make(TILES["f5"], tile), no_blocks)


@pytest.mark.parametrize("word", ["f5-f4", "f5xf6", "f5:N", "end"])
def test_an_action_after_the_end(word):
    game = play(diagram("f \n 6 knight \n 5 Knight", passes=5), "end")
    with pytest.raises(r.GameOver):
        play(game, word)


@pytest.mark.parametrize("text", ["f5", "F5", " f 5 "])
def test_a_tiles_name_in_any_case_and_spacing(text):
    assert tile_named(text) == unit(GAME, "f5").at


@pytest.mark.parametrize("text", ["a1", "k11", "l5", "f0", "f12", "5f", ""])
def test_a_name_that_is_no_tile(text):
    with pytest.raises(r.NoSuchTile) as refused:
        tile_named(text)
    assert refused.value.text == text


@pytest.mark.parametrize(
    ("details", "refusal", "expected"),
    [
        ({"hp": {"f5": 0}}, ImpossibleHp, {"unit": "f5", "limit": 50}),
        ({"hp": {"f5": 51}}, ImpossibleHp, {"unit": "f5", "limit": 50}),
        ({"focus": {"f5": "f6"}}, ImpossibleFocus, {"unit": "f5"}),
        ({"focus": {"f6": "f7"}}, r.NoUnitThere, {"at": TILES["f7"]}),
        ({"extra": {"f5": "mage"}}, r.SharedTile, {"at": TILES["f5"]}),
        ({"extra": {"a1": "mage"}}, r.NoSuchTile, {"text": "a1"}),
        ({"extra": {"c1": "dragon"}}, r.UnknownHero, {"kind": "dragon", "at": TILES["c1"]}),
    ],
)
def test_an_impossible_position(details, refusal, expected):
    with pytest.raises(refusal) as refused:
        diagram("f \n 6 spider \n 5 Knight", **details)
    assert facts(refused.value) == expected
