"""Tiles and heroes as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Final

from engine import TILES, Game, Refusal
from engine.board import FILES, Tile
from engine.maps import WHOLE_BOARD, Map
from engine.refusals import NoSuchTile
from engine.roster import Hero
from ui import refusals
from ui.i18n import Languages
from ui.text import span

_LOOK_ALIKES: Final = str.maketrans("асек", "acek")
_TILE: Final = re.compile(r"(?<![^\W_])([^\W\d_])[ -]*(\d+)(?!\w)")


class NoSuchTileOnMap(Refusal):
    text: str
    files: str
    ranks: str


def extent(game_map: Map) -> dict[str, str]:
    """The map's `files` and `ranks` as a player reads them, such as "c–i" and "3–9"."""
    files, ranks = game_map.files, game_map.ranks
    letters = dict.fromkeys([FILES[files[0]], FILES[files[-1]]])
    return {"files": "–".join(letters), "ranks": span(ranks[0] + 1, ranks[-1] + 1)}


def fold(text: str) -> str:
    """Lower case, single spaces, and ё as е, which is how most people type it."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").split())


def tile_prefix(text: str) -> str:
    return fold(text).translate(_LOOK_ALIKES).replace(" ", "")


def find_tile(text: str, game_map: Map = WHOLE_BOARD) -> Tile | None:
    """The first tile in the text, so that a pasted label works too; None if it names none."""
    found = _TILE.search(fold(text))
    if found is None:
        return None
    letter = found[1].translate(_LOOK_ALIKES)
    if "CYRILLIC" in unicodedata.name(letter, ""):
        raise refusals.CyrillicTile(found[0])
    tile = TILES.get(letter + found[2])
    if tile is None or tile not in game_map:
        raise _no_such_tile(found[0], game_map)
    return tile


def read_tile(text: str, game_map: Map = WHOLE_BOARD) -> Tile:
    tile = find_tile(text, game_map)
    if tile is None:
        raise _no_such_tile(text, game_map)
    return tile


def _no_such_tile(text: str, game_map: Map) -> Refusal:
    if game_map == WHOLE_BOARD:
        return NoSuchTile(text)
    return NoSuchTileOnMap(text, **extent(game_map))


def heroes_named(languages: Languages, heroes: Iterable[Hero], text: str) -> list[Hero]:
    """By id, or by a name in any language: whole if any fits so, and else by a word's start."""
    wanted = fold(text)
    names = {
        hero: [fold(name) for words in languages.values() for name in words.hero_names(hero)]
        for hero in heroes
    }
    whole = [hero for hero, own in names.items() if wanted in own]
    if whole or len(wanted) < 2:
        return whole
    return [hero for hero, own in names.items() if any(f" {wanted}" in f" {name}" for name in own)]


def read_units(languages: Languages, game: Game, text: str) -> list[Tile]:
    """The tile typed, or the tiles of all units on the board that have this name."""
    if (tile := find_tile(text, game.map)) is not None:
        return [tile]
    heroes = heroes_named(languages, {unit.hero for unit in game.units.values()}, text)
    if not heroes:
        raise refusals.NoSuchUnit(text)
    return sorted(at for at, unit in game.units.items() if unit.hero in heroes)
