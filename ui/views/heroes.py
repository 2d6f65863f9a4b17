"""A hero's card and its explanation, made from the roster's figures and the position alone."""

from collections.abc import Iterable
from typing import Final

from engine import Game, Roster, Unit
from engine.board import Tile
from engine.combat import block_chance, immunity
from engine.effects import EFFECTS, STATUSES
from engine.roster import Hero, Weapon
from engine.rules import rest_cost
from render.pictures import Card
from ui.i18n import Translator
from ui.message import Attachment
from ui.text import lines, span

_MARKS: Final = ("teleports", "inanimate", "solid", "slow")
_DISABLED: Final = "—"


def card(words: Translator, game: Game, unit: Unit, title: str) -> Attachment:
    """The figures that hold for the unit in this position. `conditions` says why they differ."""
    hero, weapon = unit.hero, unit.hero.attack
    paralysed, disarmed = game.paralysed(unit.at), game.disarmed(unit.at)
    rows = [("hp", f"{unit.hp}/{hero.hp}" if unit.hp < hero.hp else str(hero.hp))]
    if weapon and weapon.power:
        rows.append(("power", _DISABLED if disarmed else _power(weapon)))
    rows.append(("armour", f"{game.armour(unit.at)}%"))
    if any(hero.block):
        rows.append(("front", f"{block_chance(game, unit, 'front')}%"))
        rows.append(("side", f"{block_chance(game, unit, 'side')}%"))
    if hero.move:
        steps = _DISABLED if paralysed else str(hero.move)
        rows.append(("teleport" if hero.teleports else "move", steps))
    if weapon and weapon.area != "allies":
        rows.append(("range", _DISABLED if disarmed else span(*weapon.range)))
    if weapon or hero.move:
        rows.append(("rest", str(hero.rest)))
    if unit.rest:
        rows.append(("resting", str(unit.rest)))
    table = [(words(f"card.{name}"), value) for name, value in rows]
    alt = f"{title}. " + "; ".join(f"{label}: {value}" for label, value in table)
    signs = [*(["focus"] if game.held_by(unit.at) else []), *game.statuses(unit.at)]
    return Attachment("hero.png", Card(unit, signs, title, table), alt)


def conditions(words: Translator, game: Game, unit: Unit) -> list[str]:
    """A line for each thing that affects the unit now: what it is, from whom, and its effect."""
    at, hero = unit.at, unit.hero
    # A unit that is focusing has this weakness, and so does one whose status's words use it.
    weakness = " " + words("now-no-block") if any(hero.block) else ""
    blows = (effect for effect, rules in EFFECTS.items() if rules.inanimate == "exposed")
    if hero.inanimate and not all(immunity(game, unit, effect) for effect in blows):
        weakness = " " + words("now-exposed")
    facts = {"weakness": weakness, "armour": game.armour(at), "own": hero.armour}
    facts["kind"] = "inanimate" if hero.inanimate else "animate"

    def named(tiles: Iterable[Tile]) -> str:
        return ", ".join(words.unit(game.units[tile]) for tile in tiles)

    found = []
    if held := game.held_by(at):
        found.append(words("now-focusing", units=named(held)) + weakness)
    for status in sorted(game.statuses(at), key=STATUSES.index):
        holders = named(h.holder for h in game.holds if (h.at, h.status) == (at, status))
        power = max(game.powers(at, status))
        found.append(words(f"now-status.{status}", holders=holders, power=power, **facts))
    if unit.rest:
        found.append(words("now-resting", turns=unit.rest))
    return found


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
    # A summoned unit is inanimate but not immune to blows, so it gets only its own line.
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
