"""The turn that a watcher would pick."""

from msgspec.structs import replace

from arena.matches.history import PlayedTurn, turning_point
from engine import TILES
from engine.game import Outcome
from tools.harness.diagrams import diagram

OPENING = diagram("a b c d\n8 knight knight knight knight\n4 Knight Knight Knight Knight")


def point(script, winner="south", termination="surrender"):
    """Each word is a turn: `a8:20` leaves that unit 20 HP, `a8:0` kills it, `-` does nothing."""
    game, turns = OPENING, []
    for word in script.split():
        units = dict(game.units)
        if word != "-":
            at, hp = TILES[word[:2]], int(word[3:])
            units[at] = replace(units[at], hp=hp)
        after = replace(game, units={at: unit for at, unit in units.items() if unit.hp})
        turns.append(PlayedTurn(game, (), after))
        game = after
    turns.append(PlayedTurn(game, (), replace(game, outcome=Outcome(winner, termination))))
    return turning_point(OPENING, turns)


def test_it_is_the_first_clean_kill_and_not_a_scratch_or_the_mopping_up():
    assert point("a8:45 - a8:0 - b8:0 - c8:0 - d8:0", termination="deaths") == 3


def test_an_even_trade_is_not_one_whoever_began_it():
    assert point("a8:0 a4:0 - - b8:20") == 5
    assert point("- a4:0 a8:0 - b8:20") == 5


def test_a_lead_that_was_lost_again_is_not_one():
    assert point("a8:0 - - a4:0 - - b8:10") == 7


def test_a_winner_who_was_behind_and_was_handed_the_match_has_none():
    assert point("a8:40 a4:0") is None


def test_in_a_draw_it_is_the_largest_swing():
    assert point("a8:40 a4:0 b8:30", None, "agreement") == 2
