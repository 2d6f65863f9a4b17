"""A record's text as data, however an editor or a chat has treated it."""

import json
import re
from collections.abc import Iterator
from typing import Final

from msgspec import Struct

from arena.history import Turn
from arena.record.notation import read_event, read_hero
from arena.record.writing import FORMAT, TITLE, write_result
from engine import Game, Refusal, Roster, new_game
from engine import events as ev
from engine.army import check_army
from engine.board import SIDES, Side, turned_round
from engine.position import tile_named
from engine.roster import Army, Placement
from engine.roster_file import parse_roster

MOST_TURNS: Final = 3000
_NEEDED: Final = ("result", "rules", "dice hash", "first", "south army", "north army")
_OPTIONAL: Final = ("match", "date", "south", "north", "pace", "dice seed")
_SHAPES: Final = {
    "rules": r"\d{1,4}",
    "dice hash": "[0-9a-f]{64}",
    "dice seed": "[0-9a-f]{64}",
    "first": "south|north",
}
_CHAT_DAMAGE: Final = str.maketrans("–—−", "---", "\u200b\ufeff\u2060")

Header = tuple[int, str]
"""A line's number and its value."""


class RecordWrong(Refusal):
    """`problem` names what is wrong on the line; `found` and `expected` quote the record."""

    line: int
    problem: str
    found: str = ""
    expected: str = ""


class RecordSetupWrong(Refusal):
    line: int
    cause: Refusal


class Record(Struct, frozen=True):
    names: dict[Side, str]
    rules: int
    dice_hash: str
    seed: bytes | None
    opening: Game
    turns: list[Turn]
    # Where each turn and each header stands in the text.
    turn_lines: list[int]
    header_lines: dict[str, int]


def read_record(text: str) -> Record:
    headers: dict[str, Header] = {}
    heroes: list[Header] = []
    turn_lines: list[Header] = []
    for number, line in _lines(text):
        key, colon, value = (part.strip() for part in line.partition(":"))
        key = key.lower()
        if colon and re.match(r"\d+\\?\.", key):
            turn_lines.append((number, line))
        elif key == "hero":
            heroes.append((number, value))
        elif colon and key in (*_NEEDED, *_OPTIONAL) and key not in headers:
            headers[key] = number, value if key in SIDES else value.lower()
            if not re.fullmatch(_SHAPES.get(key, ".*"), headers[key][1]):
                raise RecordWrong(number, "value", line)
        else:
            raise RecordWrong(number, "line", line)
    finished = headers.get("result", (0, "running"))[1] != "running"
    for key in (*_NEEDED, *(["dice seed"] * finished)):
        if key not in headers:
            raise RecordWrong(1, "missing", expected=key.capitalize())
    if len(turn_lines) > MOST_TURNS:
        raise RecordWrong(turn_lines[MOST_TURNS][0], "long", expected=str(MOST_TURNS))

    roster = _roster(heroes)
    south, north = (_army(roster, side, headers[f"{side} army"]) for side in SIDES)
    game = opening = new_game(roster, south, north, SIDES[headers["first"][1] == "north"])
    turns = []
    for number, line in turn_lines:
        turns.append(_turn(game, number, line))
        game = turns[-1].after
    if (result := write_result(game.outcome)) != headers["result"][1]:
        raise RecordWrong(headers["result"][0], "result", headers["result"][1], result)
    return Record(
        names={side: headers.get(side, (0, "?"))[1] for side in SIDES},
        rules=int(headers["rules"][1]),
        dice_hash=headers["dice hash"][1],
        seed=bytes.fromhex(headers["dice seed"][1]) if "dice seed" in headers else None,
        opening=opening,
        turns=turns,
        turn_lines=[number for number, _ in turn_lines],
        header_lines={key: number for key, (number, _) in headers.items()},
    )


def _lines(text: str) -> Iterator[Header]:
    """The lines after the title and before any closing code fence, without a chat's quoting."""
    begun = False
    for number, raw in enumerate(text.translate(_CHAT_DAMAGE).split("\n"), 1):
        line = " ".join(raw.split()).lstrip("> ")
        closing, line = line.endswith("```"), line.strip("` ")
        if not begun and (title := re.search(rf"{TITLE} (\d{{1,4}})$", line, re.IGNORECASE)):
            if int(title[1]) > FORMAT:
                raise RecordWrong(number, "format", title[1], str(FORMAT))
            begun = True
        elif begun:
            if line and not line.startswith("#"):
                yield number, line
            if closing and not re.match("(?i)south:|north:|hero:", line):
                return
    if not begun:
        raise RecordWrong(1, "title", expected=f"{TITLE} {FORMAT}")


def _roster(lines: list[Header]) -> Roster:
    entries = {}
    for number, line in lines:
        kind, entry = read_hero(line)
        if kind in entries:
            raise RecordWrong(number, "line", line)
        entries[kind] = number, entry
    heroes = {kind: entry for kind, (_, entry) in entries.items()}
    try:
        return parse_roster(json.dumps({"format": 1, "heroes": heroes, "armies": {}}))
    except Refusal as cause:
        number, _ = entries.get(getattr(cause, "entry", ""), lines[0])
        raise RecordSetupWrong(number, cause) from cause


def _army(roster: Roster, side: Side, header: Header) -> Army:
    pairs = (piece.strip().partition(" ") for piece in header[1].split(","))
    try:
        army = tuple(Placement(kind, tile_named(tile)) for kind, _, tile in pairs)
        if side == "north":
            army = tuple(Placement(kind, turned_round(at)) for kind, at in army)
        check_army(roster, army)
    except Refusal as cause:
        raise RecordSetupWrong(header[0], cause) from cause
    return army


def _turn(before: Game, number: int, line: str) -> Turn:
    label, _, phrases = line.partition(":")
    expected = f"{before.number}. {before.turn}"
    if re.findall(r"\w+", label.lower())[:2] != [str(before.number), before.turn]:
        raise RecordWrong(number, "order", label, expected)
    game, events = before, []
    for phrase in map(str.strip, phrases.rstrip("; ").split(";")):
        event = read_event(phrase)
        if event is None:
            raise RecordWrong(number, "phrase", phrase)
        if not _can_happen(game, event):
            raise RecordWrong(number, "impossible", phrase)
        game = ev.after(game, [event])
        events.append(event)
    return Turn(before, tuple(events), game)


def _can_happen(game: Game, event: ev.Event) -> bool:
    """Whether the event can even be drawn. The rules are another matter."""
    figures = [getattr(event, name, 0) for name in ("damage", "amount", "rest", "turns")]
    if game.outcome or max(figures) > 999:
        return False
    match event:
        case ev.Moved(path):
            return path[0] in game.units and path[-1] not in game.units
        case ev.Summoned(at, kind):
            return at not in game.units and kind in game.roster.heroes
        case ev.Held(at, _, holder):
            return at in game.units and holder in game.units
        case ev.TurnEnded() | ev.GameEnded():
            return True
    return event.at in game.units
