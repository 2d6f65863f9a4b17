"""Tiles as people type them, with seeded random input."""

import random

import pytest

from engine import MAPS, TILES, Refusal, tile_name
from ui.parsing.names import NoSuchTileOnMap, read_tile

CYRILLIC_TWINS = str.maketrans("acek", "асек")
FULL_WIDTH = {code: code + 0xFEE0 for code in range(ord("0"), ord("z") + 1)}


def test_every_tile_is_read_however_it_is_typed():
    chance = random.Random(0)
    for name, tile in list(TILES.items()) * 10:
        letter = name[0].translate(chance.choice([{}, CYRILLIC_TWINS, FULL_WIDTH]))
        letter = chance.choice([letter, letter.upper()])
        before = chance.choice(["", " ", "Knight ", "Рыцарь ", "(", "«", "\u00a0"])
        between = chance.choice(["", " ", "-", "\u00a0"])
        after = chance.choice(["", " ", ".", ")", " · ←1", ", please", "\n"])
        assert read_tile(before + letter + between + name[1:] + after) == tile


@pytest.mark.parametrize("text", ["a1", "k11", "l5", "f0", "f12", "f" + "9" * 199, "5", "f", "ф5"])
def test_what_is_no_tile_is_refused(text):
    with pytest.raises(Refusal):
        read_tile(text)


def test_any_text_is_refused_or_holds_the_tile_that_is_read():
    chance, read = random.Random(0), 0
    for _ in range(5000):
        text = "".join(chance.choices("afklz0159 -_.ф٣ß\0\u200b\ud800😀", k=chance.randrange(7)))
        try:
            tile = read_tile(text)
        except Refusal:
            continue
        read += 1
        assert tile_name(tile) in text.replace(" ", "").replace("-", "")
    assert read > 50


@pytest.mark.parametrize("text", ["c3", "b5", "a1", "z9", "there"])
def test_on_a_map_the_refusal_gives_the_maps_own_files_and_ranks(text):
    assert read_tile("c4", MAPS["glade"]) == TILES["c4"]
    with pytest.raises(NoSuchTileOnMap) as refused:
        read_tile(text, MAPS["glade"])
    assert vars(refused.value) == {"text": text, "files": "c–i", "ranks": "3–9"}
