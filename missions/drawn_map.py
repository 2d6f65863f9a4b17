"""Reading a mission's `[map]` and `[units]`: the tiles, who stands on them, and in what state."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from engine import TILES, Map, Unit, tile_name
from engine.board import ENEMY, Direction, Tile
from engine.combat import immunity
from engine.game import Game, Hold, fresh_unit
from engine.roster import Hero, Roster
from missions.mission import PLAYER, Place
from missions.sections import Line, Section

_FACINGS: Final[Mapping[str, Direction]] = {"^": "N", ">": "E", "v": "S", "<": "W"}
_DETAILS: Final = ("hp", "rest", "focus", "or")
_MOST_REST: Final = 9
MOST_PLACES: Final = 2


class DrawnMap:
    """What the two sections say."""

    def __init__(self, drawing: Section, details: Section | None, roster: Roster) -> None:
        self._roster = roster
        self._tiles: list[Tile] = []
        self.units: dict[Tile, Unit] = {}
        self.holds: list[Hold] = []
        self.places: list[Place] = []
        if len(drawing.lines) < 2:
            raise drawing.heading.error(
                "[map] needs a line of files, and then a line for each rank"
            )
        for row in drawing.lines[1:]:
            self._read_rank(drawing.lines[0], row)
        self.map = Map.of(self._tiles)
        for name, line in (details.entries() if details else {}).items():
            self._read_details(self.unit(line, name).at, line)

    def tile(self, line: Line, name: str) -> Tile:
        at = TILES.get(name.lower())
        if at is None or at not in self.map:
            raise line.error(f"the map has no tile '{name}'")
        return at

    def unit(self, line: Line, name: str) -> Unit:
        at = self.tile(line, name)
        if at not in self.units:
            raise line.error(f"no unit is drawn on {name}")
        return self.units[at]

    def _read_rank(self, header: Line, row: Line) -> None:
        files = [header.one_of(file, list("abcdefghijk"), "a file") for file in header.text.split()]
        rank, *cells = row.text.split()
        number = row.number_in(rank, 1, 11, "a row's rank")
        if len(cells) != len(files):
            raise row.error(f"rank {rank} has {len(cells)} cells for {len(files)} files")
        for file, cell in zip(files, cells, strict=True):
            if cell == "#":
                continue
            at = TILES.get(f"{file}{number}")
            if at is None:
                raise row.error(f"the board has no {file}{number}: draw '#' there")
            if at in self._tiles:
                raise row.error(f"{file}{number} is drawn twice")
            self._tiles.append(at)
            if cell != ".":
                self.units[at] = self._drawn_unit(row, cell, at)

    def _drawn_unit(self, row: Line, cell: str, at: Tile) -> Unit:
        facing = None if cell.lower() in self._roster.heroes else _FACINGS.get(cell[-1])
        hero = self._hero(row, cell[:-1] if facing else cell)
        if facing and hero.inanimate:
            raise row.error(f"{hero.id} is inanimate, and has no facing")
        unit = fresh_unit(hero, PLAYER if cell[0].isupper() else ENEMY[PLAYER], at)
        return replace(unit, facing=facing) if facing else unit

    def _hero(self, line: Line, word: str) -> Hero:
        return self._roster.heroes[line.one_of(word, self._roster.heroes, "a hero")]

    def _read_details(self, at: Tile, line: Line) -> None:
        given = set()
        for word, *values in line.clauses():
            unit, detail = self.units[at], line.one_of(word, _DETAILS, "a detail of a unit")
            if not values or detail in given:
                raise line.error(f"give '{detail}' once, with its value after it")
            given.add(detail)
            if detail == "hp":
                hp = line.number_in(" ".join(values), 1, unit.hero.hp, f"the HP of {unit.hero.id}")
                self.units[at] = replace(unit, hp=hp)
            elif detail == "rest":
                rest = line.number_in(" ".join(values), 0, _MOST_REST, "rest")
                self.units[at] = replace(unit, rest=rest)
            elif detail == "focus":
                self.holds += [self._hold(line, unit, name) for name in dict.fromkeys(values)]
            else:
                self._add_place(line, unit, values)
        if "or" in given and given & {"hp", "focus"}:
            raise line.error("a chosen hero starts with full HP and no focus")

    def _hold(self, line: Line, holder: Unit, name: str) -> Hold:
        weapon, held = holder.hero.attack, self.unit(line, name)
        if weapon is None or weapon.rules.status is None:
            raise line.error(f"{holder.hero.id} has no attack that focuses")
        if immunity(Game(self._roster, self.units, PLAYER), held, weapon.effect):
            raise line.error(f"{held.hero.id} on {name} is immune to {weapon.effect}")
        return Hold(holder.at, held.at, weapon.rules.status)

    def _add_place(self, line: Line, unit: Unit, others: list[str]) -> None:
        if unit.side != PLAYER:
            raise line.error(f"{tile_name(unit.at)} is the enemy's, and cannot be chosen")
        if len(self.places) == MOST_PLACES:
            raise line.error(f"at most {MOST_PLACES} heroes can be chosen")
        kinds = [unit.hero.id, *(self._hero(line, word).id for word in others)]
        self.places.append(Place(unit.at, tuple(dict.fromkeys(kinds))))
