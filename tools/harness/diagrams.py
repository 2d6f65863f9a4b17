"""Positions drawn as text, and a short notation to play them.

    game = diagram('''
           e        f
        6  .        knight>
        4  Crystal  Knight
    ''', hp={"f6": 20}, focus={"e4": "f4"})
    game = play(game, "f4-f5 f5xf6 f5:W")

The first line names the files and each row begins with its rank; those left out are empty. A cell
is `.`, `#` for a missing tile, or a hero's id: capitalised for south, in lower case for north.
A unit faces the enemy unless `^`, `>`, `v` or `<` follows its id.

Actions: `f4-f5` moves, `f5xf6` attacks, `f5x` attacks with no aim, `f5:W` faces, `end` ends.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from engine import (
    TILES,
    Dice,
    Game,
    Roster,
    Unit,
    apply,
    load_roster,
    no_blocks,
    tile_name,
)
from engine.board import Side, Tile
from engine.events import Event
from engine.position import Piece, Position
from missions.play import read_step as action

ROSTER_PATH = Path(__file__).parents[2] / "roster.json"
ROSTER = load_roster(ROSTER_PATH)

_FACINGS = {"^": "N", ">": "E", "v": "S", "<": "W"}


def diagram(
    text: str,
    *,
    turn: Side = "south",
    hp: Mapping[str, int] | None = None,
    rest: Mapping[str, int] | None = None,
    focus: Mapping[str, str] | None = None,
    passes: int = 0,
    quiet: int = 0,
    roster: Roster = ROSTER,
    extra: Mapping[str, str] | None = None,
) -> Game:
    """The game as drawn. `focus` gives each holder's tiles, and `extra` more cells by tile."""
    hp, rest, focus = hp or {}, rest or {}, focus or {}
    files, *rows = (line.split() for line in text.strip().splitlines())
    cells = [
        (file + rank, cell)
        for rank, *row in rows
        for file, cell in zip(files, row, strict=True)
        if cell != "."
    ]
    missing = {at for at, cell in cells if cell == "#"}
    cells = [(at, cell) for at, cell in cells if at not in missing]
    cells += (extra or {}).items()
    if empty := {*hp, *rest, *focus} - {at for at, _ in cells}:
        raise ValueError(f"no unit is drawn on {sorted(empty)}")
    pieces = []
    for at, cell in cells:
        kind, facing = cell.lower(), None
        if kind not in roster.heroes and kind[-1] in _FACINGS:
            kind, facing = kind[:-1], _FACINGS[kind[-1]]
        side = "south" if cell[0].isupper() else "north"
        held = tuple(focus.get(at, "").split())
        pieces.append(Piece(kind, side, at, facing, hp.get(at), rest.get(at), held))
    tiles = tuple(TILES.keys() - missing)
    return Position(turn, tuple(pieces), passes, quiet, tiles).to_game(roster)


def scene(text: str, **details: Any) -> Game:
    """A diagram with a spare Knight for each side, on a3 and k9, so that the game goes on."""
    extra = {"a3": "Knight", "k9": "knight", **details.pop("extra", {})}
    return diagram(text, extra=extra, **details)


def record(game: Game, script: str, dice: Dice = no_blocks) -> tuple[Game, list[Event]]:
    """The game after these actions, and all their events. A wait needs its own `end`."""
    events: list[Event] = []
    for word in script.split():
        game, happened = apply(game, action(word), dice)
        events += happened
    return game, events


def play(game: Game, script: str, dice: Dice = no_blocks) -> Game:
    """The game after these actions."""
    return record(game, script, dice)[0]


def all_blocks(tile: Tile, chance: int) -> int:
    """Dice that win every block that is rolled for."""
    return 1


def unit(game: Game, at: str) -> Unit:
    return game.units[TILES[at]]


def statuses(game: Game, at: str) -> set[str]:
    return set(game.statuses(TILES[at]))


def names(tiles: Iterable[Tile]) -> set[str]:
    return {tile_name(tile) for tile in tiles}
