"""A hero as one flat row of values, which export, import and the differences all share."""

from typing import Final

from engine.roster import Hero
from sheets.columns import FIELDS
from sheets.values import Values

DASH: Final = "—"
PLAIN: Final = (
    "hp", "armour", "rest", "move", "max", "slots", "teleports", "inanimate", "solid", "slow",
    "summoned", "immune", "icon", "lore",
)  # fmt: skip
"""The fields that a `Hero` has under the same name."""


def values_of(hero: Hero) -> Values:
    """Every field but `status`. What the hero has no use for is None."""
    weapon = hero.attack
    return {name: getattr(hero, name) for name in PLAIN} | {
        "id": hero.id,
        "name": hero.name,
        "ru_name": hero.russian_name,
        "the": hero.the or hero.name,
        "acc": hero.cases.acc,
        "gen": hero.cases.gen,
        "ru_lore": hero.ru.lore,
        "front": hero.block[0],
        "side": hero.block[1],
        "effect": weapon and weapon.effect,
        "aim": weapon and weapon.aim,
        "area": weapon and weapon.area,
        "range": weapon.range if weapon and weapon.area != "allies" else None,
        "power": (weapon and weapon.power) or None,
        "stun": weapon.stun if weapon else 0,
        "summons": weapon and weapon.summons,
    }


def shown(name: str, values: Values, language: str) -> str | int:
    """A value as a cell holds it. `summons` is left as an id."""
    column, value = FIELDS[name], values[name]
    if column.kind == "choice" and value in column.choices:
        return column.choices[value].label.say(language)
    if value in (None, (), ""):
        return DASH
    if column.kind == "choices":
        return ", ".join(column.choices[each].label.say(language) for each in value)
    if isinstance(value, tuple):
        return ("-" if column.kind == "range" else "/").join(map(str, value))
    return value if isinstance(value, int) else str(value)
