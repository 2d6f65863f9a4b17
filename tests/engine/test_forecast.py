"""Previews, and the lists of strikes and threats, against what really happens."""

from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from engine import TILES, Attack, EndTurn, Move, Roster, apply, legal_actions, no_blocks, refusals
from engine import events as ev
from engine.danger import dangers
from engine.forecast import forecast, strikes
from tests.engine.random_play import random_game, seeded_dice
from tools.harness.diagrams import ROSTER, action, all_blocks, diagram, names, play, scene


def preview(game, script):
    return forecast(game, [action(word) for word in script.split()])


def stances(game, at):
    """The position with the unit on each tile that it can reach, and its attacks from there."""
    options = [(game, at)]
    for move in legal_actions(game, at):
        if isinstance(move, Move):
            options.append((apply(game, move, no_blocks)[0], move.to))
    return [(g, [a for a in legal_actions(g, to) if isinstance(a, Attack)]) for g, to in options]


def reached(happened):
    signs = ev.Hurt, ev.Healed, ev.Held, ev.Unaffected, ev.Summoned
    return {event.at for event in happened if isinstance(event, signs)}


def skirmish(kind):
    """The hero on f5 among random units of both sides, none of which can act."""
    rng = Random(kind)
    near = [
        f"{file}{rank}" for file in "cdefghi" for rank in range(3, 9) if file + str(rank) != "f5"
    ]
    others = {
        at: rng.choice([str.lower, str.title])(rng.choice(list(ROSTER.heroes)))
        for at in rng.sample(near, 12)
    }
    return scene(f"f \n 5 {kind.title()}", extra=others, rest=dict.fromkeys([*others, "a3"], 1))


def check_preview(game, activation, dice):
    seen = forecast(game, activation)
    before = apply(game, activation[0], dice)[0] if len(activation) == 2 else game
    after, happened = apply(before, activation[-1], dice)
    closing = ev.Rested, ev.Sickened, ev.TurnEnded
    struck = ev.after(before, [event for event in happened if not isinstance(event, closing)])
    chances = {event.at: event.chance for event in happened if isinstance(event, ev.Rolled)}
    blocked = {event.at for event in happened if isinstance(event, ev.Blocked)}
    impacts = {impact.unit.at: impact for impact in seen.impacts}

    assert {at: impact.block for at, impact in impacts.items() if impact.block} == chances
    assert set(seen.summoned) == struck.units.keys() - before.units.keys()
    for at, was in before.units.items():
        now, impact = struck.units.get(at), impacts.get(at)
        if impact is None or impact.immune or at in blocked:
            assert (now.hp, now.rest) == (was.hp, was.rest)
            continue
        assert impact.dies == (now is None)
        if now:
            assert now.hp == was.hp - impact.damage + impact.healed
            assert now.rest == was.rest + impact.stunned
            assert bool(impact.status) == (at in struck.held_by(seen.end))
        if impact.loses_focus:
            assert before.held_by(at) and not struck.held_by(at)
    if not blocked:
        assert seen.after == after
    assert seen.drops_focus == bool(game.held_by(activation[0].unit))
    assert seen.drops_barrier == game.has(activation[0].unit, "barrier")
    if seen.end in after.units and not after.outcome:
        ended = after if after.turn != game.turn else apply(after, EndTurn(), dice)[0]
        assert ended.units[seen.end].rest == seen.rest


@pytest.mark.parametrize("seed", range(16))
def test_a_preview_agrees_with_the_outcome_under_any_dice(seed):
    steps = random_game(seed)
    for earlier, step in pairwise(steps):
        if isinstance(step.action, Attack):
            for dice in (no_blocks, all_blocks, seeded_dice(step.seed)):
                check_preview(step.before, [step.action], dice)
                if step.before.moved:
                    check_preview(earlier.before, [earlier.action, step.action], dice)


class TestPreview:
    def test_a_blow(self):
        game = scene("f \n 7 knight> \n 5 Berserker")
        seen = preview(game, "f5-f6 f6xf7")
        (impact,) = seen.impacts
        assert (impact.damage, impact.block, impact.angle, impact.stunned) == (17, 60, "side", 1)
        assert (seen.end, seen.attack, seen.rest) == (TILES["f6"], action("f6xf7"), 1)

    def test_a_broken_focus(self):
        game = scene("f \n 6 khardhun \n 5 Knight", focus={"f6": "a3"})
        assert [impact.loses_focus for impact in preview(game, "f5xf6").impacts] == [True]

    def test_a_move_counts_the_rest_for_an_attack_already_made(self):
        game = scene("f \n 5 Mage")
        assert preview(game, "f5-f4").rest == 1
        assert preview(play(game, "f5xf8"), "f5-f4").rest == 3

    def test_walking_away_from_a_new_focus(self):
        seen = preview(scene("f \n 6 mage \n 5 Countess"), "f5x f5-f4")
        assert (seen.drops_focus, seen.after.holds, seen.end) == (True, (), TILES["f4"])

    @pytest.mark.parametrize(
        ("attacker", "victim", "script", "warnings"),
        [
            ("Knight", "mage", "f5xf6", []),
            ("Knight", "mage", "f5-f4", []),
            ("Necromancer", ".", "f5xf6", []),
            ("Knight", ".", "f5xf6", ["wasted"]),
            ("Knight", "cannon", "f5xf6", ["wasted"]),
            ("Priest", "Mage", "f5x", ["wasted"]),
            ("Knight", "Mage", "f5xf6", ["hurts_ally"]),
            ("Countess", "Mage", "f5x", ["hurts_ally"]),
            ("Crystal", "mage", "f5xf6", ["helps_enemy"]),
        ],
    )
    def test_warnings(self, attacker, victim, script, warnings):
        seen = preview(scene(f"f \n 6 {victim} \n 5 {attacker}"), script)
        assert [w for w in ("wasted", "hurts_ally", "helps_enemy") if getattr(seen, w)] == warnings

    def test_an_illegal_activation_is_refused_as_in_play(self):
        with pytest.raises(refusals.OutOfRange):
            preview(scene("f \n 5 Knight"), "f5-f4 f4xf6")


class TestStrikes:
    @pytest.mark.parametrize("kind", ROSTER.heroes)
    def test_every_distinct_result_is_listed(self, kind):
        def result(game):
            """All but the facings, which an aim changes and the player then chooses anyway."""
            units = frozenset((at, u.hero.id, u.hp, u.rest) for at, u in game.units.items())
            return units, frozenset(game.holds), game.contact

        game, possible = skirmish(kind), set()
        for there, attacks in stances(game, TILES["f5"]):
            for attack in attacks:
                after, happened = apply(there, attack, no_blocks)
                if reached(happened):
                    possible.add(result(after))
        assert {result(strike.after) for strike in strikes(game, TILES["f5"])} == possible

    def test_a_win_comes_first_and_a_loss_last(self):
        game = diagram("f \n 8 mage \n 5 Mage", hp={"f8": 1, "f5": 1})
        found = strikes(game, TILES["f5"])
        assert [found[n].after.outcome.winner for n in (0, -1)] == ["south", "north"]

    def test_only_what_is_left_of_the_turn(self):
        game = scene("f \n 7 mage \n 5 Knight")
        assert [s.activation for s in strikes(play(game, "f5-f6"), TILES["f6"])] == [
            (action("f6xf7"),)
        ]
        assert strikes(play(game, "f5xf6"), TILES["f5"]) == []
        assert strikes(game, TILES["f7"]) == []

    def test_a_hero_with_no_aim_from_where_it_stands(self):
        hurler = ROSTER.heroes["hurler"]
        hurler = replace(hurler, attack=replace(hurler.attack, range=(9, 9)))
        roster = Roster({**ROSTER.heroes, "hurler": hurler}, {})
        game = diagram("f \n 6 Hurler", extra={"k9": "mage"}, roster=roster)
        assert names(strike.end for strike in strikes(game, TILES["f6"])) == {"e6", "f5"}
        assert dangers(game, "north")[TILES["k9"]].threats


class TestWorth:
    @staticmethod
    def worth(game, script):
        return preview(game, script).worth

    def test_any_harm_to_the_last_living_enemy_is_above_a_cannons_life(self):
        game = diagram("e f \n 6 cannon knight \n 5 . Knight \n 4 Cannon .", hp={"e6": 20})
        assert self.worth(game, "f5xf6") > self.worth(game, "e4xe6") > 0

    def test_a_living_enemys_hp_is_above_a_cannons(self):
        game = scene("e f \n 6 cannon knight \n 4 Cannon .")
        assert self.worth(game, "e4xf6") > self.worth(game, "e4xe6")

    def test_a_heap_of_tombstones_is_below_the_least_real_harm(self):
        drawn = """
               e          f          g
            7  tombstone  tombstone  tombstone
            6  .          tombstone  .
            5  .          Mage       .
            3  .          knight     .
        """
        game = scene(drawn)
        assert 0 < self.worth(game, "f5xf7") < 1 < self.worth(game, "f5xf3")

    def test_a_sure_win_is_above_a_likely_one_and_a_draw_is_not_offered(self):
        game = diagram("e f \n 6 Knight knight \n 5 . Knight \n 4 . Mage", hp={"f6": 5})
        sure, flank, front = (self.worth(game, s) for s in ("f4xf7", "e6xf6", "f5xf6"))
        assert sure > flank > front
        both = diagram("f \n 6 knight \n 5 Mage", hp={"f6": 5, "f5": 5})
        assert self.worth(both, "f5xf6") < 0
