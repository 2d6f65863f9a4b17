"""A review tells choices from luck, and finds the turn that threw a game away."""

import pickle
from itertools import pairwise
from random import Random

import msgspec
import pytest

from ai import Plan
from ai.review import TurnReview, review_turns, summarise
from engine import TILES, Attack, Declare, EndTurn, Face, Move, apply, new_game, no_blocks
from engine import events as ev
from tests.ai.plans import carry_out, scramble
from tools.baselines import greedy_turn, random_turn
from tools.harness.diagrams import ROSTER, all_blocks, diagram

F4, F5, F6 = TILES["f4"], TILES["f5"], TILES["f6"]


def reviewed(game, actions, dice=no_blocks):
    after, events = game, []
    for action in actions:
        after, happened = apply(after, action, dice)
        events += happened
    [review] = review_turns(game, [events])
    return review


def careless_turns(game, seed, count):
    chance, turns = Random(seed), []
    while not game.outcome and len(turns) < count:
        number, events = game.number, []
        while not game.outcome and game.number == number:
            for action in chance.choice([greedy_turn, random_turn])(game, chance.getrandbits(32)):
                game, happened = apply(game, action, lambda tile, odds: chance.randint(1, 100))
                events += happened
                if any(isinstance(event, ev.Blocked) for event in happened):
                    break
        turns.append(events)
    return turns


def test_a_missed_win_is_shown_with_the_turn_that_wins():
    game = diagram("  f\n 6 mage\n 4 Mage", hp={"f6": 10, "f4": 10})
    review = reviewed(game, [EndTurn()])
    assert (review.before, review.after_choice, review.luck, review.cost) == (1, 0, 0, 1)
    assert review.better.reason == "wins"
    assert carry_out(game, review.better.actions)[0].outcome.winner == "south"


def test_the_same_choice_is_judged_alike_however_the_dice_fell():
    # The blow wins one time in five. If it is blocked, the Cannon kills the Knight.
    game = diagram("  f\n 7 cannon\n 6 knight\n 4 Knight", hp={"f6": 10, "f4": 10})
    landed = reviewed(game, [Move(F4, F5), Attack(F5, F6)])
    blocked = reviewed(game, [Move(F4, F5), Attack(F5, F6), EndTurn()], all_blocks)
    assert landed.after_choice == blocked.after_choice == pytest.approx(0.2)
    assert landed.cost == blocked.cost
    assert (landed.luck, blocked.luck) == pytest.approx((0.8, -0.2))


def test_a_move_onto_the_tile_of_the_slain_is_reviewed():
    game = diagram("  a f\n 9 priest .\n 6 . knight\n 5 . Knight", hp={"f6": 10})
    review = reviewed(game, [Attack(F5, F6), Move(F5, F6), Face(F6, "W")])
    assert review.played == (Attack(F5, F6), Move(F5, F6), Face(F6, "W"))
    assert review.luck > 0


def test_a_wait_and_a_surrender_are_not_choices():
    board = "  f\n 9 knight\n 4 Knight"
    wait = reviewed(diagram(board, rest={"f4": 1}), [EndTurn()])
    surrender = reviewed(diagram(board), [Move(F4, F5), Declare("north", "surrender")])
    assert (wait.chosen, wait.better, surrender.chosen, surrender.better) == (False, None) * 2
    assert surrender.after_dice == surrender.before > 0.1
    assert summarise([wait, surrender], "south").accuracy is None


@pytest.mark.parametrize("seed", range(4))
def test_the_chances_form_one_curve_and_each_better_turn_is_legal(seed):
    game = scramble(ROSTER, Random(seed), (3, 3))
    turns = careless_turns(game, seed, 8)
    reviews = review_turns(game, turns, budget=20)
    for earlier, later in pairwise(reviews):
        assert later.before == pytest.approx(1 - earlier.after_dice)
    for review, events in zip(reviews, turns, strict=True):
        assert 0 <= review.after_choice <= review.after_choice + review.cost <= 1 + 1e-9
        if not any(isinstance(event, ev.Rolled) for event in events):
            assert review.luck == 0
        if review.better:
            carry_out(game, review.better.actions)
        game = ev.after(game, events)


def test_slices_give_the_whole_and_can_be_stored():
    army = ROSTER.armies["skirmish"]
    game = new_game(ROSTER, army, army, "south")
    turns = careless_turns(game, 0, 8)
    middle = ev.after(game, [event for events in turns[:3] for event in events])
    whole = review_turns(game, turns, budget=20)
    assert whole == review_turns(game, turns[:3], 20) + review_turns(middle, turns[3:], 20)
    assert any(review.better for review in whole)
    assert pickle.loads(pickle.dumps(whole)) == whole
    assert msgspec.json.decode(msgspec.json.encode(whole), type=list[TurnReview]) == whole


def test_the_summary_has_a_sides_three_costliest_turns_and_all_of_its_luck():
    better = Plan((EndTurn(),), "waits")
    turns = [
        TurnReview(number, "south", 0.5, 0.5, 0.5, (), True, better, cost)
        for number, cost in enumerate([0.1, 0.4, 0.05, 0.2])
    ]
    turns.append(TurnReview(9, "north", 0.5, 0.5, 0.25, (), True))
    south, north = summarise(turns, "south"), summarise(turns, "north")
    assert [turn.number for turn in south.costliest] == [1, 3, 0]
    assert (south.luck, north.luck) == (0.25, -0.25)
    assert south.accuracy < 0.5 < north.accuracy == 1
