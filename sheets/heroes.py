"""From what a table says of a hero to the hero, with every reason why that cannot be."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from engine.effects import EFFECTS
from engine.roster import Hero, Russian, Weapon
from engine.roster_file import with_shipped_words
from sheets.fields import PLAIN, values_of
from sheets.names import Names, names_of
from sheets.problems import Note
from sheets.rows import Entry, Report
from sheets.text import is_russian, key, tidy
from sheets.values import Values

# The aims that go with each area. The first is used if the table gives the area alone.
_AIMS: Final = {
    "tile": ("tile", "line"),
    "cross": ("tile", "line"),
    "first": ("tile", "line"),
    "ray": ("line",),
    "around": ("none",),
    "lines": ("none",),
    "allies": ("none",),
}


def build_hero(entry: Entry, known: Names, report: Report) -> Hero:
    """The hero as the table wants it. With mistakes, it serves only to find more of them.

    `attack.summons` may still be a name: see `find_summoned`.
    """
    old = entry.old or _blank(entry, report)
    was = values_of(old)
    changes = {name: value for name, value in entry.values.items() if _differs(value, was, name)}
    if set(changes.get("immune", ())) == set(old.immune):
        changes.pop("immune", None)
    hero = replace(
        old,
        **{name: changes[name] for name in PLAIN if name in changes},
        block=(changes.get("front", old.block[0]), changes.get("side", old.block[1])),
        attack=_attack(entry, old.attack, changes, report),
    )
    if hero.inanimate and hero.move and "move" not in entry.unread:
        fields = ("move", "inanimate") if "move" in changes else ("inanimate",)
        report.mistakes.append(entry.mistake("cannot-move", *fields))
    hero = _with_words(old, hero, changes)
    # A new hero's row is often a copy of another's, with the forms of that one's name.
    for other in [old] if entry.old else known.heroes.values():
        hero = hero.without_forms_of(other)
    hero = with_shipped_words(hero)
    _note_names(entry, old, hero, report)
    _note_idle_cells(entry, hero, changes, report)
    return hero


def _differs(value: object, was: Values, name: str) -> bool:
    old = was.get(name)
    return value != (tidy(old) if isinstance(old, str) else old) and bool(value or old)


def _blank(entry: Entry, report: Report) -> Hero:
    name = entry.values.get("name") or entry.values.get("ru_name")
    if not name and entry.unread.isdisjoint({"hero", "name", "ru_name"}):
        report.mistakes.append(entry.mistake("needs-name"))
    if "hp" not in entry.values and "hp" not in entry.unread:
        report.mistakes.append(entry.mistake("needs-hp"))
    return Hero(entry.id, name or entry.id, "", 1)


def _with_words(old: Hero, hero: Hero, changes: Values) -> Hero:
    name, russian = changes.get("name", old.name), changes.get("ru_name", old.ru.name)
    # A hero that has only a Russian name has it in English too.
    if "name" not in changes and is_russian(old.name) and old.name == old.russian_name:
        name = russian or name
    elif is_russian(old.name):
        russian = russian or old.name
    acc, gen = changes.get("acc", old.ru.acc), changes.get("gen", old.ru.gen)
    words = Russian(russian, acc, gen, changes.get("ru_lore", old.ru.lore))
    return replace(hero, name=name, the=changes.get("the", old.the), ru=words)


def _note_names(entry: Entry, old: Hero, hero: Hero, report: Report) -> None:
    renamed = [one != other for one, other in zip(names_of(hero), names_of(old), strict=True)]
    if (renamed[1] or not entry.old) and is_russian(hero.russian_name) and not hero.ru.gen:
        report.notes.append(Note("cases", hero=hero))
    if entry.old and sum(renamed) == 1:
        report.notes.append(Note("other-name", text="ru" if renamed[0] else "en", hero=hero))


def _note_idle_cells(entry: Entry, hero: Hero, changes: Values, report: Report) -> None:
    """Such as a power for paralysis, or a range for a hero with no attack."""
    now = values_of(hero)
    for name in ("power", "farthest", "aim", "area", "stun", "summons"):
        is_given = changes.get(name) not in (None, 0, "", "none")
        was_idle = not (entry.old and values_of(entry.old)["range"]) or name != "farthest"
        if is_given and was_idle and not now["range" if name == "farthest" else name]:
            cell = entry.cells[name][1]
            report.notes.append(Note("cell", cell.place, cell.text))


def _attack(entry: Entry, old: Weapon | None, changes: Values, report: Report) -> Weapon | None:
    effect = changes.get("effect", old and old.effect)
    if effect is None:
        if not changes.get("power") or "effect" in entry.unread:
            return None
        if entry.old or "effect" in entry.values:
            report.mistakes.append(entry.mistake("needs-effect", "power"))
            return None
        effect = "physical"
        report.notes.append(Note("attack", entry.label.place, entry.label.text))
    rules, weapon = EFFECTS[effect], old or Weapon(effect, "tile", "tile")
    power = changes.get("power", weapon.power)
    if not rules.needs_power and changes.keys() & {"power", "effect"}:
        power = weapon.power if old and old.effect == effect else 0
    if old is None and isinstance(power, tuple):
        weapon = replace(weapon, range=(1, min(len(power), 20)))
    aim = changes.get("aim")
    area = changes.get("area", "around" if old is None and aim == "none" else weapon.area)
    aim = aim or (weapon.aim if weapon.aim in _AIMS[area] else _AIMS[area][0])
    if aim not in _AIMS[area] and "area" not in entry.unread:
        report.mistakes.append(entry.mistake("aim-and-area", "aim", "area"))
    weapon = replace(
        weapon,
        effect=effect,
        aim=aim,
        area=area,
        power=power,
        range=weapon.range if area == "allies" else _range(entry, weapon, report),
        stun=changes.get("stun", weapon.stun),
        summons=(changes.get("summons", weapon.summons) or None) if rules.summons else None,
    )
    if rules.needs_power and not weapon.strongest and entry.unread.isdisjoint({"power", "effect"}):
        report.mistakes.append(entry.mistake("needs-power", "power", "effect"))
    return weapon


def _range(entry: Entry, weapon: Weapon, report: Report) -> tuple[int, int]:
    """One figure is the farthest distance, and the nearest stays if it can."""
    farthest: int = entry.values.get("farthest", weapon.range[1])
    usual = weapon.range[0] if weapon.range[0] <= farthest else min(1, farthest)
    nearest: int = entry.values.get("nearest", usual)
    if nearest > farthest:
        report.mistakes.append(replace(entry.mistake("range", "nearest"), high=20))
    return nearest, farthest


def find_summoned(hero: Hero, before: Names, after: Names) -> Hero:
    """The hero with the id of what it summons. That may go by its old name or by its new one."""
    if hero.attack and (typed := hero.attack.summons) and typed not in after.heroes:
        found = before.by_name(typed) or after.by_name(typed)
        return replace(hero, attack=replace(hero.attack, summons=found and found.id))
    return hero


def check_together(
    entries: Mapping[str, Entry], heroes: Mapping[str, Hero], retired: set[str], report: Report
) -> None:
    """Mistakes that take two heroes: a shared name, or a summon with nothing to bring."""
    owners: dict[str, list[Hero]] = {}
    for hero in heroes.values():
        for name in set(map(key, names_of(hero))):
            owners.setdefault(name, []).append(hero)
    for kind, entry in entries.items():
        had = set(map(key, names_of(entry.old))) if entry.old else set()
        for field, name in zip(("name", "ru_name"), names_of(heroes[kind]), strict=True):
            if len(owners[key(name)]) > 1 and key(name) not in had:
                report.mistakes.append(entry.mistake("name-taken", field, other=name))
                break
    for kind, hero in heroes.items():
        if not (hero.attack and hero.attack.rules.summons):
            continue
        own, target = entries.get(kind), heroes.get(hero.attack.summons or "")
        theirs = entries.get(target.id) if target else None
        if not (target and target.summoned):
            if theirs and theirs.old and theirs.old.summoned:
                report.mistakes.append(theirs.mistake("summons", "summoned"))
            elif own and own.unread.isdisjoint({"summons", "effect"}):
                report.mistakes.append(own.mistake("summons", "summons", "effect"))
        elif target.id in retired and kind not in retired and (blamed := theirs or own):
            report.mistakes.append(blamed.mistake("summons-retired", "status"))
