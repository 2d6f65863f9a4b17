"""A mission's goal: how it ends a game, follows its units, and shows in Threats and previews."""

import random

import msgspec
import pytest
from msgspec.structs import replace

from engine import TILES, Attack, EndTurn, Move, Outcome, all_legal_actions, apply, no_blocks
from engine import events as ev
from engine.danger import dangers, tile_dangers
from engine.forecast import forecast, strikes
from engine.goals import MissionGoal
from engine.position import Snapshot
from engine.refusals import NoUnitThere, OffMap
from engine.setups import check_position
from tools.harness.diagrams import ROSTER, diagram, play, record

WON, LOST = Outcome("south", "goal"), Outcome("north", "goal")
FIELD = "d e f\n8 knight . mage\n7 . . .\n5 Priest . Knight"


def with_goal(game, kind="defeat", turns=5, runner=None, **marked):
    tiles = {key: tuple(TILES[name] for name in names.split()) for key, names in marked.items()}
    return replace(game, goal=MissionGoal("south", turns, kind, runner=TILES.get(runner), **tiles))


def stored(game):
    text = msgspec.json.encode(Snapshot.of(game))
    return msgspec.json.decode(text, type=Snapshot).to_game(ROSTER)


@pytest.mark.parametrize("first", ["south", "north"])
def test_the_limit_counts_the_players_own_turns(first):
    game = with_goal(diagram(FIELD, turn=first), turns=2)
    game = play(game, "end") if first == "north" else game
    assert (game.goal.turns_used(game), game.goal.turns_left(game)) == (0, 2)
    game = play(game, "end end f5-f6")
    assert (game.goal.turns_used(game), game.goal.turns_left(game), game.outcome) == (2, 1, None)
    game = play(game, "end")
    assert (game.outcome, game.goal.failure(game), game.goal.turns_used(game)) == (LOST, "time", 2)


def test_a_hold_is_won_only_when_the_enemy_has_answered_the_last_turn():
    game = play(with_goal(diagram(FIELD), "hold", turns=1), "end")
    assert (game.outcome, game.goal.turns_left(game)) == (None, 0)
    game, events = record(stored(game), "end")
    assert (game.outcome, events[-1]) == (WON, ev.GameEnded("south", "goal"))


def test_a_hold_that_ends_on_the_sixth_pass_is_won_and_one_that_is_longer_is_drawn():
    game, events = record(with_goal(diagram(FIELD), "hold", turns=3), "end " * 6)
    assert game.outcome == WON and sum(isinstance(e, ev.GameEnded) for e in events) == 1
    longer = play(with_goal(diagram(FIELD), "hold", turns=4), "end " * 6)
    assert longer.outcome == Outcome(None, "passes")


def test_a_target_is_followed_and_another_on_its_tile_is_no_target():
    game = with_goal(diagram(FIELD, hp={"d8": 1, "f8": 1}, turn="north"), "kill", targets="f8")
    game = stored(play(game, "f8-e7 end end d8-f8 end"))
    assert game.goal.targets == (TILES["e7"],)
    assert play(game, "f5-f7 f7xf8").outcome is None
    assert play(game, "f5-f7 f7xe7").outcome == WON


def test_every_target_must_die():
    game = diagram(FIELD, hp={"d8": 1, "f8": 1}, extra={"k6": "golem"})
    game = play(with_goal(game, "kill", targets="d8 f8"), "f5-f7 f7xf8")
    assert (game.outcome, game.goal.targets) == (None, (TILES["d8"],))


def test_only_the_runner_wins_by_reaching_an_exit():
    game = with_goal(diagram(FIELD), "reach", exits="e6 e7", runner="d5")
    assert play(game, "f5-e6").outcome is None
    assert play(game, "d5-e7").outcome == WON
    anyone = with_goal(diagram(FIELD), "reach", exits="e6 e7")
    assert play(anyone, "f5-e6").outcome == WON
    assert play(anyone, "end f8-e7").outcome is None


def test_an_exit_opens_when_the_targets_are_dead():
    game = with_goal(diagram(FIELD, hp={"f8": 1}), "reach", exits="f7", targets="f8")
    game = play(game, "f5-f7")
    assert game.outcome is None and play(game, "f7xf8").outcome == WON


@pytest.mark.parametrize("marked", [{"wards": "d5"}, {"runner": "d5", "exits": "k6"}])
def test_the_death_of_a_protected_unit_loses_wherever_it_has_walked(marked):
    game = with_goal(
        diagram(FIELD, hp={"d5": 1}), "reach" if "exits" in marked else "hold", **marked
    )
    game = stored(play(stored(play(game, "d5-d6 end")), "d8-d7 d7xd6"))
    assert (game.outcome, game.goal.failure(game)) == (LOST, "fallen")


def test_the_rulebooks_win_stands_under_a_goal_unless_it_kills_a_ward():
    game = diagram("e f\n7 Priest mage\n4 . Mage", hp={"e7": 1, "f7": 1})
    game = with_goal(game, "hold", wards="e7")
    assert play(game, "f4xf6").outcome == Outcome("south", "deaths")
    assert play(game, "f4xf7").outcome == LOST


def test_a_goal_on_an_empty_or_missing_tile_is_refused():
    with pytest.raises(NoUnitThere):
        check_position(with_goal(diagram(FIELD), "kill", targets="e8"))
    with pytest.raises(OffMap):
        check_position(with_goal(diagram(FIELD.replace("7 . . .", "7 . # .")), "reach", exits="e7"))


def test_a_preview_wins_by_the_goal():
    game = with_goal(diagram(FIELD, hp={"f8": 1}), "kill", targets="f8")
    seen = forecast(game, (Move(TILES["f5"], TILES["f7"]), Attack(TILES["f7"], TILES["f8"])))
    assert seen.after.outcome == WON and strikes(game, TILES["f5"])[0].after.outcome == WON


def test_threats_say_that_a_wards_death_loses_and_anothers_does_not():
    game = with_goal(
        diagram("d f h\n7 . knight .\n6 Priest . Mage", hp={"d6": 1, "h6": 1}), wards="d6"
    )
    for turns in (1, 5):
        found = dangers(replace(game, goal=replace(game.goal, turns=turns)), "south")
        assert found[TILES["d6"]].loses
        assert found[TILES["h6"]].can_die and not found[TILES["h6"]].loses
    risks = tile_dangers(game, TILES["d6"])
    assert risks[TILES["e6"]].loses and not risks[TILES["a6"]].loses


@pytest.mark.parametrize("seed", range(4))
def test_in_random_play_the_marks_keep_to_their_heroes_and_threats_miss_no_loss(seed):
    chance, losses = random.Random(seed), 0
    field = "d e f g\n7 knight golem . mage\n6 . . . .\n5 Priest Knight Trophy Archer"
    for _ in range(6):
        game = diagram(field, hp={"d5": 20, "f5": 15})
        game = with_goal(game, "kill", turns=8, targets="e7", wards="d5 f5")
        while not game.outcome:
            assert [game.units[at].hero.id for at in game.goal.targets] == ["golem"]
            assert [game.units[at].hero.id for at in game.goal.wards] == ["priest", "trophy"]
            if game.turn == "north" and game.actor is None:
                ends = [w.after.outcome for u in game.usable() for w in strikes(game, u.at)]
                loses = any(danger.loses for danger in dangers(game, "south").values())
                assert loses == (LOST in ends), str(game)
                losses += loses
            action = chance.choice([EndTurn(), *all_legal_actions(game)])
            before, (game, events) = game, apply(game, action, no_blocks)
            assert ev.after(before, events) == game == stored(game)
    assert losses
