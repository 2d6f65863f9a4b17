"""The ideas that missions are built on, and how each shows in a game that was played.

A mission names one. The tool that measures missions tries to win each without its idea.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Final, TypeVar

from engine import Move, Unit
from engine import events as ev
from engine.board import NEIGHBOURS, distance
from engine.effects import Status
from missions.mission import PLAYER
from missions.play import Played

E = TypeVar("E", ev.Hurt, ev.Died, ev.Held, ev.FocusBroken, ev.Unaffected, ev.Healed)
Test = Callable[[Played], bool]


def ideas_in(game: Iterable[Played]) -> set[str]:
    return {name for played in game for name, shows in IDEAS.items() if shows(played)}


def _met(played: Played, kind: type[E], *, own: bool = False) -> list[tuple[E, Unit]]:
    """Each such event of an attack, with the enemy that it befell, or with the player's unit."""
    units = played.before.units
    found = [(event, units[event.at]) for event in played.events if isinstance(event, kind)]
    return [(event, unit) for event, unit in found if (unit.side == PLAYER) == own]


def _actor(played: Played) -> Unit | None:
    return played.before.units.get(getattr(played.step, "unit", -1))


def _mine(test: Test) -> Test:
    return lambda played: played.before.turn == PLAYER and test(played)


def _theirs(test: Test) -> Test:
    return lambda played: played.before.turn != PLAYER and test(played)


def _gives(status: Status, *, own: bool = False) -> Test:
    return _mine(lambda p: any(e.status == status for e, _ in _met(p, ev.Held, own=own)))


def _blow(on: Callable[[Played, ev.Hurt, Unit], bool]) -> Test:
    return _mine(lambda p: any(on(p, event, unit) for event, unit in _met(p, ev.Hurt)))


def _is_physical(played: Played) -> bool:
    actor = _actor(played)
    return bool(actor and actor.hero.attack and actor.hero.attack.rules.blockable)


def _casts(unit: Unit) -> bool:
    return unit.hero.attack is not None and unit.hero.attack.effect == "magic"


def _teleports(played: Played) -> bool:
    actor = _actor(played)
    return isinstance(played.step, Move) and actor is not None and actor.hero.teleports


def _passes_an_ally(played: Played) -> bool:
    paths = (event.path[1:] for event in played.events if isinstance(event, ev.Moved))
    return any(tile in played.before.units for path in paths for tile in path)


def _beyond_range(played: Played, _: ev.Hurt, victim: Unit) -> bool:
    actor = _actor(played)
    weapon = actor and actor.hero.attack
    return bool(actor and weapon and distance(actor.at, victim.at) > weapon.range[1])


def _draws_a_shot(played: Played) -> bool:
    actor, goal = _actor(played), played.before.goal
    if not (actor and actor.hero.inanimate and goal):
        return False
    return any(unit.at not in goal.protected for _, unit in _met(played, ev.Hurt, own=True))


def _poisons_under_barrier(played: Played) -> bool:
    held = _met(played, ev.Held)
    return any(e.status == "poison" and played.before.has(e.at, "barrier") for e, _ in held)


def _spared(reason: ev.Immunity) -> Test:
    return lambda p: any(e.reason == reason for e, _ in _met(p, ev.Unaffected, own=True))


def _wins_by_paralysis(played: Played) -> bool:
    return played.after.outcome is not None and played.after.outcome.termination == "paralysis"


def _shelters(played: Played) -> bool:
    """Whether a ward has no free tile beside it."""
    game = played.after
    wards = game.goal.wards if game.goal else ()
    return any(all(t in game.units or t not in game.map for t in NEIGHBOURS[at]) for at in wards)


def _waits(played: Played) -> bool:
    return any(isinstance(e, ev.TurnEnded) and e.manner == "wait" for e in played.events)


IDEAS: Final[Mapping[str, Test]] = {
    "strike": _blow(lambda p, e, unit: True),
    "walk": _mine(lambda p: isinstance(p.step, Move)),
    "behind": _blow(lambda p, e, unit: e.angle == "behind" and any(unit.hero.block)),
    "kill_a_caster": _mine(lambda p: any(_casts(unit) for _, unit in _met(p, ev.Died))),
    "block": lambda p: any(isinstance(event, ev.Blocked) for event in p.events),
    "magic": _blow(lambda p, e, unit: not _is_physical(p)),
    "blast": _mine(lambda p: len(_met(p, ev.Hurt)) >= 3),
    "edge_of_blast": _blow(_beyond_range),
    "friendly_fire": _mine(lambda p: bool(_met(p, ev.Hurt, own=True))),
    "strike_and_leave": _mine(lambda p: isinstance(p.step, Move) and p.before.attacked),
    "pass_an_ally": _mine(_passes_an_ally),
    "teleport": _mine(_teleports),
    "shelter": _mine(_shelters),
    "wait": _waits,
    "bait": _theirs(_draws_a_shot),
    "heal": _mine(lambda p: any(e.amount for e, _ in _met(p, ev.Healed, own=True))),
    "break_focus": _mine(lambda p: bool(_met(p, ev.FocusBroken))),
    "barrier": _gives("barrier", own=True),
    "armour": _gives("armour", own=True),
    "poison": _gives("poison"),
    "poison_under_barrier": _mine(_poisons_under_barrier),
    "drained": _blow(lambda p, e, unit: unit.hp == 1 and p.before.has(unit.at, "poison")),
    "paralyse": _gives("paralyse"),
    "strike_the_paralysed": _blow(lambda p, e, u: _is_physical(p) and p.before.paralysed(u.at)),
    "sword_on_inanimate": _blow(
        lambda p, e, unit: _is_physical(p) and unit.hero.inanimate and not unit.hero.summoned
    ),
    "win_by_paralysis": _mine(_wins_by_paralysis),
    "summon": _mine(lambda p: any(isinstance(event, ev.Summoned) for event in p.events)),
    "clear_tombstones": _mine(lambda p: sum(u.hero.summoned for _, u in _met(p, ev.Died)) >= 2),
    "spared_by_nature": _mine(_spared("nature")),
    "spared_by_barrier": _mine(_spared("barrier")),
}
