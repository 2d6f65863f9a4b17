"""A plan's reason is what its actions do."""

from random import Random
from typing import get_args

import pytest

from ai import Reason
from ai.reasons import reason_for
from engine import TILES, Attack, EndTurn, Face, Move, apply, events, legal_actions, no_blocks
from engine.board import distance
from tests.engine.random_play import random_action, random_endgame, random_map_game
from tests.engine.test_danger import played_threats
from tools.harness.diagrams import diagram

F4, F5, F6 = TILES["f4"], TILES["f5"], TILES["f6"]


@pytest.mark.parametrize(
    ("ours", "theirs", "actions", "reason"),
    [
        ("Knight", "knight", [Attack(F5, F6)], "damages"),
        ("Knight", "knight^", [Attack(F5, F6)], "from_behind"),
        ("Falkor", "priest", [Attack(F5, F6)], "kills"),
        ("Knight", "tombstone", [Attack(F5, F6)], "damages"),
        ("Countess", "knight", [Attack(F5)], "paralyses"),
        ("Spider", "knight", [Attack(F5)], "poisons"),
        ("Oltrodor", "knight", [Attack(F5, F4)], "protects"),
        ("Crystal", "knight", [Attack(F5, TILES["c3"])], "protects"),
        ("Necromancer", "knight", [Attack(F5, F4)], "summons"),
        ("Priest", "knight", [Attack(F5)], "heals"),
        ("Knight", "knight", [Move(F5, F4)], "retreats"),
        ("Knight", "trophy", [Move(F5, TILES["e6"])], "advances"),
        ("Knight>", "knight", [Face(F5, "N")], "guards"),
        ("Knight", "knight", [Face(F5, "E")], "waits"),
        ("Knight", "knight", [Face(F5, "N")], "waits"),
        ("Knight", "knight", [EndTurn()], "waits"),
    ],
)
def test_reason(ours, theirs, actions, reason):
    extra = {"c3": "Mage", "c11": "priest"}
    game = diagram(f"  f\n 6 {theirs}\n 5 {ours}", extra=extra, hp={"c3": 10})
    assert reason_for(game, actions) == reason


def random_turn(rng, game):
    """A random turn's actions, their events, and the game after them."""
    side, actions, happened = game.turn, [], []
    while game.turn == side and not game.outcome:
        actions.append(random_action(rng, game))
        if game.usable() and len(actions) == 1 and rng.random() < 0.15:
            facings = legal_actions(game, rng.choice(game.usable()).at)
            actions[0] = rng.choice([a for a in facings if isinstance(a, Face)] or [EndTurn()])
        game, more = apply(game, actions[-1], no_blocks)
        happened += more
    return actions, happened, game


def facts(game, actions, happened, after):
    """For each reason, whether it is so, judged from play alone. Each is worked out on demand."""
    side = game.turn
    move = next((action for action in actions if isinstance(action, Move)), None)
    acted = any(isinstance(action, Move | Attack) for action in actions)

    def befell(kind, ours):
        told = [(at, e) for at, e in events.unfold(game, happened) if isinstance(e, kind)]
        return [e for before, e in told if (before.units[e.at].side == side) == ours]

    def newly(status):
        held = [e.at for e in befell(events.Held, ours=False)]
        return any(after.has(at, status) and not game.has(at, status) for at in held)

    def gap(tile):
        foes = [u.at for u in game.units.values() if u.side != side and not u.hero.inanimate]
        return min(distance(tile, foe) for foe in foes)

    def hits(position, at):
        return [hit for hit in played_threats(position) if hit[0] == at]

    def exposure(position):
        """The chance of death, the worst loss to expect, and that from all attackers."""
        found, hp = hits(position, actions[0].unit), position.units[actions[0].unit].hp
        worst = {hit[1]: 0 for hit in found}
        for _, foe, _, damage, block, *_ in found:
            worst[foe] = max(worst[foe], min(damage, hp) * (100 - block))
        death = max([0, *(100 - hit[4] for hit in found if hit[3] >= hp)])
        return death, max([0, *worst.values()]), sum(worst.values())

    passed = apply(game, EndTurn(), no_blocks)[0]
    return {
        "wins": lambda: after.outcome.winner == side,
        "kills": lambda: any(
            not game.units[e.at].hero.summoned for e in befell(events.Died, ours=False)
        ),
        "paralyses": lambda: newly("paralyse"),
        "poisons": lambda: newly("poison"),
        "breaks_focus": lambda: befell(events.FocusBroken, ours=False),
        "from_behind": lambda: any(e.angle == "behind" for e in befell(events.Hurt, ours=False)),
        "damages": lambda: any(e.damage for e in befell(events.Hurt, ours=False)),
        "heals": lambda: any(e.amount for e in befell(events.Healed, ours=True)),
        "protects": lambda: any(
            {"armour", "barrier"} & {*after.statuses(e.at)} for e in befell(events.Held, ours=True)
        ),
        "summons": lambda: len(after.units) > len(game.units),
        "retreats": lambda: gap(move.to) > gap(move.unit),
        "advances": lambda: gap(move.to) < gap(move.unit),
        "escapes": lambda: hits(passed, move.unit) and not hits(after, move.to),
        "guards": lambda: not acted and exposure(after) < exposure(passed),
        "holds_focus": lambda: not acted and any(after.held_by(u.at) for u in game.ready()),
        "waits": lambda: not acted,
        "improves": lambda: acted,
    }


def test_every_kind_of_reason_is_true_of_the_turn_that_it_is_given_for():
    given = set()
    for seed in range(1500):
        rng = Random(seed)
        game = random_endgame(rng) if seed % 3 else random_map_game(rng)
        actions, happened, after = random_turn(rng, game)
        reason = reason_for(game, actions)
        assert facts(game, actions, happened, after)[reason](), (seed, reason)
        given.add(reason)
    assert given == set(get_args(Reason))
