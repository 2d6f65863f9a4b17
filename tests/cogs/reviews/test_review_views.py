"""A review's chart and verdicts, from figures that are made up."""

import io
from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from PIL import Image

import bot
from ai import Plan
from ai.review import TurnReview
from arena.matches.model import Player, Terms
from arena.reviews.model import Review, standing
from cogs.reviews.views.review import overview
from render import theme
from render.renderer import Renderer
from ui.i18n import Languages

WORDS = Languages(bot.HOME / "locales")["en"]
MATCH = SimpleNamespace(
    id=7, terms=Terms("classic"), players={"south": Player(1, "*ann*"), "north": Player(2, "bob")}
)
BETTER = Plan((), "advances")
TURNS = (
    TurnReview(1, "south", 0.5, 0.4, 0.4, (), True, BETTER, cost=0.1),
    TurnReview(2, "north", 0.6, 0.6, 0.3, (), True),
    TurnReview(3, "south", 0.7, 0.7, 0.7, (), True),
    TurnReview(4, "north", 0.3, 0.1, 0.1, (), True, BETTER, cost=0.2),
)


def pixels(chart, colour):
    image = Image.open(io.BytesIO(Renderer().render(chart))).convert("RGB")
    return {each: count for count, each in image.getcolors(2**16)}.get(colour, 0)


def test_each_side_has_its_curve_and_the_dice_are_told_apart():
    message = overview(WORDS, MATCH, Review(TURNS, 4))
    chart = message.files[0].content
    south, north = chart.curves
    assert south.values == pytest.approx([50, 40, 70, 70, 90])
    assert south.before_dice == pytest.approx([50, 40, 40, 70, 90])
    assert north.values == pytest.approx([100 - value for value in south.values])
    assert [(pin.index, pin.label, pin.curve) for pin in chart.pins] == [(1, "1", 0), (4, "2", 1)]
    assert r"\*ann\*: accuracy **64%**, luck **+30**" in message.text and "**−30**" in message.text
    assert [row[0].label for row in message.rows[:2]] == ["1 · turn 1: −10", "2 · turn 4: −20"]

    luckless = replace(chart, curves=[replace(curve, before_dice=()) for curve in chart.curves])
    assert pixels(chart, theme.HEALTH[2]) > pixels(luckless, theme.HEALTH[2]) + 1000


@pytest.mark.parametrize("start", [1, 97])
def test_pins_on_turns_in_a_row_do_not_cover_each_other(start):
    def gold(numbers):
        turns = [replace(TURNS[2], number=n, side=("north", "south")[n % 2]) for n in range(1, 103)]
        for number in numbers:
            turns[number - 1] = replace(turns[number - 1], better=BETTER, cost=0.1)
        chart = overview(WORDS, MATCH, Review(tuple(turns), 102)).files[0].content
        return pixels(chart, theme.GOLD)

    assert gold(range(start, start + 6)) > 0.9 * gold(range(10, 100, 15))


@pytest.mark.parametrize(
    ("chance", "verdict"),
    [(0.3, "worse"), (0.405, "same"), (0.45, "better"), (0.495, "as-good"), (0.52, "best")],
)
def test_a_tried_turn_is_placed_against_the_played_and_the_better(chance, verdict):
    assert standing(chance, TURNS[0]) == verdict and WORDS(f"review-verdict.{verdict}")
