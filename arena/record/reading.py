"""A record's text as data, however an editor or a chat has treated it."""

import json
import re
from collections.abc import Iterator
from typing import Final

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from arena.matches.history import PlayedTurn
from arena.record.notation import read_event, read_hero
from arena.record.writing import BY_SETUP, BY_TOURNAMENT, FORMAT, TITLE, write_result
from engine import MAPS, Game, Map, Refusal, Roster, new_game
from engine import events as ev
from engine.army import check_army
from engine.board import SIDES, Side, turned_round
from engine.position import Snapshot, tile_named
from engine.roster import Army, Placement
from engine.roster_file import MOST_HEROES, parse_roster
from engine.rules import REVISION
from engine.setups import check_position
from engine.targeting import check_on_map

MOST_TURNS: Final = 3000
LONGEST_TURN: Final = 10_000
LONGEST_HEADER: Final = 1000
LONGEST_NAME: Final = 100
LARGEST_FIGURE: Final = 999
_NEEDED: Final = ("result", "rules", "dice hash", "first", "south army", "north army")
_OPTIONAL: Final = (
    "match",
    "date",
    "south",
    "north",
    "pace",
    "dice seed",
    "first by",
    "map",
    "setup",
)
# These headers also keep their letter case.
_OWN_LIMITS: Final = {"south": LONGEST_NAME, "north": LONGEST_NAME, "setup": LONGEST_TURN}
_SHAPES: Final = {
    "rules": r"\d{1,4}",
    "dice hash": "[0-9a-f]{64}",
    "dice seed": "[0-9a-f]{64}",
    "first": "south|north",
    "first by": f"{BY_TOURNAMENT}|{BY_SETUP}",
}
_FIGURES: Final = ("damage", "amount", "rest", "turns", "roll", "chance", "passes", "quiet")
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
    first_fixed: bool
    opening: Game
    turns: list[PlayedTurn]
    # Where each turn and each header stands in the text.
    turn_lines: list[int]
    header_lines: dict[str, int]


def read_record(text: str) -> Record:
    headers, heroes, turn_lines = _sections(text)
    finished = headers.get("result", (0, "running"))[1] != "running"
    for key in (*_NEEDED, "dice seed") if finished else _NEEDED:
        if key not in headers:
            raise RecordWrong(1, "missing", expected=key.capitalize())
    rules = _revision(*headers["rules"])
    roster = _roster(heroes)
    game = opening = (
        _setup(roster, *headers["setup"]) if "setup" in headers else _armies(roster, headers)
    )
    turns = []
    for number, line in turn_lines:
        turns.append(_turn(game, number, line))
        game = turns[-1].after
    if (result := write_result(game.outcome)) != headers["result"][1]:
        raise RecordWrong(headers["result"][0], "result", headers["result"][1], result)
    return Record(
        names={side: headers.get(side, (0, "?"))[1] for side in SIDES},
        rules=rules,
        dice_hash=headers["dice hash"][1],
        seed=bytes.fromhex(headers["dice seed"][1]) if "dice seed" in headers else None,
        first_fixed="first by" in headers,
        opening=opening,
        turns=turns,
        turn_lines=[number for number, _ in turn_lines],
        header_lines={key: number for key, (number, _) in headers.items()},
    )


def _sections(text: str) -> tuple[dict[str, Header], list[Header], list[Header]]:
    """The headers by name, the heroes and the turns, each within its limit."""
    headers: dict[str, Header] = {}
    heroes: list[Header] = []
    turns: list[Header] = []
    for number, line in _lines(text):
        key, colon, value = (part.strip() for part in line.partition(":"))
        key = key.lower()
        if colon and re.match(r"\d+\\?\.", key):
            turns.append((number, _within(LONGEST_TURN, number, line)))
        elif key == "hero":
            heroes.append((number, _within(LONGEST_HEADER, number, value)))
        elif colon and key in (*_NEEDED, *_OPTIONAL) and key not in headers:
            _within(_OWN_LIMITS.get(key, LONGEST_HEADER), number, value)
            headers[key] = number, value if key in _OWN_LIMITS else value.lower()
            if not re.fullmatch(_SHAPES.get(key, ".*"), headers[key][1]):
                raise RecordWrong(number, "value", line)
        else:
            raise RecordWrong(number, "line", line)
        if len(turns) > MOST_TURNS:
            raise RecordWrong(number, "long", expected=str(MOST_TURNS))
        if len(heroes) > MOST_HEROES:
            raise RecordWrong(number, "heroes", expected=str(MOST_HEROES))
    return headers, heroes, turns


def _within(limit: int, number: int, text: str) -> str:
    if len(text) > limit:
        raise RecordWrong(number, "wide", expected=str(limit))
    return text


def _revision(number: int, text: str) -> int:
    """A record of an older revision may differ from today's rules, so a made-up one is refused."""
    if int(text) < 1:
        raise RecordWrong(number, "no-revision", text)
    if int(text) > REVISION:
        raise RecordWrong(number, "new-revision", text, str(REVISION))
    return int(text)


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
        if "art" in entry:
            # It would let a stranger's record name a file on this machine.
            raise RecordWrong(number, "art")
        entries[kind] = number, entry
    heroes = {kind: entry for kind, (_, entry) in entries.items()}
    try:
        return parse_roster(json.dumps({"format": 1, "heroes": heroes, "armies": {}}))
    except Refusal as cause:
        number, _ = entries.get(getattr(cause, "entry", ""), lines[0])
        raise RecordSetupWrong(number, cause) from cause


def _setup(roster: Roster, number: int, text: str) -> Game:
    try:
        snapshot = msgspec.json.decode(text, type=Snapshot)
        game = replace(snapshot.position.to_game(roster), goal=snapshot.goal)
        check_position(game)
    except msgspec.MsgspecError:
        raise RecordWrong(number, "value", "Setup") from None
    except Refusal as cause:
        raise RecordSetupWrong(number, cause) from cause
    return game


def _armies(roster: Roster, headers: dict[str, Header]) -> Game:
    tiles = _map(*headers.get("map", (0, "board")))
    south, north = (_army(roster, tiles, side, headers[f"{side} army"]) for side in SIDES)
    return new_game(roster, south, north, SIDES[headers["first"][1] == "north"], tiles)


def _map(number: int, text: str) -> Map:
    try:
        return MAPS.get(text) or Map.of(map(tile_named, re.split("[ ,]+", text)))
    except Refusal:
        raise RecordWrong(number, "value", f"Map: {text}") from None


def _army(roster: Roster, tiles: Map, side: Side, header: Header) -> Army:
    pairs = (piece.strip().partition(" ") for piece in header[1].split(","))
    try:
        army = tuple(Placement(kind, tile_named(tile)) for kind, _, tile in pairs)
        for placed in army:
            check_on_map(tiles, placed.at)
        if side == "north":
            army = tuple(Placement(kind, turned_round(at)) for kind, at in army)
        check_army(roster, army)
    except Refusal as cause:
        raise RecordSetupWrong(header[0], cause) from cause
    return army


def _turn(before: Game, number: int, line: str) -> PlayedTurn:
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
    return PlayedTurn(before, tuple(events), game)


def _can_happen(game: Game, event: ev.Event) -> bool:
    """Whether the event can be applied and drawn. `audit` checks it against the rules."""
    figures = [getattr(event, name, 0) for name in _FIGURES]
    if game.outcome or max(figures) > LARGEST_FIGURE:
        return False
    match event:
        case ev.Moved(path):
            return (
                path[0] in game.units and path[-1] not in game.units and set(path) <= set(game.map)
            )
        case ev.Attacked(_, int(aim)) if aim not in game.map:
            return False
        case ev.Summoned(at, kind):
            return at in game.map and at not in game.units and kind in game.roster.heroes
        case ev.Held(at, _, holder):
            return at in game.units and holder in game.units
        case ev.TurnEnded() | ev.GameEnded():
            return True
    return event.at in game.units
