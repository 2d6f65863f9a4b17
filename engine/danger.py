"""What the enemy can do to a side's units on its next turn.

The answers are exact: the turn is ended by the rules, so rest runs down and poison takes its HP,
and then every attack counts, from every tile that its unit can reach. Where dice are rolled on the
way there, a threat after any result of them counts. Only one enemy turn is looked at.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.actions import Attack, EndTurn, Move
from engine.bitboard import within
from engine.board import DIRECTIONS, Direction, Side, Tile, distance
from engine.chance import all_results, blocks_on
from engine.combat import angle_of_attack, block_chance, hp_loss, immunity, no_blocks
from engine.effects import Status
from engine.events import Angle, Faced, after
from engine.forecast import Activation, Forecast
from engine.game import Game, Unit
from engine.knockouts import could_cover, possible_knockouts
from engine.movement import end_focus_and_barrier, occupancy
from engine.reach import attack_tiles, origins, starts_against
from engine.refusals import Refusal
from engine.roster import Weapon
from engine.rules import apply, commanded, legal_actions

Level = Literal["safe", "hurt", "deadly"]

_MOST_RESULTS: Final = 64
"""Enough for six rolls in one attack. No shipped hero can cause more than four."""


class Threat(Struct, frozen=True):
    """The worst that one enemy can do to one unit, from the tile `start`, if it is not blocked.

    `block` is the chance of that, in per cent. For poison, `damage` is the first loss alone.
    `loses` means that this enemy can win the game by stopping the unit: its whole side is then
    out, or the goal was to keep it alive.
    """

    attacker: Unit
    start: Tile
    damage: int
    kills: bool = False
    status: Status | None = None
    block: int = 0
    angle: Angle | None = None
    loses: bool = False


class Danger(Struct, frozen=True):
    """A unit as it will be when the enemy's turn begins, and a threat for each attacker.

    The worst threat comes first. The enemy uses one unit a turn, so threats do not add up.
    """

    unit: Unit
    threats: tuple[Threat, ...] = ()

    @property
    def level(self) -> Level:
        """`deadly` is death or a lost game; `hurt` is any other damage or status."""
        if self.can_die or self.loses:
            return "deadly"
        return "hurt" if self.threats else "safe"

    @property
    def worst(self) -> Threat | None:
        return self.threats[0] if self.threats else None

    @property
    def damage(self) -> int:
        """The most that one blow can do. It may exceed the unit's HP."""
        return max((threat.damage for threat in self.threats), default=0)

    @property
    def can_die(self) -> bool:
        return any(threat.kills for threat in self.threats)

    @property
    def loses(self) -> bool:
        """Whether one attack that kills or paralyses this unit can win the game."""
        return any(threat.loses for threat in self.threats)

    @property
    def statuses(self) -> frozenset[Status]:
        """The statuses that the unit can be put under."""
        return frozenset(threat.status for threat in self.threats if threat.status)


class Outlook(Struct, frozen=True):
    """The danger to a unit after an activation: as the activation leaves it, and with each facing.

    `by_facing` is empty if the activation ends the turn, so that no facing can be chosen.
    """

    danger: Danger
    by_facing: Mapping[Direction, Danger]

    @property
    def best_facings(self) -> tuple[Direction, ...]:
        """The facings that protect the unit best, or none if the choice changes nothing."""
        risks = {facing: _risk(danger) for facing, danger in self.by_facing.items()}
        if len(set(risks.values())) < 2:
            return ()
        return tuple(facing for facing, risk in risks.items() if risk == min(risks.values()))


def dangers(game: Game, side: Side) -> dict[Tile, Danger]:
    """The danger to each of a side's units, safe ones too, if the side does nothing more.

    While the enemy is to play and has not attacked, the turn in progress is the one meant.
    """
    # The pass is hypothetical, so a draw that it would cause must not hide a threat.
    unhurried = game.goal and replace(game.goal, turns=game.number + 2)
    game = replace(game, passes=0, quiet=0, goal=unhurried)
    if game.turn != side and game.attacked:
        game = _ended(game)
    if game.turn == side:
        game = _ended(game)
    units = [unit for unit in game.units.values() if unit.side == side]
    return {danger.unit.at: danger for danger in _assess(game, units)}


def tile_dangers(game: Game, at: Tile, first: Attack | None = None) -> dict[Tile, Danger]:
    """The danger to a unit on each tile that it can end this turn on, its own included.

    With `first`, it makes that attack before it moves. A unit that cannot act is a `Refusal`.
    """
    commanded(game, at)
    activation = () if first is None else (first,)
    unblocked, now = _if_unblocked(game, at, activation)
    if now is None:
        return {}
    results = list(_dice_results(game, at, activation))
    found = {now: _danger(unblocked.units[now], _at_enemy_turn(results, game.turn))}
    if unblocked.turn == game.turn:
        for step in legal_actions(unblocked, now):
            if isinstance(step, Move):
                moved = [each for start in results for each in _dice_results(*start, (step,))]
                unit = replace(unblocked.units[now], at=step.to)
                found[step.to] = _danger(unit, _at_enemy_turn(moved, game.turn))
    return found


def outlook(game: Game, at: Tile, activation: Sequence[Move | Attack] = ()) -> Outlook | None:
    """The danger to a unit after a move, an attack, both or neither; None if that kills it.

    An illegal activation raises the same `Refusal` as play.
    """
    commanded(game, at)
    unblocked, now = _if_unblocked(game, at, activation)
    if now is None:
        return None
    unit, ends = (
        unblocked.units[now],
        _at_enemy_turn(_dice_results(game, at, activation), game.turn),
    )
    by_facing = {}
    if unit.facing and unblocked.turn == game.turn and not unblocked.outcome:
        for facing in DIRECTIONS:
            faced = [(after(end, [Faced(there.at, facing)]), there.at) for end, there in ends]
            turned = [(end, end.units[there]) for end, there in faced]
            by_facing[facing] = _danger(replace(unit, facing=facing), turned)
    return Outlook(_danger(unit, ends), by_facing)


def risks_defeat(way: Forecast) -> bool:
    """Whether the enemy can then win at once. The attack may end a threat, or free an enemy.

    It is `outlook(...).danger.loses`, at a fraction of its cost: a menu asks it of every choice.
    """
    game, at, activation = way.before, way.unit.at, way.activation
    if way.end not in way.after.units:
        return False
    # Blocks can only leave more allies standing, and nearly always these stand far apart.
    allies = [unit for unit in way.after.standing(game.turn) if unit.at != way.end]
    weapons = (unit.hero.attack for unit in game.units.values() if unit.side != game.turn)
    if not (game.goal or any(each and could_cover(each, allies, game.map) for each in weapons)):
        return False
    return any(
        next(possible_knockouts(end), None) and _assess(end, [there])[0].loses
        for end, there in _at_enemy_turn(_dice_results(game, at, activation), game.turn)
    )


def _if_unblocked(
    game: Game, at: Tile, activation: Iterable[Move | Attack]
) -> tuple[Game, Tile | None]:
    """The game after the activation if nothing is blocked, and where the unit is, if it lives."""
    for step in activation:
        game, _ = apply(game, step, no_blocks)
        at = step.to if isinstance(step, Move) else at
    return game, at if at in game.units else None


def _dice_results(
    game: Game, at: Tile, activation: Sequence[Move | Attack]
) -> Iterator[tuple[Game, Tile]]:
    """Each game that the activation can lead to, and where the unit then is."""
    results = []
    if activation:
        # A victim who blocks may still stand in the way. The unit then stays where it is.
        with suppress(Refusal):
            results = list(islice(all_results(game, activation[0]), _MOST_RESULTS))
    if not results:
        yield game, at
    for result, _ in results:
        yield from _dice_results(
            result, activation[0].to if isinstance(activation[0], Move) else at, activation[1:]
        )


def _ended(game: Game) -> Game:
    return game if game.outcome else apply(game, EndTurn(), no_blocks)[0]


def _at_enemy_turn(results: Iterable[tuple[Game, Tile]], side: Side) -> list[tuple[Game, Unit]]:
    """The same games with the enemy to play, and the unit in each."""
    games = [(_ended(game) if game.turn == side else game, at) for game, at in results]
    return [(game, game.units[at]) for game, at in games]


def _danger(unit: Unit, ends: list[tuple[Game, Unit]]) -> Danger:
    """The worst of each attacker's threats in any of these games."""
    found = [_assess(game, [there])[0] for game, there in ends]
    shown = next((there for _, there in ends if there.at == unit.at), unit)
    if len(found) == 1 and found[0].unit is shown:
        return found[0]
    threats = [threat for danger in found for threat in danger.threats]
    worst: dict[Tile, Threat] = {}
    for threat in _worst_first(threats, shown):
        worst.setdefault(threat.attacker.at, threat)
    return Danger(shown, tuple(worst.values()))


def _assess(game: Game, victims: list[Unit]) -> list[Danger]:
    """What the side to play can do to each of these units."""
    board = occupancy(game, game.turn)
    found: dict[Tile, list[Threat]] = {victim.at: [] for victim in victims}
    for attacker in game.usable():
        weapon = attacker.hero.attack
        if weapon is None or not weapon.rules.hostile:
            continue
        around = within(attacker.at, attacker.hero.move)
        near = [victim for victim in victims if origins(weapon, victim.at, game.map) & around]
        if not near:
            continue
        tiles = attack_tiles(game, attacker, board)
        # An attacker leaves its barrier first, so the barrier's holder may be focusing no more.
        acting, _ = end_focus_and_barrier(game, attacker)
        for victim in near:
            if not immunity(acting, victim, weapon.effect):
                starts = starts_against(game, attacker, victim.at, tiles, board)
                threats = _threats(acting, attacker, weapon, starts, victim)
                found[victim.at] += _worst_first(threats, victim)[:1]
    return [_with_losses(game, victim, found[victim.at]) for victim in victims]


def _with_losses(game: Game, victim: Unit, threats: list[Threat]) -> Danger:
    """The unit's danger, with a mark on each threat that stops it and wins the game."""
    stopping = {t.attacker.at for t in threats if t.kills or t.status == "paralyse"}
    if stopping and _matters(game, victim):
        winners = {way[0].unit for way in possible_knockouts(game) if _wins(game, way, victim)}
        threats = [replace(t, loses=t.attacker.at in winners) for t in threats]
    return Danger(victim, tuple(_worst_first(threats, victim)))


def _matters(game: Game, unit: Unit) -> bool:
    """Whether the unit keeps its side in the game, or the goal names it."""
    marked = (*game.goal.targets, *game.goal.protected) if game.goal else ()
    return unit.at in marked or unit in game.standing(unit.side)


def _wins(game: Game, activation: Activation, victim: Unit) -> bool:
    """Whether it wins and stops this unit: under a goal, it may win at another's cost alone."""
    side = game.turn
    for step in activation:
        if not game.outcome:
            game, _ = apply(game, step, blocks_on(()))
    stopped = victim.at not in game.units or game.paralysed(victim.at)
    return stopped and game.outcome is not None and game.outcome.winner == side


def _threats(
    game: Game, attacker: Unit, weapon: Weapon, starts: Iterable[Tile], victim: Unit
) -> list[Threat]:
    """One threat for each power and angle, from the nearest tile that gives them."""
    rules = weapon.rules
    blows: dict[tuple[int, Angle | None], Tile] = {}
    if not rules.blockable and isinstance(weapon.power, int):
        starts = islice(starts, 1)
    for start in starts:
        angle = angle_of_attack(victim, start) if rules.blockable else None
        blows.setdefault((weapon.power_at(distance(start, victim.at)), angle), start)
    found = []
    for (power, angle), start in blows.items():
        block = block_chance(game, victim, angle) if angle else 0
        loss = hp_loss(game, victim, weapon, power)
        if block < 100 and (loss or rules.status):
            kills = loss >= victim.hp
            found.append(Threat(attacker, start, loss, kills, rules.status, block, angle))
    return found


def _worst_first(threats: list[Threat], victim: Unit) -> list[Threat]:
    """A lost game first, then by the HP that they take, then the least likely to be blocked."""
    if len(threats) < 2:
        return threats
    return sorted(
        threats, key=lambda t: (not t.loses, -min(t.damage, victim.hp), t.block, -t.damage)
    )


def _risk(danger: Danger) -> tuple[int, int, int]:
    """The chance of death or defeat, then the worst loss to expect, then all losses together."""
    death = max((100 - t.block for t in danger.threats if t.kills or t.loses), default=0)
    losses = [min(t.damage, danger.unit.hp) * (100 - t.block) for t in danger.threats]
    return death, max(losses, default=0), sum(losses)
