"""Events and heroes as short phrases. No phrase holds a character that markdown would remove."""

import re
from typing import Any, Final

import msgspec
from msgspec.structs import replace

from engine import TILES, tile_name
from engine import events as ev
from engine.roster import Hero
from engine.roster_file import with_shipped_words

# Each phrase both writes and reads its event. A part in brackets is left out when it is empty.
_PHRASES: Final[dict[type[ev.Event], str]] = {
    ev.Moved: "{path}[ facing {facing}]",
    ev.Attacked: "{at} attacks[ {aim}][ facing {facing}][ with {contact}]",
    ev.Faced: "{at} faces {facing}",
    ev.Rolled: "{at} rolls {roll} against {chance}",
    ev.Blocked: "{at} blocks from {angle}[ facing {facing}]",
    ev.Unaffected: "{at} is immune by {reason}",
    ev.Hurt: "{at} takes {damage}[ from {angle}]",
    ev.Sickened: "{at} loses {damage} to poison",
    ev.Healed: "{at} gains {amount}",
    ev.Stunned: "{at} is stunned for {turns}",
    ev.Held: "{holder} holds {at} with {status}",
    ev.FocusBroken: "{at} loses focus",
    ev.BarrierDropped: "{at} leaves its barrier",
    ev.Died: "{at} dies",
    ev.Summoned: "{kind} rises on {at}",
    ev.Rested: "{at} rests {rest}",
    ev.TurnEnded: "{manner}[ {timed_out}][ passes {passes}][ quiet {quiet}]",
    ev.GameEnded: "game over by {termination}[ for {winner}]",
}
_TILE: Final = r"[a-k]\d\d?"
_TILE_FIELDS: Final = ("at", "aim", "holder")
_FLAGS: Final = {"contact": "contact", "timed_out": "out of time"}
_PATTERNS: Final = {
    **dict.fromkeys(_TILE_FIELDS, _TILE),
    **_FLAGS,
    "path": f"{_TILE}(?:-{_TILE}){{1,20}}",
}
_COUNTS: Final = ("passes", "quiet")


def write_event(event: ev.Event) -> str:
    fields = {name: _show(name, getattr(event, name)) for name in event.__struct_fields__}

    def optional(part: re.Match[str]) -> str:
        return part[1] if fields[part[2]] else ""

    return re.sub(r"\[([^\]]*\{(\w+)\})\]", optional, _PHRASES[type(event)]).format(**fields)


def read_event(phrase: str) -> ev.Event | None:
    """The event that a phrase names, in any case, or None."""
    for kind, pattern in _READERS.items():
        if found := pattern.fullmatch(phrase.lower()):
            try:
                values = [_parse(name, found[name]) for name in kind.__struct_fields__]
                return msgspec.convert([kind.__struct_config__.tag, *values], kind, strict=False)
            except (KeyError, msgspec.ValidationError):
                return None
    return None


def _pattern(template: str) -> str:
    def group(field: re.Match[str]) -> str:
        return f"(?P<{field[1]}>{_PATTERNS.get(field[1], '[a-z0-9_]{1,20}')})"

    return re.sub(r"\{(\w+)\}", group, template.replace("[", "(?:").replace("]", ")?"))


_READERS: Final = {kind: re.compile(_pattern(template)) for kind, template in _PHRASES.items()}


def _show(name: str, value: Any) -> str:
    if name == "path":
        return "-".join(map(tile_name, value))
    if value is None or (not value and name in (*_FLAGS, *_COUNTS)):
        return ""
    return _FLAGS.get(name) or (tile_name(value) if name in _TILE_FIELDS else str(value))


def _parse(name: str, text: str | None) -> object:
    if name in _FLAGS:
        return text is not None
    if text is None:
        return 0 if name in _COUNTS else None
    if name == "path":
        return [TILES[tile] for tile in text.split("-")]
    if name in _TILE_FIELDS:
        return TILES[text]
    return text.upper() if name == "facing" else text


def write_hero(hero: Hero) -> str:
    """The roster's fields as `key value` pairs. The name goes last, as it may hold anything."""
    fields = msgspec.to_builtins(replace(hero.figures(), icon=hero.icon))
    kind = fields.pop("id")
    fields = {key: value for key, value in fields.items() if key not in ("name", "ru")}
    fields |= {f"attack.{key}": value for key, value in fields.pop("attack", {}).items()}
    pairs = [
        key if value is True else f"{key} {_figures(value)}"
        for key, value in fields.items()
        if value not in ((), "")
    ]
    names = _names(hero)
    if names != _names(with_shipped_words(replace(hero.figures(), name=hero.name))):
        # A semicolon would end the pair.
        pairs += [f"{key} {text.replace(';', ',')}" for key, text in names.items() if text]
    return "; ".join([kind, *pairs, f"name {hero.name}"])


def _names(hero: Hero) -> dict[str, str]:
    return {"the": hero.the, "ru.name": hero.ru.name, "ru.acc": hero.ru.acc, "ru.gen": hero.ru.gen}


def _figures(value: object) -> str:
    return "/".join(map(str, value)) if isinstance(value, tuple | list) else str(value)


def read_hero(text: str) -> tuple[str, dict[str, Any]]:
    """A hero's id, and its entry as a roster file would have it."""
    figures, *name = re.split(r"; ?name ", text, maxsplit=1)
    kind, *pairs = (pair.strip() for pair in figures.split(";"))
    entry: dict[str, Any] = {"name": "".join(name)}
    attack: dict[str, Any] = {}
    russian: dict[str, str] = {}
    for pair in pairs:
        key, _, value = pair.partition(" ")
        if key.startswith("ru."):
            russian[key.removeprefix("ru.")] = value
            continue
        listed = ("/" in value and key != "the") or key == "immune"
        owner = attack if key.startswith("attack.") else entry
        owner[key.removeprefix("attack.")] = value.split("/") if listed else value or True
    return kind, entry | {key: part for key, part in (("attack", attack), ("ru", russian)) if part}
