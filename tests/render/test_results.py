import pickle

import pytest
from msgspec.structs import replace

from engine.game import Outcome
from render import theme
from render.charts import Chart, Curve, Pin
from render.layout import GAP, MARGIN
from render.pictures import Comparison, ResultCard, Standout
from render.scene import Banner, Scene
from tests.render.looking import opened
from tools.harness.diagrams import ROSTER, diagram

GAME = replace(diagram("f\n5 Knight"), outcome=Outcome("south", "deaths"))
SCENE = Scene(GAME, {"south": Banner("Ann", "ann"), "north": Banner("Bob")})
CHART = Chart("HP", [Curve("south", "Ann", [50, 50, 33]), Curve("north", "Bob", [30, 8, 0])], True)
STANDOUT = Standout(ROSTER.heroes["knight"], "south", "Hero of the match", "Knight", "30 damage")
CARD = ResultCard(SCENE, "Ann wins", "No heroes left", CHART, STANDOUT, {"south": "1500 → 1520"})


def test_every_part_of_a_result_card_shows(renderer):
    cards = [
        CARD,
        replace(CARD, headline="Bob loses"),
        replace(CARD, reason="Surrender"),
        replace(CARD, ratings={}),
        replace(CARD, standout=None),
        replace(CARD, standout=replace(STANDOUT, feat="8 damage")),
        replace(CARD, chart=replace(CHART, mark=1)),
        replace(CARD, scene=replace(SCENE, game=replace(GAME, units={}))),
    ]
    assert len({renderer.render(pickle.loads(pickle.dumps(it))) for it in cards}) == len(cards)


def test_long_words_stay_out_of_the_margin_and_a_draw_is_not_gold(renderer):
    long, drawn = "Щ" * 120, replace(GAME, outcome=Outcome(None, "quiet"))
    scene = Scene(drawn, dict.fromkeys(SCENE.banners, Banner(long)))
    standout = replace(STANDOUT, heading=long, name=long, feat="\n".join([long] * 5))
    ratings = dict.fromkeys(SCENE.banners, long)
    card = ResultCard(scene, long, long, replace(CHART, title=long), standout, ratings)
    image = opened(renderer.render(card)).convert("RGB")
    edge = image.crop((image.width - MARGIN, 0, *image.size))
    assert [colour for _, colour in edge.getcolors()] == [theme.PAPER]
    assert image.getpixel((MARGIN + 5, MARGIN + 80)) == theme.PANEL


def test_a_winner_whose_name_the_font_lacks_gets_the_other_headline(renderer):
    scene = replace(SCENE, banners={**SCENE.banners, "south": Banner("山田", "ann")})
    plain = replace(CARD, scene=scene, headline="South wins")
    named = replace(plain, headline="山田 wins", headline_fallback="South wins")
    assert renderer.render(named) == renderer.render(plain)
    assert renderer.render(replace(CARD, headline_fallback="South wins")) == renderer.render(CARD)


def test_a_comparison_has_the_played_turn_above_the_better(renderer):
    other = Scene(diagram("g\n6 Knight"))
    one, swapped = (
        opened(renderer.render(Comparison(played, "Played", better, "Better")))
        for played, better in ((SCENE, other), (other, SCENE))
    )
    shift = (one.height - 2 * MARGIN + GAP) // 2
    upper, lower = (0, 90, one.width, shift), (0, 90 + shift, one.width, 2 * shift)
    assert one.crop(upper) == swapped.crop(lower) != one.crop(lower)


@pytest.mark.parametrize("field", ["a k\n9 . knight\n3 Knight .", "f\n11 knight\n1 Knight"])
def test_cards_show_every_unit_as_large_as_a_board_does(renderer, field):
    def bars_on_a_phone(picture):
        image = opened(renderer.render(picture)).convert("RGB")
        bars = {colour: pixels for pixels, colour in image.getcolors()}[theme.HEALTH[2]]
        return bars * (300 / image.width) ** 2

    scene = Scene(diagram(field))
    board = bars_on_a_phone(scene)
    assert bars_on_a_phone(ResultCard(scene, "", "", CHART)) >= board
    assert bars_on_a_phone(Comparison(scene, "", scene, "")) >= 2 * board


@pytest.mark.parametrize("values", [[50], [0, 100], [45, 55, 50]])
def test_a_chart_of_chances_keeps_its_scale_and_shows_its_pins(renderer, values):
    chart = Chart("Chance", [Curve("south", "Ann", values)], percent=True)
    other = replace(chart, curves=[Curve("south", "Ann", [20, 30])])
    charts = (chart, other, replace(chart, pins=[Pin(len(values) - 1, "1")]))
    bare, unlike, pinned = (opened(renderer.render(it)).convert("RGB") for it in charts)
    scale = (0, 140, 110, 510)
    assert bare.crop(scale) == unlike.crop(scale)
    golds = [theme.GOLD in {colour for _, colour in it.getcolors()} for it in (bare, pinned)]
    assert golds == [False, True]
