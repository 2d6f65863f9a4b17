"""What an activation would do, read from the rules' own events with the dice forced."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import prod
from typing import Final, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine import events as ev
from engine.actions import Attack, Move
from engine.board import ENEMY, Tile
from engine.chance import blocks_on
from engine.combat import no_blocks
from engine.effects import Status
from engine.game import Game, Unit
from engine.refusals import Refusal
from engine.rules import apply, legal_actions, rest_cost
from engine.targeting import area

Activation = tuple[Move | Attack, ...]
"""What one unit does in a turn before it takes a facing."""

_STATUS_HARM: Final = {None: 0, "paralyse": 18, "poison": 8, "armour": -6, "barrier": -6}
_LAST_ENEMY: Final = 100
"""Any harm to the one unit that keeps the enemy in the game is worth this much more."""


class Impact(Struct, frozen=True):
    """What an attack does to one unit that does not block it; `block` is its chance to."""

    unit: Unit
    damage: int = 0
    healed: int = 0
    block: int = 0
    angle: ev.Angle | None = None
    status: Status | None = None
    immune: ev.Immunity | None = None
    dies: bool = False
    loses_focus: bool = False
    stunned: int = 0

    @property
    def harm(self) -> float:
        """A rough size for ordering choices: positive for harm, negative for help."""
        harm = min(self.damage, self.unit.hp) - self.healed + _STATUS_HARM[self.status]
        harm += 10 * self.loses_focus + 4 * self.stunned
        harm += 25 * (self.dies and not self.unit.hero.summoned)
        return harm * (100 - self.block) / 100


class Possibility(Struct, frozen=True):
    """One way for an activation to turn out. `stopped`: a block made its move illegal."""

    chance: Fraction
    game: Game
    stopped: bool = False


class Forecast(Struct, frozen=True, dict=True):
    """An activation if no blow is blocked. `results` has what else the dice can bring."""

    activation: Activation
    unit: Unit
    before: Game
    after: Game
    events: tuple[ev.Event, ...]
    impacts: tuple[Impact, ...]
    summoned: tuple[Tile, ...]
    drops_focus: bool
    drops_barrier: bool
    rest: int

    @property
    def end(self) -> Tile:
        """Where the unit stands afterwards."""
        last = self.activation[-1]
        return last.to if isinstance(last, Move) else last.unit

    @property
    def attack(self) -> Attack | None:
        return next((step for step in self.activation if isinstance(step, Attack)), None)

    @property
    def aim(self) -> Tile:
        """The tile aimed at, or the unit's own if there is none."""
        attack = self.attack
        if attack is None:
            return self.end
        return attack.unit if attack.aim is None else attack.aim

    @property
    def steps_away(self) -> bool:
        """Whether a move follows the attack."""
        return self.attack is not None and isinstance(self.activation[-1], Move)

    @property
    def blockable(self) -> bool:
        return any(impact.block for impact in self.impacts)

    def results(self) -> list[Possibility]:
        """Each way that the dice can fall, with its chance. The chances add up to 1."""
        if not self.blockable:
            return [Possibility(Fraction(1), self.after)]
        rolls = [(i.unit.at, Fraction(i.block, 100)) for i in self.impacts if i.block]
        found = []
        for blocks in product((False, True), repeat=len(rolls)):
            fall = list(zip(rolls, blocks, strict=True))
            chance = prod((odds if won else 1 - odds for (_, odds), won in fall), start=Fraction(1))
            dice, game = blocks_on({tile for (tile, _), won in fall if won}), self.before
            try:
                for step in self.activation:
                    game, _ = apply(game, step, dice)
            except Refusal:
                found.append(Possibility(chance, game, stopped=True))
            else:
                found.append(Possibility(chance, game))
        return [result for result in found if result.chance]

    def suits(self, impact: Impact) -> bool:
        """Whether it is harm to an enemy or help to an ally."""
        return impact.harm < 0 if impact.unit.side == self.unit.side else impact.harm > 0

    @property
    def wasted(self) -> bool:
        """An attack that changes nothing for anyone."""
        return bool(self.attack) and not self.summoned and not any(i.harm for i in self.impacts)

    @property
    def hurts_ally(self) -> bool:
        return any(i.harm > 0 and i.unit.side == self.unit.side for i in self.impacts)

    @property
    def helps_enemy(self) -> bool:
        return any(i.harm < 0 and i.unit.side != self.unit.side for i in self.impacts)

    @cached_property
    def worth(self) -> float:
        """How good the activation looks at a glance. It orders choices; it is no strategy."""
        side, outcome = self.unit.side, self.after.outcome
        if outcome and outcome.winner != side:
            return -1000 if outcome.winner else -500
        signs = {side: -1, ENEMY[side]: 1}
        worth = sum(signs[i.unit.side] * _weight(i.unit) * i.harm for i in self.impacts)
        standing = [unit.at for unit in self.before.standing(ENEMY[side])]
        if any([i.unit.at] == standing and i.harm > 0 for i in self.impacts):
            worth += _LAST_ENEMY
        if outcome:
            worth += 1000 * sum(float(each.chance) for each in self.results() if each.game.outcome)
        return worth + len(self.summoned) - 5 * self.drops_focus


def _weight(unit: Unit) -> float:
    """Only animate units keep a side in the game, and an obstacle does not even fight."""
    if not unit.hero.inanimate:
        return 1
    return 0.5 if unit.hero.attack else 0.01


class _Stance(NamedTuple):
    """Where a unit can attack from: the move there, if any, and what that led to."""

    steps: Activation
    game: Game
    events: Sequence[ev.Event]


def forecast(game: Game, activation: Sequence[Move | Attack]) -> Forecast:
    """Preview a move, an attack or both. An illegal one raises the same `Refusal` as play."""
    return _forecast(game, activation, _Stance((), game, ()))


def _forecast(game: Game, activation: Sequence[Move | Attack], stance: _Stance) -> Forecast:
    """The activation begins with the stance's steps, which need not be applied again."""
    after, events = stance.game, list(stance.events)
    impacts: dict[Tile, Impact] = {}
    drops_focus = events[:1] == [ev.FocusBroken(activation[0].unit)]
    for step in activation[len(stance.steps) :]:
        before = after
        after, happened = apply(before, step, no_blocks)
        events += happened
        drops_focus |= ev.FocusBroken(step.unit) == happened[0]
        if isinstance(step, Attack):
            impacts = _impacts(before, happened)
    unit = game.units[activation[0].unit]
    kinds = {type(event) for event in events}
    return Forecast(
        tuple(activation),
        unit,
        game,
        after,
        tuple(events),
        tuple(impacts.values()),
        summoned=tuple(event.at for event in events if isinstance(event, ev.Summoned)),
        drops_focus=drops_focus,
        drops_barrier=ev.BarrierDropped in kinds,
        rest=rest_cost(
            unit.hero,
            moved=game.moved or ev.Moved in kinds,
            attacked=game.attacked or ev.Attacked in kinds,
        ),
    )


def _impacts(game: Game, events: list[ev.Event]) -> dict[Tile, Impact]:
    impacts: dict[Tile, Impact] = {}

    def note(at: Tile, **facts: object) -> None:
        impacts[at] = replace(impacts.get(at) or Impact(game.units[at]), **facts)

    start = next(n for n, event in enumerate(events) if isinstance(event, ev.Attacked))
    for event in events[start:]:
        match event:
            case ev.Rolled():
                note(event.at, block=event.chance)
            case ev.Hurt():
                note(event.at, damage=event.damage, angle=event.angle)
            case ev.Healed():
                note(event.at, healed=event.amount)
            case ev.Held():
                note(event.at, status=event.status)
            case ev.Unaffected():
                note(event.at, immune=event.reason)
            case ev.FocusBroken():
                note(event.at, loses_focus=True)
            case ev.Stunned():
                note(event.at, stunned=event.turns)
            case ev.Died():
                note(event.at, dies=True)
    return impacts


def _stances(game: Game, at: Tile) -> Iterator[tuple[_Stance, list[Attack]]]:
    """Each tile that the unit can attack from this turn, and its attacks from there."""
    actions = legal_actions(game, at)
    attacks = [action for action in actions if isinstance(action, Attack)]
    if game.attacked or not actions or not game.units[at].hero.attack:
        return
    yield _Stance((), game, ()), attacks
    for step in actions:
        if isinstance(step, Move):
            stance = _Stance((step,), *apply(game, step, no_blocks))
            yield stance, [a for a in legal_actions(stance.game, step.to) if type(a) is Attack]


def strikes(game: Game, at: Tile, touching: frozenset[Tile] = frozenset()) -> list[Forecast]:
    """The unit's attacks that touch anyone, with or without a move first, best first.

    Of the aims that reach the same units from the same tile, only one is listed.
    With `touching`, only the attacks that touch all of those tiles are worked out.
    """
    return _strikes(game, at, touching.issubset)


def useful_strikes(game: Game, at: Tile) -> list[Forecast]:
    """The `strikes` that summon, harm an enemy or help an ally."""
    weapon = game.units[at].hero.attack
    only_harms = weapon and weapon.rules.hostile and not weapon.rules.leech
    enemies = {unit.at for unit in game.units.values() if unit.side != game.turn}
    found = _strikes(game, at, lambda touched: not (only_harms and enemies.isdisjoint(touched)))
    return [way for way in found if way.summoned or any(map(way.suits, way.impacts))]


def _strikes(game: Game, at: Tile, wanted: Callable[[Sequence[Tile]], bool]) -> list[Forecast]:
    weapon = game.units[at].hero.attack
    summons = bool(weapon and weapon.summons)
    found = []
    for stance, attacks in _stances(game, at):
        there = stance.game
        seen: set[tuple[Tile, ...]] = {()}
        # Aiming at a unit reads better than aiming past it, so those aims go first.
        for attack in sorted(attacks, key=lambda attack: attack.aim not in there.units):
            covered = area(there, attack.unit, attack.aim)
            touched = tuple(sorted([t for t in covered if (t in there.units) != summons]))
            if touched not in seen and wanted(touched):
                seen.add(touched)
                found.append(_forecast(game, (*stance.steps, attack), stance))
    return sorted(found, key=lambda strike: -strike.worth)
