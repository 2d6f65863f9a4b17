"""`analyse` knows who is ahead, from the heroes' figures alone."""

from random import Random

import pytest
from msgspec.structs import replace

import ai
from ai.features import describe
from ai.threat_map import SearchCache, ThreatMap
from engine import TILES, Declare, apply, new_game, no_blocks
from engine.board import ENEMY, OPPOSITE, turned_round
from engine.game import fresh_unit
from engine.refusals import GameOver
from tests.ai.plans import carry_out, moments, scramble, with_heroes
from tests.ai.test_contract import invented_roster
from tools.harness.diagrams import ROSTER, diagram


def opening(roster=ROSTER, army="skirmish"):
    return new_game(roster, roster.armies[army], roster.armies[army], "south")


def chance(game):
    return ai.analyse(game, budget=60).chance


def test_a_certain_win_is_one_and_a_certain_loss_is_nothing():
    game = diagram("  f\n 6 mage\n 4 Mage", hp={"f6": 10, "f4": 10})
    assert (chance(game), ai.analyse(game).plan.reason) == (1, "wins")
    assert chance(diagram("  f\n 6 mage\n 4 Mage", hp={"f4": 10}, rest={"f4": 2})) == 0


def test_a_draw_that_cannot_be_stopped_is_a_half():
    assert chance(diagram("  e f\n 11 . priest\n 1 Knight Knight", quiet=29)) == 0.5


@pytest.mark.parametrize("army", ["skirmish", "classic"])
def test_equal_armies_are_about_even_and_a_lost_knight_tells(army):
    game = opening(army=army)
    even = chance(game)
    without = {at: unit for at, unit in game.units.items() if at != TILES["f4"]}
    assert 0.35 < even < 0.65
    assert chance(replace(game, units=without)) < even - 0.1


@pytest.mark.parametrize("figures", [{"hp": 80}, {"armour": 50}])
def test_a_hero_with_better_figures_is_worth_more(figures):
    champion = replace(ROSTER.heroes["knight"], id="champion", **figures)
    game = opening(with_heroes(ROSTER, champion))
    stronger = {**game.units, TILES["f4"]: fresh_unit(champion, "south", TILES["f4"])}
    assert chance(replace(game, units=stronger)) > chance(game) + 0.03


def test_both_sides_are_described_alike():
    def features(game):
        return describe(ThreatMap(game, SearchCache(game)))

    game = diagram("  c f g\n 7 mage golem .\n 5 . Knight Witch", hp={"f7": 9}, rest={"g5": 1})
    units = {
        turned_round(at): replace(
            unit, side=ENEMY[unit.side], at=turned_round(at), facing=OPPOSITE[unit.facing]
        )
        for at, unit in game.units.items()
    }
    assert features(replace(game, units=units, turn="north")) == features(game)


@pytest.mark.parametrize("seed", range(4))
def test_any_position_gets_a_chance_and_a_legal_plan(seed):
    dice = Random(seed)
    roster = invented_roster(dice)
    giant = replace(roster.heroes["hero0"], hp=999, move=20, rest=9, inanimate=False)
    for game in moments(scramble(with_heroes(roster, giant), dice, (4, 4)), dice, turns=3):
        analysis = ai.analyse(game, budget=0)
        assert 0 <= analysis.chance <= 1
        carry_out(game, analysis.plan.actions)


def test_a_finished_game_is_refused():
    game, _ = apply(opening(), Declare("north", "surrender"), no_blocks)
    with pytest.raises(GameOver):
        ai.analyse(game)
