"""A hero's card and its explanation, made from the roster's figures alone."""

from engine import Game, Roster, Unit
from engine.roster import Hero, Weapon
from engine.rules import rest_cost
from render.pictures import Card
from render.pieces import signs_of
from ui.i18n import Translator
from ui.message import Attachment
from ui.text import lines, span

_MARKS = ("teleports", "inanimate", "solid", "slow")


def card(words: Translator, game: Game, unit: Unit, title: str) -> Attachment:
    hero, weapon = unit.hero, unit.hero.attack
    rows = [("hp", f"{unit.hp}/{hero.hp}" if unit.hp < hero.hp else str(hero.hp))]
    if weapon and weapon.power:
        rows.append(("power", _power(weapon)))
    rows.append(("armour", f"{game.armour(unit.at)}%"))
    if any(hero.block):
        rows += [("front", f"{hero.block[0]}%"), ("side", f"{hero.block[1]}%")]
    if hero.move:
        rows.append(("teleport" if hero.teleports else "move", str(hero.move)))
    if weapon and weapon.area != "allies":
        rows.append(("range", span(*weapon.range)))
    if weapon or hero.move:
        rows.append(("rest", str(hero.rest)))
    table = [(words(f"card.{name}"), value) for name, value in rows]
    alt = f"{title}. " + "; ".join(f"{label}: {value}" for label, value in table)
    return Attachment("hero.png", Card(unit, signs_of(game, unit), title, table), alt)


def about(words: Translator, roster: Roster, hero: Hero) -> str:
    found = []
    if weapon := hero.attack:
        power, reach = _power(weapon), span(*weapon.range)
        raised = roster.heroes.get(weapon.summons or "", hero)
        found += [
            words(f"about-effect.{weapon.effect}", power=power, foe=raised),
            words(f"about-aim.{weapon.aim}", range=reach)
            + " "
            + words(f"about-area.{weapon.area}", range=reach),
            words("about-stun", turns=weapon.stun) if weapon.stun else "",
            words(
                "about-rest" if hero.move else "about-rest.still",
                move=rest_cost(hero, moved=True, attacked=False),
                attack=rest_cost(hero, moved=False, attacked=True),
            ),
        ]
    # What is said of the inanimate is not true of the summoned, which any blow destroys.
    marks = ["summoned"] if hero.summoned else [mark for mark in _MARKS if getattr(hero, mark)]
    found += [words(f"about-mark.{mark}") for mark in marks]
    if hero.immune:
        effects = ", ".join(words(f"effect.{effect}") for effect in hero.immune)
        found.append(words("about-immune", effects=effects))
    if not hero.summoned:
        found.append(words("about-army", most=hero.max, slots=hero.slots))
    key = "-# " + words("about-diagram") if hero.attack else ""
    return lines(*(f"• {line}" for line in found if line), key)


def _power(weapon: Weapon) -> str:
    return str(weapon.power) if isinstance(weapon.power, int) else "/".join(map(str, weapon.power))
