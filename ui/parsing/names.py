"""Tiles and heroes as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Final

from engine import TILES, Game
from engine.board import Tile
from engine.refusals import NoSuchTile
from engine.roster import Hero
from ui import refusals
from ui.i18n import Languages

_LOOK_ALIKES: Final = str.maketrans("асек", "acek")
_TILE: Final = re.compile(r"(?<![^\W_])([^\W\d_])[ -]*(\d+)(?!\w)")


def fold(text: str) -> str:
    """Lower case, single spaces, and ё as е, which is how most people type it."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").split())


def tile_prefix(text: str) -> str:
    return fold(text).translate(_LOOK_ALIKES).replace(" ", "")


def find_tile(text: str) -> Tile | None:
    """The first tile in the text, so that a pasted label works too; None if it names none."""
    found = _TILE.search(fold(text))
    if found is None:
        return None
    letter = found[1].translate(_LOOK_ALIKES)
    if "CYRILLIC" in unicodedata.name(letter, ""):
        raise refusals.CyrillicTile(found[0])
    if letter + found[2] not in TILES:
        raise NoSuchTile(found[0])
    return TILES[letter + found[2]]


def read_tile(text: str) -> Tile:
    tile = find_tile(text)
    if tile is None:
        raise NoSuchTile(text)
    return tile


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
    if (tile := find_tile(text)) is not None:
        return [tile]
    heroes = heroes_named(languages, {unit.hero for unit in game.units.values()}, text)
    if not heroes:
        raise refusals.NoSuchUnit(text)
    return sorted(at for at, unit in game.units.items() if unit.hero in heroes)
