import itertools
import math
import random

import pytest
from msgspec.structs import replace
from PIL import ImageChops, ImageStat

from engine import TILES, Game
from engine.board import DIRECTIONS, SIDES
from engine.game import fresh_unit
from render import theme
from render.badges import ARROW_LENGTH, ARROW_WIDTH, overlap
from render.canvas import Canvas
from render.layout import BANNER, CELL, MARGIN, Layout
from render.pieces import Piece, draw_piece, parts_of
from render.scene import Banner, Danger, Scene
from render.sprites import Sprites
from tests.render.looking import all_differ, draw, on_a_phone, plainly_differ, tile_of
from tools.harness.diagrams import ROSTER, diagram, record, unit

BANNERS = {"south": Banner("Ann", note="to move", lit=True), "north": Banner("Bob", note="turn 9")}
F5 = TILES["f5"]


def count(image, colour):
    return {shade: pixels for pixels, shade in image.getcolors()}.get(colour, 0)


SIGNS = ("poison", "paralyse", "barrier", "armour", "focus")


@pytest.fixture(scope="module")
def sprites():
    return Sprites()


def drawn(sprites, piece):
    canvas = Canvas.blank(sprites, CELL, CELL)
    draw_piece(canvas, (CELL // 2, CELL // 2), piece)
    return canvas.image


def shows_whole(tile, sprite, box):
    """Whether every pixel of the sprite is on the tile, at this place."""
    again = tile.copy()
    again.paste(sprite.image, box[:2], sprite.mask)
    return again == tile


@pytest.mark.parametrize("facing", [*DIRECTIONS, None])
@pytest.mark.parametrize(("hp", "change"), [(1, -4), (48, 12), (888, -888)])
def test_every_badge_gets_a_place_of_its_own_inside_the_tile(sprites, facing, hp, change):
    knight, held = unit(diagram("f\n5 Knight"), "f5"), [SIGNS[:size] for size in range(6)]
    extras = ({}, {"blocked": True}, {"unsure": True}, {"danger": Danger(999, deadly=True)})
    for chosen, letters, rest, extra in itertools.product(held, ("", "A", "AB"), (0, 3), extras):
        shown = tuple((sign, letters) for sign in chosen)
        piece = Piece(replace(knight, hp=hp, rest=rest), facing, shown, change, **extra)
        boxes = {name: box for name, (_, box) in parts_of(sprites, piece).items()}
        assert {"hp", "threat" if "danger" in extra else "change", *chosen} <= boxes.keys(), piece
        assert ("rest" in boxes) == bool(rest)
        assert bool({"block", "unsure", "deadly"} & boxes.keys()) == bool(extra), piece
        assert not any(overlap(*pair) for pair in itertools.combinations(boxes.values(), 2)), piece
        assert all(0 <= edge <= CELL for box in boxes.values() for edge in box)


@pytest.mark.parametrize("hero", ROSTER.heroes.values(), ids=ROSTER.heroes)
def test_no_sign_covers_a_face_or_a_sides_shape(sprites, hero):
    for side, facing, held in itertools.product(SIDES, [*DIRECTIONS, None], (0, 2, 5)):
        resting = replace(fresh_unit(hero, side, F5), rest=2)
        signs = tuple((sign, "") for sign in SIGNS[:held])
        piece = Piece(resting, facing, signs, -8, danger=Danger(22, deadly=held == 5))
        parts, tile = parts_of(sprites, piece), drawn(sprites, piece)
        assert {"rest", "threat", *SIGNS[:held]} <= parts.keys()
        # Beside a threat, the last turn's damage gives way before the face does.
        assert "change" in parts or held == 5 or parts["token"][0].image.width >= 53
        assert "change" in parts_of(sprites, replace(piece, danger=None)) or held == 5
        assert all(shows_whole(tile, *part) for part in parts.values())
        token = parts["token"][0]
        assert token.image.width >= CELL // 2
        shape = sprites.in_palette(sprites.base(side, token.image.width))
        assert token.mask == shape.mask


@pytest.mark.parametrize("facing", DIRECTIONS)
def test_a_hero_with_two_signs_is_as_large_as_one_with_none(sprites, facing):
    knight = unit(diagram("f\n5 Knight"), "f5")
    bare, signed = Piece(knight, facing), Piece(replace(knight, rest=1), facing, (("poison", ""),))
    assert parts_of(sprites, bare)["token"][1] == parts_of(sprites, signed)["token"][1]


@pytest.mark.parametrize("facing", DIRECTIONS)
def test_a_number_and_three_signs_leave_a_face_nearly_whole(sprites, facing):
    knight = replace(unit(diagram("f\n5 Knight"), "f5"), rest=1)
    parts = parts_of(sprites, Piece(knight, facing, (("poison", ""), ("armour", "")), -28))
    assert parts["token"][0].image.width == 53
    assert {"change", "rest", "poison", "armour"} <= parts.keys()


@pytest.mark.parametrize("facing", "EW")
@pytest.mark.parametrize("change", [0, -28])
def test_three_signs_keep_to_one_row_under_a_hero_that_looks_sideways(sprites, facing, change):
    knight = replace(unit(diagram("f\n5 Knight"), "f5"), rest=1)
    parts = parts_of(sprites, Piece(knight, facing, (("poison", ""), ("armour", "")), change))
    below = {name for name, (_, box) in parts.items() if box[1] >= parts["token"][1][3]}
    assert below == {"hp", "rest", "poison", "armour"}


def test_each_status_has_a_colour_and_an_outline_of_its_own(sprites):
    outlines, colours = [], []
    for name in ("rest", *SIGNS):
        image, mask = sprites.sign(name, 19)
        outlines.append(mask)
        colours.append(ImageStat.Stat(image.convert("RGB"), mask).mean)
    for pair in itertools.combinations(outlines, 2):
        assert ImageChops.logical_xor(*pair).histogram()[-1] >= 15
    assert min(math.dist(*pair) for pair in itertools.combinations(colours, 2)) > 55


@pytest.mark.parametrize("field", ["f\n6 knight\n5 Knight", "f g\n5 Knight> knight<"])
def test_two_arrows_that_meet_are_apart_and_out_of_line(sprites, field):
    game = diagram(field)
    layout, boxes = Layout(game.map, (), False), []
    for it in game.units.values():
        (x, y), box = layout.centre(it.at), parts_of(sprites, Piece(it, it.facing))["arrow"][1]
        boxes.append(((box[0] + box[2]) / 2 + x, (box[1] + box[3]) / 2 + y))
    across, along = sorted(abs(one - other) for one, other in zip(*boxes, strict=True))
    assert across >= ARROW_WIDTH / 3 and along >= ARROW_LENGTH + 6


@pytest.mark.parametrize("arrow", "^>v<")
def test_a_unit_and_its_facing_stay_inside_its_tile(renderer, arrow):
    game = diagram(f"f\n5 Golem{arrow}", rest={"f5": 2})
    marked = draw(renderer, game, dangers={F5: Danger(60, deadly=True)})
    change = ImageChops.difference(marked, draw(renderer, replace(game, units={})))
    left, top, right, bottom = change.getbbox()
    assert tile_of(change, "f5").getbbox() and max(right - left, bottom - top) <= CELL


def test_the_hp_bar_is_as_long_as_the_share_that_is_left(renderer):
    full, half = (
        tile_of(draw(renderer, diagram("f\n5 Hurler", hp={"f5": hp})), "f5") for hp in (60, 30)
    )
    assert count(half, theme.HEALTH[2]) == 0
    assert count(half, theme.HEALTH[1]) / count(full, theme.HEALTH[2]) == pytest.approx(0.5, 0.1)


def test_an_armys_bar_counts_its_hp_and_no_tombstones(renderer):
    game = diagram("e f g\n5 Knight Tombstone knight", hp={"e5": 2})

    def bar(full):
        board = draw(renderer, game, banners=BANNERS, full_strength=full)
        strip = board.crop((MARGIN + 80, board.height - MARGIN - BANNER, *board.size))
        return count(strip, theme.SIDE["south"])

    assert bar({}) == 0
    assert bar({"south": 8}) / bar({"south": 2}) == pytest.approx(0.25, abs=0.01)


def test_a_flipped_board_turns_units_facings_and_banners_round(renderer):
    game = diagram("c\n3 Knight>")
    flipped = draw(renderer, game, banners=BANNERS, flipped=True, chosen=TILES["c3"])
    mirror = draw(renderer, diagram("i\n9 Knight<"), banners=BANNERS, chosen=TILES["i9"])
    assert tile_of(flipped, "c3", flipped=True) == tile_of(mirror, "i9")
    assert tile_of(flipped, "e4", flipped=True) == tile_of(mirror, "e4")
    assert flipped.getpixel((MARGIN + 5, MARGIN + BANNER // 2)) == theme.GOLD


def test_threats_differ_by_shape_in_grey_at_300_px(renderer):
    game = diagram("f\n5 Knight")
    risks = [{}, *({TILES["f6"]: risk} for risk in ("safe", "hurt", "deadly"))]
    assert all_differ([on_a_phone(draw(renderer, game, risks=risk), "f6") for risk in risks])
    marks = [{"dangers": {F5: it}} for it in (Danger(0), Danger(17), Danger(17, deadly=True))]
    marks += [{}, *({"best_facing": {F5: facing}} for facing in DIRECTIONS)]
    assert all_differ([on_a_phone(draw(renderer, game, **mark), "f5") for mark in marks])


def test_letters_tell_two_holders_apart_in_a_crowd(renderer):
    field = "e f\n6 countess khardhun\n5 Knight Knight"
    holds = ({"e6": "e5", "f6": "f5"}, {"e6": "f5", "f6": "e5"})
    one, other = (draw(renderer, diagram(field, focus=focus)) for focus in holds)
    pink = theme.STATUSES["paralyse"]
    badges = [tile_of(board, "f5").crop((CELL - 28, 0, CELL, 60)) for board in (one, other)]
    assert badges[0] != badges[1] and all(count(badge, pink) for badge in badges)


@pytest.mark.parametrize("hp", [50, 5])
def test_a_preview_does_not_promise_a_blow_that_can_be_blocked(renderer, hp):
    def differs(victim):
        before = diagram(f"f k\n6 {victim} knight\n5 Knight .", hp={"f6": hp})
        after, events = record(before, "f5xf6")
        shots = (draw(renderer, after, before=before, events=events, preview=p) for p in (0, 1))
        return plainly_differ(*(on_a_phone(shot, "f6") for shot in shots))

    assert differs("knight") and not differs("knight^")


def test_a_unit_that_steps_onto_its_victims_tile_does_not_take_its_damage(renderer):
    before = diagram("f k\n6 mage^ knight\n5 Knight .", hp={"f6": 5})
    after, events = record(before, "f5xf6 f5-f6 end")
    tile = tile_of(draw(renderer, after, before=before, events=events), "f6")
    assert count(tile, theme.RED) < 20


def test_even_a_board_full_of_units_is_under_130_kb(renderer):
    chance, heroes = random.Random(0), list(ROSTER.heroes.values())
    tiles = chance.sample(sorted(TILES.values()), 70)
    units = {}
    for number, at in enumerate(tiles):
        hero = heroes[number] if number < len(heroes) else ROSTER.heroes["tombstone"]
        units[at] = fresh_unit(hero, chance.choice(SIDES), at)
    risks = {at: chance.choice(("safe", "hurt", "deadly")) for at in TILES.values()}
    dangers = {at: Danger(at, at % 2 == 0) for at in tiles[:20]}
    scene = Scene(Game(ROSTER, units, "south"), BANNERS, risks=risks, dangers=dangers)
    assert len(renderer.render(scene)) <= 130_000


def test_dashes_cross_the_grass_and_no_unit(renderer):
    field = "c e g\n5 spider Hurler Hurler"
    held, free = draw(renderer, diagram(field, focus={"c5": "g5"})), draw(renderer, diagram(field))
    assert all(count(tile_of(held, at), theme.STATUSES["poison"]) > 100 for at in ("d5", "f5"))
    assert tile_of(held, "e5") == tile_of(free, "e5")
    risky = draw(renderer, diagram(field, focus={"c5": "g5"}), risks={F5: "hurt"})
    assert count(tile_of(risky, "f5"), theme.STATUSES["poison"]) == 0


@pytest.mark.parametrize("kind", ROSTER.heroes)
def test_north_is_lighter_than_south_in_grey(renderer, kind):
    board = draw(renderer, diagram(f"e g\n5 {kind.capitalize()} {kind}"))
    south, north = (ImageStat.Stat(on_a_phone(board, at)).mean[0] for at in ("e5", "g5"))
    assert north - south > 15


def test_a_target_shows_red_round_norths_large_base(renderer):
    board = draw(renderer, diagram("f\n5 knight"), targets=[F5])
    assert count(tile_of(board, "f5"), theme.RED) > 1000
