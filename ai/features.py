"""A position as numbers for the network: what each unit is, threatens and fears.

Heroes appear only through their figures, so the network can judge one that it has never seen.
Each feature is a whole number, scaled so that `ONE` is a usual large value or "yes".
"""

from typing import Final, NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from ai.evaluate import steps_short
from ai.exchanges import NO_ATTACK, Exchanges
from ai.hero_values import HP, TARGETS_HIT
from ai.threat_map import ThreatMap
from engine import Unit
from engine.bitboard import tiles_of, within
from engine.board import ENEMY, Side, Tile, distance
from engine.roster import Hero

ONE: Final = 64
_LARGEST: Final = 255


class HeroFeatures(Struct, frozen=True):
    present: int
    full_hp: int
    armour: int
    block: int
    full_rest: int
    move: int
    teleports: int
    inanimate: int
    power: int = 0
    nearest: int = 0
    farthest: int = 0
    targets_hit: int = 0
    aims_freely: int = 0
    stun: int = 0
    physical: int = 0
    magic: int = 0
    quake: int = 0
    heals: int = 0
    summons: int = 0
    poisons: int = 0
    paralyses: int = 0
    gives_armour: int = 0
    gives_barrier: int = 0


class UnitFeatures(Struct, frozen=True):
    value: int
    hp: int
    hp_share: int
    hp_to_16: int
    hp_to_31: int
    rest: int
    ready: int
    paralysed: int
    poisoned: int
    armoured: int
    under_barrier: int
    focus: int
    # What its best attack would gain: at all, at once, from a safe tile, and with no move.
    gain: int
    gain_now: int
    gain_safely: int
    gain_in_place: int
    victims: int
    # What the enemy could do to it: with a ready unit, a turn after that, and with any that rests.
    worst_now: int
    total_now: int
    worst_next: int
    total_later: int
    may_die: int
    share_at_risk: int
    may_be_held: int
    attackers: int
    # What could hit it before it has rested, and so before it can step away.
    total_while_resting: int
    enemy_distance: int
    enemies_near: int
    enemies_around: int
    friends_near: int
    friends_around: int
    mobility: int
    escapes: int
    off_centre: int
    # How deep it stands in the range, plus 3, of an attacker that cannot move.
    by_own_turret: int
    by_enemy_turret: int


class SideFeatures(Struct, frozen=True):
    best_gain: int
    second_gain: int
    ready: int
    ready_with_targets: int
    free: int
    value: int
    obstacles: int


class GameFeatures(Struct, frozen=True):
    constant: int
    mover_share: int
    mover_free_share: int
    emptiness: int
    quiet: int
    quiet_past_20: int
    passes: int


Units = list[tuple[Hero, UnitFeatures]]


class Features(NamedTuple):
    """A position from the view of the side to move. Tombstones and trophies are only counted."""

    movers: Units
    others: Units
    overall: list[int]


def inputs(features: Struct) -> list[int]:
    """The features in order, each within a byte."""
    return [value if value < _LARGEST else _LARGEST for value in astuple(features)]


def hero_features(hero: Hero) -> HeroFeatures:
    body = (
        ONE,
        hero.hp,
        2 * hero.armour,
        hero.block[1],
        16 * hero.rest,
        12 * hero.move,
        ONE * hero.teleports,
        ONE * hero.inanimate,
    )
    weapon = hero.attack
    if weapon is None:
        return HeroFeatures(*body)
    # The network has an input for quakes. It takes any other unblockable damage for magic.
    rules, quake = weapon.rules, weapon.effect == "quake"
    return HeroFeatures(
        *body,
        power=2 * weapon.power_at(0),
        nearest=16 * weapon.range[0],
        farthest=16 * weapon.range[1],
        targets_hit=(TARGETS_HIT[weapon.area] - 100) // 2,
        aims_freely=ONE * (weapon.aim == "tile"),
        stun=ONE * weapon.stun,
        physical=ONE * rules.blockable,
        magic=ONE * (rules.contact and not rules.blockable and not quake),
        quake=ONE * quake,
        heals=ONE * rules.heals,
        summons=ONE * rules.summons,
        poisons=ONE * (rules.status == "poison"),
        paralyses=ONE * (rules.status == "paralyse"),
        gives_armour=ONE * (rules.status == "armour"),
        gives_barrier=ONE * (rules.status == "barrier"),
    )


def describe(threat_map: ThreatMap) -> Features:
    game, exchanges = threat_map.game, Exchanges(threat_map)
    mover, other = game.turn, ENEMY[game.turn]
    units: dict[Side, Units] = {mover: [], other: []}
    for at, unit in game.units.items():
        if not threat_map.obstacles >> at & 1:
            units[unit.side].append((unit.hero, _of_unit(threat_map, exchanges, unit)))
    ours, theirs = ([unit for _, unit in units[side]] for side in (mover, other))
    whole = GameFeatures(
        constant=ONE,
        mover_share=_share([u.value for u in ours], [u.value for u in theirs]),
        mover_free_share=_share(
            [u.value for u in ours if not u.paralysed], [u.value for u in theirs if not u.paralysed]
        ),
        emptiness=4 * ONE // (len(ours) + len(theirs)),
        quiet=2 * game.quiet,
        quiet_past_20=6 * max(0, game.quiet - 20),
        passes=12 * game.passes,
    )
    sides = _of_side(threat_map, mover, ours), _of_side(threat_map, other, theirs)
    return Features(units[mover], units[other], inputs(whole) + inputs(sides[0]) + inputs(sides[1]))


def _of_unit(threat_map: ThreatMap, exchanges: Exchanges, unit: Unit) -> UnitFeatures:
    at, hero, hp, under = unit.at, unit.hero, unit.hp, threat_map.under
    bit, enemy = 1 << at, ENEMY[unit.side]
    friends = threat_map.sides[unit.side] & ~threat_map.obstacles ^ bit
    enemies = threat_map.sides[enemy] & threat_map.animate
    safe = ~exchanges.covered[enemy]
    stands = threat_map.reach(unit, hero.attack).stands if hero.attack else bit
    gain, origins, victims = exchanges.attacks.get(at, NO_ATTACK)
    if hero.attack and hero.attack.rules.heals:
        units = threat_map.game.units
        gain = -sum(threat_map.harm(hero.attack, bit, units[t]) for t in tiles_of(friends | bit))
    gain //= HP
    ready = not unit.rest and not under["paralyse"] & bit

    worst_now = total_now = worst_next = total_later = while_resting = damage = may_be_held = 0
    incoming = exchanges.incoming.get(at, ())
    for harm, rest, holds in incoming:
        if rest < unit.rest:
            while_resting += harm
        if rest:
            total_later += harm
            if rest == 1 and harm > worst_next:
                worst_next = harm
        else:
            total_now += harm
            if harm > worst_now:
                worst_now = harm
            if holds:
                may_be_held = ONE
        if rest <= 1 and not holds:
            damage += harm
    hp_value = hp * threat_map.hero_values[hero.id].per_hp

    return UnitFeatures(
        value=threat_map.value(unit) // (2 * HP),
        hp=hp,
        hp_share=ONE * hp // hero.hp,
        hp_to_16=4 * hp if hp < 16 else 64,
        hp_to_31=2 * hp if hp < 31 else 62,
        rest=16 * unit.rest,
        ready=ONE if ready else 0,
        paralysed=ONE if under["paralyse"] & bit else 0,
        poisoned=ONE if under["poison"] & bit else 0,
        armoured=ONE if under["armour"] & bit else 0,
        under_barrier=ONE if under["barrier"] & bit else 0,
        focus=max(0, 2 * threat_map.focus_values.get(at, 0) // HP),
        gain=gain,
        gain_now=gain if ready else 0,
        gain_safely=gain if origins & safe else 0,
        gain_in_place=gain if origins & bit else 0,
        victims=16 * victims,
        worst_now=worst_now // HP,
        total_now=total_now // (2 * HP),
        worst_next=worst_next // HP,
        total_later=total_later // (2 * HP),
        may_die=ONE if worst_now > hp_value else 0,
        share_at_risk=ONE * damage // hp_value if damage < hp_value else ONE,
        may_be_held=may_be_held,
        attackers=16 * len(incoming),
        total_while_resting=while_resting // (2 * HP),
        enemy_distance=8 * steps_short(threat_map.terrain(unit), at, 0, enemies),
        enemies_near=16 * (enemies & within(at, 4)).bit_count(),
        enemies_around=8 * (enemies & within(at, 7)).bit_count(),
        friends_near=16 * (friends & within(at, 2)).bit_count(),
        friends_around=8 * (friends & within(at, 5)).bit_count(),
        mobility=2 * stands.bit_count(),
        escapes=16 * min(4, (stands & safe).bit_count()),
        off_centre=8 * distance(at, threat_map.cache.centre),
        by_own_turret=_depth(at, exchanges.turrets[unit.side]),
        by_enemy_turret=_depth(at, exchanges.turrets[enemy]),
    )


def _depth(at: Tile, turrets: list[tuple[Tile, int]]) -> int:
    deepest = 0
    for turret, farthest in turrets:
        deepest = max(deepest, farthest + 4 - distance(at, turret))
    return 12 * deepest


def _of_side(threat_map: ThreatMap, side: Side, units: list[UnitFeatures]) -> SideFeatures:
    gains = sorted([0, 0, *(unit.gain_now for unit in units)])
    return SideFeatures(
        best_gain=gains[-1],
        second_gain=gains[-2],
        ready=16 * sum(1 for unit in units if unit.ready),
        ready_with_targets=16 * sum(1 for gain in gains if gain),
        free=8 * threat_map.free(side).bit_count(),
        value=sum(unit.value for unit in units) // 4,
        obstacles=8 * (threat_map.sides[side] & threat_map.obstacles).bit_count(),
    )


def _share(ours: list[int], theirs: list[int]) -> int:
    return _LARGEST * sum(ours) // max(1, sum(ours) + sum(theirs))
