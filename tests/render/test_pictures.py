import io
import random

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from arena.matches.history import turns_of
from engine import TILES, apply, new_game
from render import theme
from render.canvas import Canvas
from render.layout import MARGIN
from render.pictures import Animation
from render.scene import Banner
from render.sprites import Sprites
from render.typeface import Typeface
from tests.render.looking import draw, on_a_phone, plainly_differ
from tools.harness.diagrams import ROSTER, ROSTER_PATH, all_blocks, diagram, record
from tools.harness.playing import eager_action
from ui.i18n import Languages
from ui.views.scenes import frames

FIELD = """
       d        e         f       g        h
    7  spider   .         .       .        countess
    5  .        .         Knight  .        .
    3  Crystal  Oltrodor  .       .        .
"""


def test_all_that_decides_a_turn_shows_in_grey_at_300_px(renderer):
    games = [diagram(FIELD.replace("Knight", cell)) for cell in ("Knight", "knight^", "Knight>")]
    games += [diagram(FIELD.replace("Knight", cell)) for cell in ("Knightv", "Knight<", "Mage")]
    games += [diagram(FIELD, hp={"f5": 17}), diagram(FIELD, rest={"f5": 1})]
    games += [diagram(FIELD, focus={holder: "f5"}) for holder in ("d7", "h7", "d3", "e3")]
    games.append(diagram(FIELD, focus=dict.fromkeys(("d7", "h7", "d3", "e3"), "f5")))
    tiles = [on_a_phone(draw(renderer, game), "f5") for game in games]
    for number, tile in enumerate(tiles):
        assert all(plainly_differ(tile, other) for other in tiles[:number]), number


def test_each_kind_has_an_icon_of_its_own(renderer):
    assert all(renderer.has_icon(hero.icon) for hero in ROSTER.heroes.values())
    drawn = {
        draw(renderer, diagram(f"f\n5 {kind}", hp={"f5": 1})).tobytes() for kind in ROSTER.heroes
    }
    assert len(drawn) == len(ROSTER.heroes) == 20


def test_dashes_show_who_holds_whom(renderer):
    field = "c f i\n5 spider Knight Spider"
    one, other = (draw(renderer, diagram(field, focus={at: "f5"})) for at in ("c5", "i5"))
    for tile in ("d5", "h5"):
        assert plainly_differ(on_a_phone(one, tile), on_a_phone(other, tile))


@pytest.mark.parametrize(
    ("dice", "hp"), [(all_blocks, 50), (lambda *_: 99, 50), (lambda *_: 99, 5)]
)
def test_the_last_turn_leaves_its_path_and_its_result(renderer, dice, hp):
    before = diagram("f k\n7 knight knight\n3 Knight .", hp={"f7": hp})
    after, events = record(before, "f3-f6 f6xf7 end", dice)
    bare, marked = draw(renderer, after), draw(renderer, after, before=before, events=events)
    changed = {at for at in TILES if plainly_differ(on_a_phone(bare, at), on_a_phone(marked, at))}
    assert {"f3", "f4", "f5", "f7"} <= changed <= {"f3", "f4", "f5", "f6", "f7", "e7", "g7"}


def test_the_margin_is_empty_and_the_banner_shows_whose_turn_it_is(renderer):
    game = diagram("a k\n6 Knight knight")
    waiting = Banner("W" * 32, note="turn 1000 · passes 5/6 · quiet 29/30")
    lit = draw(renderer, game, banners={"south": replace(waiting, lit=True), "north": waiting})
    box = ImageChops.difference(lit, Image.new("RGB", lit.size, lit.getpixel((0, 0)))).getbbox()
    assert min(box[0], box[1], lit.width - box[2], lit.height - box[3]) >= MARGIN - 1
    assert lit.getpixel((MARGIN + 5, lit.height - MARGIN - 32)) == theme.GOLD


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Анна Ёлкина", "Анна Ёлкина"),
        ("Zoë 🌙✨", "Zoë"),
        ("𝓐𝓷𝓷", "Ann"),
        ("山田太郎", "handle"),
        ("محمد 7", "handle"),
        ("🎲🎲", "handle"),
        ("a\u202eb\nc\u0301\u0301", "abc"),
    ],
)
def test_no_name_is_drawn_as_boxes(name, drawn):
    assert Typeface().drawable(name, "handle") == drawn


def test_the_palette_leaves_room_for_transparency():
    assert len(theme.PALETTE) // 3 <= theme.TRANSPARENT


def test_a_film_of_150_busy_turns_fits_in_8_mb(renderer):
    chance = random.Random(0)
    opening = new_game(ROSTER, ROSTER.armies["classic"], ROSTER.armies["classic"], "south")
    game, events = opening, []
    while game.number <= 15:
        game, happened = apply(game, eager_action(game, chance), all_blocks)
        events += happened
    turns = turns_of(opening, events) * 10
    words = Languages(ROSTER_PATH.with_name("locales"))["en"]
    animation = renderer.render(
        Animation(list(frames(words, {"south": ("a", ""), "north": ("b", "")}, opening, turns)))
    )
    assert Image.open(io.BytesIO(animation)).n_frames == 151
    assert len(animation) < 8_000_000


def test_a_copy_of_a_canvas_is_drawn_on_alone_and_its_png_has_every_pixel():
    first = Canvas.blank(Sprites(), 31, 20).copy()
    second = first.copy()
    second.fill((0, 0, 31, 1), theme.RED)
    second.fill((30, 0, 31, 20), theme.GOLD)
    for canvas, colours in ((first, 1), (second, 3)):
        read = Image.open(io.BytesIO(canvas.png())).convert("RGB")
        assert read == canvas.image.convert("RGB") and len(read.getcolors()) == colours
