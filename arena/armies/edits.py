"""Checking, comparing and changing an army. These are pure functions."""

import contextlib
from collections.abc import Iterable

from arena.armies.refusals import ArmyUnfit
from engine import TILES, Refusal, Roster
from engine.army import check_army, check_tile
from engine.board import SIZE, Tile
from engine.refusals import NoAnimateHero
from engine.roster import Army, Placement


def namesake(names: Iterable[str], name: str) -> str | None:
    """The one of `names` that equals `name` if letter case is ignored, as it is in the store."""
    return next((other for other in names if other.casefold() == name.casefold()), None)


def same_army(one: Army, other: Army) -> bool:
    return sorted(one) == sorted(other)


def check_fit(roster: Roster, name: str, army: Army) -> None:
    """Refuse an army that today's roster does not allow, and say which army that is."""
    try:
        check_army(roster, army)
    except Refusal as cause:
        raise ArmyUnfit(name or "—", cause) from cause


def with_hero(roster: Roster, army: Army, kind: str, at: Tile | None = None) -> Army:
    """The army and one more hero, by default on any free tile. It may still lack a living one."""
    taken = {placed.at for placed in army}
    if at is None:
        at = next(tile for tile in TILES.values() if tile not in taken)
    army = (*army, Placement(kind, at))
    with contextlib.suppress(NoAnimateHero):
        check_army(roster, army)
    return army


def moved(army: Army, hero: Placement, to: Tile) -> Army:
    """Only the tile is checked, so that an army which needs mending can still be rearranged."""
    check_tile(to, {placed.at for placed in army})
    return tuple(Placement(hero.kind, to) if placed == hero else placed for placed in army)


def without(army: Army, hero: Placement) -> Army:
    return tuple(placed for placed in army if placed != hero)


def mirrored(army: Army) -> Army:
    """East and west change places."""
    return tuple(Placement(kind, at + SIZE - 1 - 2 * (at % SIZE)) for kind, at in army)
