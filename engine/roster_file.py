"""Reading `roster.json`, with errors that name the hero and the field."""

import difflib
import json
import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Final

import msgspec
from msgspec.structs import replace

from engine.army import check_army
from engine.board import TILES, tile_name
from engine.maps import MAPS, WHOLE_BOARD, Map
from engine.position import tile_named
from engine.refusals import Refusal
from engine.roster import LONGEST_PATH, Army, Hero, HeroId, Placement, Roster, Russian, Weapon
from engine.saved_text import read_text

FORMAT: Final = 1
SHIPPED: Final = Path(__file__).parent.parent / "roster.json"
MOST_HEROES: Final = 100
MOST_ARMIES: Final = 20
_MOST_SHOWN: Final = 60
_LONGEST_KEY_PATH: Final = 200
_AIMED_AREAS: Final = ("tile", "cross", "first", "ray")

_Turns = Annotated[int, msgspec.Meta(ge=1, le=400)]
_HeroIds = Annotated[tuple[HeroId, ...], msgspec.Meta(max_length=MOST_HEROES)]


class RosterSyntax(Refusal):
    line: int
    column: int


class RosterDoubledKey(Refusal):
    """`key` is the whole way to it, such as `heroes.knight.hp`."""

    key: str


class RosterUnknownKey(Refusal):
    entry: str
    key: str
    closest: str


class RosterBadField(Refusal):
    """`expected` names the rule that the value breaks; most are named for their field."""

    entry: str
    field: str
    found: str
    expected: str


class RosterBadArmy(Refusal):
    army: str
    cause: Refusal


def load_roster(path: Path | str = SHIPPED) -> Roster:
    """Read and check a roster file, or raise a `Refusal` that says what is wrong.

    With no path, it reads the roster that ships with the game.

    >>> load_roster().heroes["knight"].hp
    50
    """
    path = Path(path)
    roster = parse_roster(read_text(path))
    heroes, retired = (
        {kind: _with_art_found(hero, path.parent) for kind, hero in group.items()}
        for group in (roster.heroes, roster.retired)
    )
    # Files of 0.1 and 0.2 do not say which heroes are the rulebook's.
    rulebook = roster.rulebook or shipped_roster().rulebook
    return replace(roster, heroes=heroes, retired=retired, rulebook=rulebook)


def parse_roster(text: str) -> Roster:
    """The same for a roster's text. `art` is left as it is written."""
    roster = _parse(text)
    heroes, retired = (
        {kind: with_shipped_words(hero) for kind, hero in group.items()}
        for group in (roster.heroes, roster.retired)
    )
    return replace(roster, heroes=heroes, retired=retired)


@cache
def shipped_roster() -> Roster:
    return _parse(read_text(SHIPPED))


def with_shipped_words(hero: Hero) -> Hero:
    """A shipped hero that has only its usual name, as in records and in 0.2, gets its other words.

    One that was renamed loses the forms of its shipped name.
    """
    shipped = shipped_roster().heroes.get(hero.id)
    if shipped is None:
        return hero
    bare = not hero.the and not hero.lore and hero.ru == Russian()
    if bare and hero.name in (shipped.name, shipped.ru.name):
        return replace(hero, name=shipped.name, the=shipped.the, lore=shipped.lore, ru=shipped.ru)
    return hero.without_forms_of(shipped)


def _without_shipped_words(hero: Hero) -> Hero:
    bare = replace(hero, the="", lore="", ru=Russian())
    return bare if with_shipped_words(bare) == hero else hero


def _parse(text: str) -> Roster:
    try:
        data = _tidied(json.loads(text, object_pairs_hook=tuple))
    except json.JSONDecodeError as error:
        raise RosterSyntax(error.lineno, error.colno) from error
    except (RecursionError, ValueError) as error:
        raise RosterSyntax(1, 1) from error
    if not isinstance(data, dict):
        raise _bad("roster", "", data, "object")
    _check_keys("roster", data, ("format", "heroes", "armies", "rulebook"))
    if data.get("format") not in (FORMAT, str(FORMAT)):
        raise _bad("roster", "format", data.get("format"))
    for section, most in (("heroes", MOST_HEROES), ("armies", MOST_ARMIES)):
        if not isinstance(data.get(section), dict) or len(data[section]) > most:
            raise _bad("roster", section, data.get(section))
    heroes: dict[str, Hero] = {}
    retired: dict[str, Hero] = {}
    for kind, entry in data["heroes"].items():
        hero = _hero(kind, entry)
        (retired if _is_retired(kind, entry) else heroes)[kind] = hero
    for hero in heroes.values():
        check_hero(hero, heroes)
    for hero in retired.values():
        check_hero(hero, heroes | retired)
    recruits = Roster(heroes, {}, retired=retired)
    armies, maps, turns = {}, {}, {}
    for name, entry in data["armies"].items():
        _check_preset(name, entry)
        if _is_setting(entry, "map"):
            maps[name] = _map(name, entry.pop("map"))
        if _is_setting(entry, "turns"):
            turns[name] = _setting(name, "turns", entry.pop("turns"), _Turns)
        armies[name] = _army(name, entry, recruits, maps.get(name, WHOLE_BOARD))
    rulebook = _setting("roster", "rulebook", data.get("rulebook", []), _HeroIds)
    return Roster(heroes, armies, maps, turns, rulebook, retired)


def dump_heroes(roster: Roster) -> str:
    """The heroes alone, as one line of JSON that `parse_roster` reads."""
    heroes = {kind: _entry(_without_shipped_words(hero)) for kind, hero in roster.heroes.items()}
    return msgspec.json.encode({"format": FORMAT, "heroes": heroes, "armies": {}}).decode()


def dump_roster(roster: Roster) -> str:
    """The whole roster as a file, which `parse_roster` reads back equal."""
    heroes = {kind: _entry(hero) for kind, hero in roster.heroes.items()}
    heroes |= {kind: _entry(hero) | {"retired": True} for kind, hero in roster.retired.items()}
    armies = {name: _preset_entry(roster, name) for name in roster.armies}
    data = {"format": FORMAT, "rulebook": roster.rulebook, "heroes": heroes, "armies": armies}
    text = json.dumps(data, ensure_ascii=False, indent=2)
    # Each list goes on one line. A text never holds a raw line break, so none is touched.
    return re.sub(r"\[\n([^]]*)]", lambda found: f"[{' '.join(found[1].split())}]", text) + "\n"


def _entry(hero: Hero) -> dict[str, Any]:
    entry: dict[str, Any] = msgspec.to_builtins(hero)
    del entry["id"]
    return {key: value for key, value in entry.items() if value not in ("", {})}


def _preset_entry(roster: Roster, name: str) -> dict[str, Any]:
    entry: dict[str, Any] = {}
    if name in roster.maps:
        entry["map"] = roster.maps[name].name
    if name in roster.turns:
        entry["turns"] = roster.turns[name]
    for kind, at in roster.armies[name]:
        entry.setdefault(kind, []).append(tile_name(at))
    return entry


def _tidied(value: Any, path: str = "") -> Any:
    """Parsed JSON, with its tuples of pairs made into dicts and its text made safe to print."""
    if isinstance(value, str):
        # An escape can spell half of a surrogate pair, which no encoder accepts.
        return value.encode(errors="replace").decode().strip()
    if isinstance(value, list):
        return [_tidied(item, path) for item in value]
    if not isinstance(value, tuple):
        return value
    found: dict[str, Any] = {}
    for written, item in value:
        # No valid key is this long, so cutting it changes only how it is reported.
        key = _tidied(written)[:_MOST_SHOWN]
        if key in found:
            raise RosterDoubledKey((path + key)[-_LONGEST_KEY_PATH:])
        found[key] = _tidied(item, f"{path}{key}."[-_LONGEST_KEY_PATH:])
    return found


def _bad(entry: str, field: str, found: object, expected: str = "") -> RosterBadField:
    shown = "—" if found is None else json.dumps(found, ensure_ascii=False)[:_MOST_SHOWN]
    return RosterBadField(entry, field, shown, expected or field.replace(".", "-"))


def _check_keys(entry: str, data: dict[str, Any], known: tuple[str, ...]) -> None:
    for key in data:
        if key in known:
            continue
        if "attack" in known and key in Weapon.__struct_fields__:
            raise RosterUnknownKey(entry, key, f"attack.{key}")
        closest = difflib.get_close_matches(key.lower(), known, n=1, cutoff=0.5)
        raise RosterUnknownKey(entry, key, ", ".join(closest or known) or "—")


def _hero(kind: str, entry: object) -> Hero:
    if not isinstance(entry, dict):
        raise _bad(kind, "", entry, "object")
    _check_keys(kind, entry, (*Hero.__struct_fields__[1:], "retired"))
    if isinstance(entry.get("ru"), dict):
        _check_keys(kind, entry["ru"], Russian.__struct_fields__)
    if isinstance(entry.get("attack"), dict):
        _check_keys(kind, entry["attack"], Weapon.__struct_fields__)
    entry = {"id": kind, "icon": "", **entry}
    entry.pop("retired", None)
    try:
        # Lax, so that "22" and 22.0 are the number that their writer meant.
        return msgspec.convert(entry, Hero, strict=False)
    except msgspec.ValidationError as error:
        # The library gives the place only inside its sentence.
        place = re.search(r"at `\$\.([\w.]+)[^`]*`$", str(error))
        missing = re.search(r"missing required field `(\w+)`", str(error))
        field = ".".join(found[1] for found in (place, missing) if found)
        value: Any = entry
        for key in field.split("."):
            value = value.get(key)
        raise _bad(kind, field, value, "flag" if _is_flag(field) else "") from error


def _is_retired(kind: str, entry: dict[str, Any]) -> bool:
    try:
        return msgspec.convert(entry.get("retired", False), bool, strict=False)
    except msgspec.ValidationError as error:
        raise _bad(kind, "retired", entry["retired"], "flag") from error


def _with_art_found(hero: Hero, folder: Path) -> Hero:
    if hero.art is None:
        return hero
    # A roster written on Windows must load on the Linux host that it is copied to.
    path = (folder / hero.art.replace("\\", "/")).absolute()
    try:
        found = path.is_file()
    except OSError:
        found = False
    # The whole path is stored with each match, so it too must be within the limit.
    if not found or len(str(path)) > LONGEST_PATH:
        raise _bad(hero.id, "art", hero.art)
    return replace(hero, art=str(path))


def _is_flag(field: str) -> bool:
    return Hero.__annotations__.get(field) is bool


def check_hero(hero: Hero, heroes: Mapping[str, Hero]) -> None:
    """Refuse figures that are each fine alone, and cannot be played together."""
    texts = {"name": hero.name, "the": hero.the, "lore": hero.lore}
    texts |= {f"ru.{key}": text for key, text in msgspec.structs.asdict(hero.ru).items()}
    for field, text in texts.items():
        if any(unicodedata.category(letter) == "Cc" for letter in text):
            raise _bad(hero.id, field, text)
    if hero.inanimate and hero.move:
        raise _bad(hero.id, "move", hero.move, "still")
    weapon = hero.attack
    if weapon is None:
        return
    if weapon.range[0] > weapon.range[1]:
        raise _bad(hero.id, "attack.range", weapon.range)
    aimed = weapon.aim != "none"
    if (weapon.area in _AIMED_AREAS) != aimed or (weapon.area == "ray" and weapon.aim != "line"):
        raise _bad(hero.id, "attack.area", weapon.area)
    summoned = heroes.get(weapon.summons or "")
    if weapon.rules.summons and not (summoned and summoned.summoned):
        raise _bad(hero.id, "attack.summons", weapon.summons)
    if not weapon.rules.summons and weapon.summons is not None:
        raise _bad(hero.id, "attack.summons", weapon.summons)
    if weapon.rules.needs_power and not weapon.strongest:
        raise _bad(hero.id, "attack.power", weapon.power or None)


def _check_preset(name: str, entry: object) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,19}", name):
        raise _bad(name, "id", name)
    if not isinstance(entry, dict):
        raise _bad(name, "", entry, "army")


def _is_setting(preset: dict[str, Any], key: str) -> bool:
    """A list is a hero's tiles, so a hero may have a setting's name for its id."""
    return key in preset and not isinstance(preset[key], list)


def _setting(entry: str, key: str, value: object, kind: Any) -> Any:
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError as error:
        raise _bad(entry, key, value) from error


def _map(preset: str, name: object) -> Map:
    if not isinstance(name, str) or name.lower() not in MAPS:
        raise _bad(preset, "map", name)
    return MAPS[name.lower()]


def _army(name: str, entry: dict[str, Any], roster: Roster, map: Map) -> Army:
    for kind, tiles in entry.items():
        if not isinstance(tiles, list) or len(tiles) > len(TILES):
            raise _bad(name, kind, tiles, "army")
        if not all(isinstance(tile, str) for tile in tiles):
            raise _bad(name, kind, tiles, "army")
        if not tiles:
            # With no tile, `check_army` would never see a misspelt hero.
            _check_keys(name, {kind: tiles}, tuple(roster.heroes))
    try:
        army = tuple(
            Placement(kind, tile_named(tile)) for kind, tiles in entry.items() for tile in tiles
        )
        check_army(roster, army, map)
    except Refusal as cause:
        raise RosterBadArmy(name, cause) from cause
    return army
