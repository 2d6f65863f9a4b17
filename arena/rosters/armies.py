"""Armies that are sure to hold certain heroes, for trying and measuring a draft."""

from collections.abc import Iterable, Sequence
from typing import Final

from msgspec.structs import replace

from engine import Roster
from engine.army import ARMY_SLOTS, home_tiles
from engine.board import distance
from engine.maps import MAPS, WHOLE_BOARD, Map
from engine.random_army import random_army
from engine.roster import Army, Hero, Placement

_GLADE_SLOTS: Final = 4


def recruits(roster: Roster, kinds: Iterable[str]) -> list[str]:
    """The heroes to put in an army, for these to be on the board. A summoner stands for its own."""
    wanted = set(kinds)
    return [
        hero.id
        for hero in roster.heroes.values()
        if hero.max
        and not hero.summoned
        and not wanted.isdisjoint({hero.id, hero.attack and hero.attack.summons})
    ]


def map_for(roster: Roster, kinds: Iterable[str]) -> Map:
    """The glade if these heroes fit its small army with room to spare: its games are short."""
    slots = sum(roster.heroes[kind].slots for kind in kinds)
    return MAPS["glade"] if slots <= _GLADE_SLOTS else WHOLE_BOARD


def army_with(roster: Roster, kinds: Sequence[str], seed: int, map: Map) -> Army:
    """A random army in which these heroes, as many as fit, take the places of those most alike."""
    heroes = roster.heroes
    others = list(random_army(replace(roster, rulebook=()), seed, map))
    chosen: list[Placement] = []

    def slots(army: Iterable[Placement]) -> int:
        return sum(heroes[kind].slots for kind, _ in army)

    # An army needs one animate hero, so the first of those is never left out.
    animate = next((kind for kind in kinds if not heroes[kind].inanimate), others[0].kind)
    size, centre = slots(others), others[0].at
    for kind in dict.fromkeys([animate, *kinds]):
        if slots(chosen) + heroes[kind].slots > ARMY_SLOTS:
            continue
        if others:
            alike = min(others, key=lambda other: _unlikeness(heroes[kind], heroes[other.kind]))
            others.remove(alike)
            at = alike.at
        else:
            free = set(home_tiles(map)) - {each.at for each in chosen}
            at = min(free, key=lambda tile: (distance(tile, centre), tile))
        chosen.append(Placement(kind, at))
    while others and slots(chosen + others) > size:
        others.pop()
    return tuple(chosen + others)


def army_without(roster: Roster, kind: str, seed: int, map: Map) -> Army:
    heroes = {other: hero for other, hero in roster.heroes.items() if other != kind}
    return random_army(replace(roster, heroes=heroes, rulebook=()), seed, map)


def _unlikeness(one: Hero, other: Hero) -> tuple[bool, bool, float]:
    def is_melee(hero: Hero) -> bool:
        return bool(hero.attack and hero.attack.rules.contact and hero.attack.range[1] <= 2)

    return (
        one.id != other.id,
        is_melee(one) != is_melee(other),
        abs(one.toughness - other.toughness),
    )
