"""What makes an army legal."""

from collections import Counter
from collections.abc import Container
from typing import Final

from engine import refusals
from engine.board import NEIGHBOURS, Tile, coordinates
from engine.maps import WHOLE_BOARD, Map
from engine.roster import Army, Roster

ARMY_SLOTS: Final = 10
HOME_RANKS: Final = 5


def check_army(roster: Roster, army: Army, map: Map = WHOLE_BOARD) -> None:
    """Raise the refusal for the first rule that the army breaks.

    `NoAnimateHero` comes last, so an editor can treat it as "legal so far".
    """
    taken: set[Tile] = set()
    for kind, at in army:
        check_tile(at, taken)
        if at not in map:
            raise refusals.OffMap(at)
        if kind in roster.retired:
            raise refusals.RetiredHero(roster.retired[kind], at)
        if kind not in roster.heroes:
            raise refusals.UnknownHero(kind, at)
        if roster.heroes[kind].summoned:
            raise refusals.NotRecruitable(kind, roster.heroes[kind])
        taken.add(at)
    for kind, count in Counter(kind for kind, _ in army).items():
        if count > (hero := roster.heroes[kind]).max:
            raise refusals.TooManyOfKind(kind, count, hero.max, hero)
    heroes = [roster.heroes[kind] for kind, _ in army]
    if (slots := sum(hero.slots for hero in heroes)) > ARMY_SLOTS:
        raise refusals.ArmyTooLarge(slots, ARMY_SLOTS)
    if all(hero.inanimate for hero in heroes):
        raise refusals.NoAnimateHero


def home_tiles(map: Map = WHOLE_BOARD) -> list[Tile]:
    """Where south's army may stand."""
    return [tile for tile in map if coordinates(tile)[1] < HOME_RANKS]


def check_tile(at: Tile, taken: Container[Tile]) -> None:
    if at not in NEIGHBOURS:
        raise refusals.NoSuchTile(str(at))
    if coordinates(at)[1] >= HOME_RANKS:
        raise refusals.OutsideHome(at, HOME_RANKS)
    if at in taken:
        raise refusals.SharedTile(at)
