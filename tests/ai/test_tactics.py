"""The computer uses everything that the game has, and says truly why."""

from random import Random

import pytest

from ai import levels
from engine import TILES, Attack, EndTurn, Face, Move
from engine.danger import dangers
from engine.forecast import strikes
from tests.ai.plans import THOUGHTFUL, answer, carry_out
from tools.duel import play_turn
from tools.harness.diagrams import all_blocks, diagram, play

pytestmark = pytest.mark.parametrize("level", THOUGHTFUL)


@pytest.fixture(autouse=True)
def quick_master(monkeypatch):
    monkeypatch.setattr(levels, "MASTER_POSITIONS", 150)


def hp(game, tile):
    return game.units[TILES[tile]].hp


def test_attacks_from_behind(level):
    game = diagram("""
           e       f
        7  Knight  .
        6  .       knight
    """)
    plan, _ = answer(game, level)
    assert plan.actions[:2] == (Move(TILES["e7"], TILES["f7"]), Attack(TILES["f7"], TILES["f6"]))
    assert plan.reason == "from_behind"


def test_guards_its_back_against_the_enemy_that_can_reach_it(level):
    game = diagram(
        """
           c       e       f
        6  knight  Knight  priest
        """,
        rest={"f6": 3},
    )
    plan, after = answer(play(game, "e6-f5 f5xf6"), level)
    assert plan.actions == (Face(TILES["f5"], "W"),)
    assert plan.reason == "guards"
    assert not [i for s in strikes(after, TILES["c6"]) for i in s.impacts if i.angle == "behind"]


def test_heals_a_wounded_side_and_not_a_healthy_one(level):
    board = """
           e       f       g
        11 .       knight  .
        2  Knight  Mage    Knight
        1  .       Priest  .
    """
    plan, after = answer(diagram(board, hp={"e2": 20, "f2": 10, "g2": 20}), level)
    assert (plan.reason, hp(after, "f2")) == ("heals", 22)
    plan, _ = answer(diagram(board), level)
    assert plan.reason == "advances"


def test_holds_a_focus_while_its_friend_rests(level):
    game = diagram(
        """
           a       e       f
        9  priest  .       .
        6  .       Knight  knight
        5  .       .       Countess
        """,
        focus={"f5": "f6"},
        rest={"e6": 1},
    )
    plan, after = answer(game, level)
    assert after.has(TILES["f6"], "paralyse")
    assert plan.reason == "holds_focus"


def test_breaks_the_focus_that_holds_its_friends(level):
    game = diagram(
        """
           c     e       f         g
        7  .     Knight  .         Knight
        6  .     .       countess  .
        3  mage  .       .         .
        2  .     Archer  .         .
        """,
        focus={"f6": "e7 g7"},
        rest={"f6": 2, "c3": 2},
    )
    plan, after = answer(game, level)
    assert not after.holds
    assert plan.reason == "breaks_focus"


def test_paralyses_the_last_enemy_to_win(level):
    game = diagram("""
           e       f
        8  .       golem
        7  Knight  .
        3  .       Countess
    """)
    plan, after = answer(game, level)
    assert (after.outcome.winner, after.outcome.termination) == ("south", "paralysis")
    assert plan.reason == "wins"


def test_strikes_before_the_draw_count_runs_out(level):
    """Otherwise this blow is a poor one: the Knight blocks most, and the Cannon covers the spot."""
    board = """
           b       f
        7  .       cannon
        6  .       knight
        3  Knight  .
        2  Knight  Knight
    """
    plan, after = answer(diagram(board, quiet=29), level)
    assert after.outcome is None
    assert (after.quiet, plan.reason) == (0, "damages")
    assert answer(diagram(board), level)[0].reason != "damages"


def test_does_not_make_the_pass_that_draws(level):
    game = diagram("   f\n 9 priest\n 1 Priest\n 2 Knight", passes=5, rest={"f2": 1})
    assert answer(game, level)[1].outcome is None


def test_finishes_a_won_game_against_a_last_unit_that_hides_by_its_cannon(level):
    game = diagram(
        """
           e       f       g
        11 .       priest  .
        9  .       cannon  .
        2  Knight  Knight  Knight
        """,
        quiet=10,
    )
    chance = Random(0)
    while not game.outcome and game.number < 40:
        game = play_turn(game, level if game.turn == "south" else "normal", chance)
    assert game.outcome and game.outcome.winner == "south"


def test_aims_a_blast_past_its_own_side(level):
    game = diagram(
        """
           e       f       g
        6  Knight  golem   Knight
        5  .       Knight  .
        4  .       Mage    .
        """,
        rest={"e6": 1, "g6": 1, "f5": 1, "f6": 2},
    )
    _, after = answer(game, level)
    assert [hp(after, tile) for tile in ("f6", "e6", "g6", "f5")] == [45, 50, 50, 50]


def test_hurts_its_own_side_when_that_pays(level):
    game = diagram(
        """
           a       f
        9  knight  .
        6  .       falkor
        5  .       mage
        4  .       Knight
        3  .       Witch
        """,
        hp={"f5": 10, "f6": 10},
        rest={"f4": 1},
    )
    plan, after = answer(game, level)
    assert (plan.reason, hp(after, "f4")) == ("kills", 32)
    assert TILES["f5"] not in after.units and TILES["f6"] not in after.units


def test_strikes_and_then_steps_out_of_reach(level):
    game = diagram(
        """
           f
        9  cannon
        7  necromancer^
        6  Knight
        """,
        hp={"f6": 20},
    )
    plan, after = answer(game, level)
    assert [type(action) for action in plan.actions[:2]] == [Attack, Move]
    assert not dangers(after, "south")[plan.actions[1].to].threats


def test_thinks_again_after_a_block(level):
    """Had the blow landed it would have won, with nothing to flee from."""
    game = diagram(
        """
           f
        9  cannon
        7  necromancer
        6  Knight
        """,
        hp={"f7": 10, "f6": 20},
    )
    plan, after = answer(play(game, "f6xf7", all_blocks), level)
    assert not dangers(after, "south")[plan.actions[0].to].threats
    assert plan.reason == "retreats"


def test_prefers_the_sure_kill_to_the_one_that_may_be_blocked(level):
    game = diagram(
        """
           c     f
        11 .     priest
        5  .     knight
        4  Mage  Knight
        """,
        hp={"f5": 10},
    )
    plan, _ = answer(game, level)
    after, _ = carry_out(game, plan.actions, all_blocks)
    assert TILES["f5"] not in after.units


def test_a_wait_is_just_ended(level):
    plan, _ = answer(diagram("  f\n 9 knight\n 2 Knight", rest={"f2": 1}), level)
    assert (plan.actions, plan.reason) == ((EndTurn(),), "waits")
