"""Heroes that keep their own figures, under a server's names and pictures."""

from msgspec.structs import replace

from engine import Roster, Setup
from engine.roster import Hero


def with_looks_of(own: Roster, local: Roster) -> Roster:
    """A hero that `local` does not know stays as it is."""

    def dressed(hero: Hero) -> Hero:
        model = local.hero(hero.id) or hero
        looks = {name: getattr(model, name) for name in ("name", "the", "lore", "ru", "icon")}
        return replace(hero, art=model.art, portrait=model.portrait, **looks)

    return replace(own, heroes={kind: dressed(hero) for kind, hero in own.heroes.items()})


def with_heroes_of(setup: Setup, roster: Roster) -> Setup:
    """The same units, as the heroes that have their ids in this roster."""
    units = tuple(replace(unit, hero=roster.heroes[unit.hero.id]) for unit in setup.units)
    return replace(setup, units=units)
