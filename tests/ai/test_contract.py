"""What callers rely on, in any position and with any roster."""

import os
import pickle
import subprocess
import sys
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

import ai
from ai import levels, search
from engine import Attack, Declare, Move, Roster, apply, legal_actions, new_game, no_blocks
from engine.refusals import GameOver
from engine.roster import Effect, Hero, Weapon
from tests.ai.plans import THOUGHTFUL, answer, moments, scramble, with_heroes
from tools.harness.diagrams import ROSTER, ROSTER_PATH, all_blocks, diagram

SHAPES = [
    *[(aim, area) for aim in ("tile", "line") for area in ("tile", "cross", "first")],
    ("line", "ray"),
    *[("none", area) for area in ("around", "lines", "allies")],
]


@pytest.fixture
def brief(monkeypatch):
    """A short search, for tests of what must hold at any effort."""
    monkeypatch.setattr(levels, "HARD_POSITIONS", 60)
    monkeypatch.setattr(levels, "MASTER_POSITIONS", 60)


def invented_roster(chance):
    """Heroes of any shape and effect, such as one that stuns or paralyses itself."""
    heroes = {"tombstone": ROSTER.heroes["tombstone"]}
    for number, effect in enumerate(get_args(Effect)):
        (aim, area), nearest = chance.choice(SHAPES), chance.randint(0, 1)
        reach = nearest, nearest + chance.randint(0, 2)
        power = chance.choice([25, (20, 10)])
        summons = "tombstone" if effect == "summon" else None
        weapon = Weapon(effect, aim, area, reach, power, chance.randint(0, 1), summons)
        inanimate = chance.random() < 0.15
        heroes[f"hero{number}"] = Hero(
            f"hero{number}",
            "Hero",
            "sword",
            hp=40,
            armour=chance.choice([0, 30, 100]),
            block=chance.choice([(0, 0), (60, 30), (100, 100)]),
            rest=chance.randint(0, 2),
            move=0 if inanimate else chance.randint(0, 3),
            attack=weapon,
            teleports=chance.random() < 0.3,
            inanimate=inanimate,
        )
    return Roster(heroes, {})


@pytest.mark.parametrize("invented", [False, True])
def test_every_plan_is_legal_and_ends_the_turn_exactly(brief, invented):
    in_mid_turn = 0
    for seed in range(12):
        chance = Random(seed)
        roster = invented_roster(chance) if invented else ROSTER
        for game in moments(scramble(roster, chance, (4, 4)), chance, turns=6):
            answer(game, chance.choice(ai.LEVELS), seed)
            in_mid_turn += game.actor is not None
    assert in_mid_turn > 30


def test_a_hero_that_stuns_itself_just_ends_its_turn():
    blast = Weapon("magic", "none", "around", (0, 1), power=20, stun=1)
    roster = with_heroes(
        ROSTER, Hero("bomber", "Bomber", "bomb", 90, 90, (9, 9), move=3, attack=blast)
    )
    game = diagram("  f\n 6 golem\n 5 Bomber", roster=roster)
    plan, _ = answer(game, "normal")
    assert plan.reason == "damages"


def wins_for_certain(game):
    """By brute force, against dice that block whatever can be blocked."""
    for unit in game.usable():
        for action in legal_actions(game, unit.at):
            if isinstance(action, Move | Attack):
                after, _ = apply(game, action, all_blocks)
                if after.outcome and after.outcome.winner == game.turn:
                    return True
                if isinstance(action, Move) and wins_for_certain(after):
                    return True
    return False


def test_hard_never_misses_a_certain_win(brief):
    found = 0
    for seed in range(120):
        chance = Random(seed)
        roster = invented_roster(chance) if seed % 3 == 0 else ROSTER
        game = scramble(roster, chance, (2, chance.randint(1, 2)), most_hp=20)
        if wins_for_certain(game):
            found += 1
            for action in ai.think(game, "hard", seed).actions:
                game, _ = apply(game, action, all_blocks)
            assert game.outcome and game.outcome.winner == "south", seed
    assert found > 25


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_an_invented_hero_is_played_by_its_figures(level):
    def sniper(effect):
        weapon = Weapon(effect, "tile", "tile", (5, 7), power=25)
        hero = Hero("sniper", "Sniper", "target", hp=30, rest=1, move=1, attack=weapon)
        board = """
               c       f
            10 knight  witch
            9  .       Knight
            3  .       Sniper
        """
        roster = with_heroes(ROSTER, hero)
        return diagram(board, roster=roster, hp={"f10": 20, "f9": 20}, rest={"f9": 2, "f10": 3})

    assert answer(sniper("magic"), level)[0].reason == "kills"
    assert answer(sniper("heal"), level)[0].reason == "heals"


def midgame():
    armies = ROSTER.armies["classic"], ROSTER.armies["classic"]
    *_, game = (g for g in moments(new_game(ROSTER, *armies, "south"), Random(1), 9) if not g.actor)
    return game


@pytest.mark.parametrize("level", ai.LEVELS)
def test_the_order_of_units_and_holds_does_not_matter(brief, level):
    # A mirror image ties every turn with another, so that any dependence on order would show.
    game = diagram("   d f h\n 8 mage knight mage\n 4 Mage Knight Mage")
    shuffled = replace(game, units=dict(reversed(game.units.items())))
    for seed in range(4):
        assert ai.think(game, level, seed) == ai.think(shuffled, level, seed)


def test_another_process_makes_the_same_plans():
    game = midgame()
    program = (
        "import ai, pickle, sys; game = pickle.load(sys.stdin.buffer);"
        "pickle.dump([ai.think(game, level, 7, 150) for level in ai.LEVELS], sys.stdout.buffer)"
    )
    other = subprocess.run(
        [sys.executable, "-c", program],
        input=pickle.dumps(game),
        env={**os.environ, "PYTHONHASHSEED": "12345"},
        cwd=ROSTER_PATH.parent,
        capture_output=True,
        check=True,
    )
    assert pickle.loads(other.stdout) == [ai.think(game, level, 7, 150) for level in ai.LEVELS]


def test_the_seed_varies_the_play():
    game = midgame()
    assert len({ai.think(game, "easy", seed) for seed in range(6)}) > 1


def test_the_wall_clock_stops_a_search_that_has_positions_left(monkeypatch):
    game = midgame()
    without_search = ai.think(game, "hard", 0, budget=0)
    monkeypatch.setattr(search, "_SECONDS", -1)
    assert ai.think(game, "hard", 0, budget=10**9) == without_search


def test_a_finished_game_is_refused():
    game, _ = apply(midgame(), Declare("north", "surrender"), no_blocks)
    with pytest.raises(GameOver):
        ai.think(game, "easy", 0)
