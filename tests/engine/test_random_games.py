"""What must hold all through whole random games."""

from random import Random
from typing import get_args

import msgspec
import pytest

from engine import (
    TILES,
    Action,
    Attack,
    EndTurn,
    Face,
    Move,
    Refusal,
    apply,
    events,
    legal_actions,
    new_game,
    no_blocks,
)
from engine.position import Snapshot
from tests.engine.random_play import random_game, seeded_dice
from tools.harness.diagrams import ROSTER

SEEDS = range(40)
each_game = pytest.mark.parametrize("seed", SEEDS)


def stored(value, kind):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind)


def all_actions(game):
    return [action for at in game.units for action in legal_actions(game, at)]


def test_the_random_armies_alone_use_every_hero_and_every_event():
    steps = [step for seed in SEEDS[len(ROSTER.armies) :] for step in random_game(seed)]
    attackers = {s.before.units[s.action.unit].hero.id for s in steps if type(s.action) is Attack}
    assert attackers == ROSTER.heroes.keys() - {"tombstone", "trophy"}
    assert {type(event) for step in steps for event in step.events} == set(get_args(events.Event))


@each_game
def test_a_game_ends_and_says_so_once_and_last(seed):
    steps = random_game(seed)
    outcome = steps[-1].after.outcome
    *earlier, last = [event for step in steps for event in step.events]
    assert last == events.GameEnded(outcome.winner, outcome.termination)
    assert not any(isinstance(event, events.GameEnded) for event in earlier)


@each_game
def test_every_listed_action_is_accepted_and_every_other_refused(seed):
    rng = Random(seed)
    for step in rng.sample(random_game(seed), 4):
        game, untouched = step.before, Snapshot.of(step.before)
        listed = all_actions(game)
        tiles = {*game.units, rng.choice(list(TILES.values()))}
        tried = [
            *(Move(at, to) for at in tiles for to in range(121)),
            *(Attack(at, aim) for at in tiles for aim in (None, *range(121))),
            *(Face(at, direction) for at in tiles for direction in "NESW"),
        ]
        accepted = []
        for action in tried:
            try:
                apply(game, action, no_blocks)
            except Refusal:
                continue
            accepted.append(action)
        assert set(accepted) == set(listed)
        assert len(accepted) == len(listed)
        assert {action.unit for action in listed} == {unit.at for unit in game.usable()}
        assert apply(game, EndTurn(), no_blocks)[0].turn != game.turn
        assert Snapshot.of(game) == untouched


@each_game
def test_every_position_is_sound(seed):
    for step in random_game(seed):
        game = step.after
        for at, unit in game.units.items():
            assert unit.at == at and at in TILES.values()
            assert 1 <= unit.hp <= unit.hero.hp
            assert unit.rest >= 0
            assert (unit.facing is None) == unit.hero.inanimate
        assert len(set(game.holds)) == len(game.holds)
        for hold in game.holds:
            assert hold.at in game.units
            assert game.units[hold.holder].hero.attack.effect == hold.status
            assert not game.has(hold.holder, "paralyse")
        free = {
            unit.side
            for unit in game.units.values()
            if not unit.hero.inanimate and not game.has(unit.at, "paralyse")
        }
        assert bool(game.outcome) == (len(free) < 2 or game.passes == 6 or game.quiet == 30)


@each_game
def test_the_stored_actions_replay_to_the_same_position(seed):
    steps = random_game(seed)
    game = steps[0].before
    for step in steps:
        game, _ = apply(game, stored(step.action, Action), seeded_dice(step.seed))
    assert game == steps[-1].after


@each_game
def test_the_stored_events_alone_lead_to_each_position(seed):
    steps = random_game(seed)
    log = stored([event for step in steps for event in step.events], list[events.Event])
    assert events.after(steps[0].before, log) == steps[-1].after
    positions = [game for game, _ in events.unfold(steps[0].before, log)]
    told = 0
    for step in steps:
        assert positions[told] == step.before
        told += len(step.events)


@each_game
def test_a_game_stored_at_any_moment_goes_on_the_same(seed):
    steps = random_game(seed)
    for step in steps:
        loaded = stored(Snapshot.of(step.before), Snapshot).to_game(ROSTER)
        assert loaded == step.before
        assert apply(loaded, step.action, seeded_dice(step.seed)) == (step.after, step.events)
    assert stored(Snapshot.of(steps[-1].after), Snapshot).to_game(ROSTER) == steps[-1].after


@pytest.mark.parametrize(
    ("army", "first", "second"), [("skirmish", 152, 8185), ("classic", 281, 19631)]
)
def test_the_number_of_ways_to_open(army, first, second):
    """Lines of one action and of two. The figures are this engine's own: they catch a change."""
    game = new_game(ROSTER, ROSTER.armies[army], ROSTER.armies[army], "south")
    replies = [len(all_actions(apply(game, a, no_blocks)[0])) for a in all_actions(game)]
    assert (len(replies), sum(replies)) == (first, second)
