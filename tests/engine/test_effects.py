"""A new effect is one entry: combat, previews, Threats and the computer follow it."""

import pytest
from msgspec.structs import replace

from ai import LEVELS, think
from engine import TILES, Roster
from engine.danger import dangers
from engine.effects import EFFECTS, EffectRules, damage
from engine.forecast import forecast
from engine.setups import check_position
from tools.harness.diagrams import ROSTER, action, play, scene, unit

MAGE = ROSTER.heroes["mage"]
VAMPIRE = replace(MAGE, attack=replace(MAGE.attack, effect="drain"))
DRAINING = Roster({**ROSTER.heroes, "mage": VAMPIRE}, {})
CROWD = "e f \n 7 knight priest \n 6 . knight \n 5 . Mage"


@pytest.fixture(autouse=True)
def drain(monkeypatch):
    entry = EffectRules(hostile=True, loss=damage, contact=True, leech=100)
    monkeypatch.setitem(EFFECTS, "drain", entry)


@pytest.mark.parametrize(
    ("hp", "aim", "left"),
    [(1, "f8", 16), (1, "e8", 12), (20, "f7", 30), (30, "f7", 30), (20, "f5", 16)],
)
def test_it_heals_by_what_others_lose_and_never_past_the_maximum(hp, aim, left):
    game = scene(CROWD, roster=DRAINING, hp={"f5": hp})
    game = play(game, "f5-e5 e5xe8" if aim == "e8" else f"f5x{aim}")
    check_position(game)
    assert game.units[game.actor].hp == left


def test_it_does_not_heal_an_attacker_that_it_kills():
    game = play(scene(CROWD, roster=DRAINING, hp={"f5": 15}), "f5xf6")
    assert TILES["f5"] not in game.units and unit(game, "f7").hp == 9


def test_previews_and_threats_follow():
    game = scene(CROWD, roster=DRAINING, hp={"f5": 10, "f7": 5})
    impacts = forecast(game, [action("f5xf8")]).impacts
    assert [(i.damage, i.dies, i.healed) for i in impacts] == [(15, True, 0), (0, False, 5)]
    assert dangers(game, "north")[TILES["f7"]].can_die


@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_computer_uses_it(level):
    game = scene(CROWD, roster=DRAINING, hp={"f5": 10, "f7": 5})
    assert think(game, level, seed=1, budget=20).reason == "kills"
