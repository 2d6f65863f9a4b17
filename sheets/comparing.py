"""How two rosters differ."""

from typing import Literal

from msgspec import Struct

from engine import Roster
from engine.roster import Hero
from sheets.columns import FIELDS
from sheets.fields import values_of


class HeroChanged(Struct, frozen=True):
    """`fields` are keys of `columns.FIELDS`, and "portrait"."""

    old: Hero
    new: Hero
    fields: tuple[str, ...]


class HeroAdded(Struct, frozen=True):
    hero: Hero


class HeroRetired(Struct, frozen=True):
    hero: Hero


class HeroReturned(Struct, frozen=True):
    hero: Hero


class PresetChanged(Struct, frozen=True):
    preset: str
    how: Literal["added", "changed", "withdrawn"]


Difference = HeroChanged | HeroAdded | HeroRetired | HeroReturned | PresetChanged


def differences(old: Roster, new: Roster) -> list[Difference]:
    """Heroes first, in the roster's order, and then presets."""
    found: list[Difference] = []
    for kind, hero in {**new.heroes, **new.retired}.items():
        was = old.hero(kind)
        if was is None:
            found.append(HeroAdded(hero) if kind in new.heroes else HeroRetired(hero))
            continue
        if kind in old.retired and kind in new.heroes:
            found.append(HeroReturned(hero))
        if fields := _changed_fields(was, hero):
            found.append(HeroChanged(was, hero, fields))
    gone = (hero for kind, hero in old.heroes.items() if kind not in new.heroes)
    found += [HeroRetired(new.hero(hero.id) or hero) for hero in gone]
    for name, army in new.armies.items():
        if name not in old.armies:
            found.append(PresetChanged(name, "added"))
        elif set(army) != set(old.armies[name]) or new.map_of(name) != old.map_of(name):
            found.append(PresetChanged(name, "changed"))
    found += [PresetChanged(name, "withdrawn") for name in old.armies if name not in new.armies]
    return found


def changed_heroes(old: Roster, new: Roster) -> list[str]:
    """The ids of the heroes that are new to the game, or that play differently."""
    return [
        kind
        for kind, hero in new.heroes.items()
        if kind not in old.heroes or hero.figures() != old.heroes[kind].figures()
    ]


def _changed_fields(old: Hero, new: Hero) -> tuple[str, ...]:
    was, now = values_of(old), values_of(new)
    fields = [name for name in FIELDS if was.get(name) != now.get(name)]
    # A rename also changes the name's grammatical forms, so those are not listed.
    implied = {"the"} if "name" in fields else set()
    implied |= {"acc", "gen"} if "ru_name" in fields else set()
    # A name that is the same in both languages is listed once.
    if old.name == old.russian_name and new.name == new.russian_name:
        implied.add("ru_name")
    picture = ["portrait"] if (old.art, old.portrait) != (new.art, new.portrait) else []
    return (*(name for name in fields if name not in implied), *picture)
