"""A new army for each seed, for games in which no preparation helps."""

from collections.abc import Callable
from random import Random
from statistics import median
from typing import Final

from engine.army import ARMY_SLOTS, home_tiles
from engine.board import SIZE, Tile, coordinates
from engine.maps import WHOLE_BOARD, Map
from engine.refusals import NoAnimateHero
from engine.roster import Army, Hero, Placement, Roster

_TILES_A_SLOT: Final = 9
"""A smaller map gets a smaller army: 5 slots on the glade."""
_FRONT_RANK: Final = 3
"""Counted from 0. One rank short of the limit, so that the armies do not start side by side."""
_SCATTER: Final = 3
"""How many files a unit may stand from the most central free tile of its rank."""


def random_army(roster: Roster, seed: int, map: Map = WHOLE_BOARD) -> Army:
    """A legal army of the rulebook's heroes: the sturdy in front, and the others behind them.

    Roles come from the heroes' figures. A roster that has no fighter of the rulebook left
    recruits from all its heroes.

    >>> from engine import load_roster
    >>> roster = load_roster()
    >>> random_army(roster, 1) == random_army(roster, 1) != random_army(roster, 2)
    True
    """
    chance, heroes = Random(seed), _recruits(roster)
    usual = median(hero.toughness for hero in heroes)

    def in_front(hero: Hero) -> bool:
        return _is_hostile(hero) and hero.toughness >= usual

    slots = min(ARMY_SLOTS, len(map) // _TILES_A_SLOT)
    free, army = home_tiles(map), []
    for hero in _chosen(heroes, slots, in_front, chance)[: len(free)]:
        rank = _FRONT_RANK - (0 if in_front(hero) else 2 if _stays_back(hero) else 1)
        army.append(Placement(hero.id, _tile_near(rank, free, chance)))
        free.remove(army[-1].at)
    return tuple(army)


def _recruits(roster: Roster) -> list[Hero]:
    heroes = [hero for hero in roster.heroes.values() if hero.max and not hero.summoned]
    if all(hero.inanimate for hero in heroes):
        raise NoAnimateHero
    heroes = [hero for hero in heroes if hero.attack or not hero.inanimate]
    of_rulebook = [hero for hero in heroes if hero.id in roster.rulebook]
    return of_rulebook if any(map(_is_fighter, of_rulebook)) else heroes


def _chosen(
    heroes: list[Hero], slots: int, in_front: Callable[[Hero], bool], chance: Random
) -> list[Hero]:
    """Fighters for the front, a caster, and then any, with at most a fifth that harm nobody."""
    pool = [hero for hero in heroes for _ in range(hero.max)]
    chance.shuffle(pool)
    # An army needs an animate hero, so the first is taken even if it needs too many slots.
    pool.sort(key=lambda hero: hero.slots > slots)
    first = min(pool, key=lambda hero: (hero.inanimate, not _is_fighter(hero), not in_front(hero)))
    pool.remove(first)
    army, fifth = [first], max(1, slots // 5)

    def recruit(wanted: Callable[[Hero], bool], most: int) -> None:
        for hero in list(filter(wanted, pool)):
            fits = hero.slots + sum(each.slots for each in army) <= slots
            welcome = _is_hostile(hero) or sum(not _is_hostile(each) for each in army) < fifth
            if fits and welcome and sum(map(wanted, army)) < most:
                pool.remove(hero)
                army.append(hero)

    recruit(lambda hero: _is_hostile(hero) and not in_front(hero), 1)
    recruit(lambda hero: _is_fighter(hero) and in_front(hero), fifth + 1)
    recruit(lambda hero: True, slots)
    return army


def _tile_near(rank: int, free: list[Tile], chance: Random) -> Tile:
    def remoteness(tile: Tile) -> tuple[int, float]:
        file, own_rank = coordinates(tile)
        return abs(own_rank - rank), abs(file - SIZE // 2) + _SCATTER * chance.random()

    return min(free, key=remoteness)


def _is_fighter(hero: Hero) -> bool:
    return not hero.inanimate and bool(hero.attack and hero.attack.rules.contact)


def _is_hostile(hero: Hero) -> bool:
    return bool(hero.attack and hero.attack.rules.hostile)


def _stays_back(hero: Hero) -> bool:
    """It helps its side without coming near the enemy."""
    reaches_all = bool(hero.attack and hero.attack.area == "allies")
    return not _is_hostile(hero) and (hero.inanimate or reaches_all)
