"""No advice on a position that the asker has against a person."""

import re
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from arena.reviews.fair_play import has_copy
from cogs.reviews.routes import OpenReview, ShowMistake
from engine import TILES, preset_game, tile_name
from engine.board import ENEMY, OPPOSITE, turned_round
from tests.cogs.reviews.test_reviews import finished, hold, reviewed
from tools.harness.playing import begin, play, set_position, surrender
from tools.harness.simulator import buttons, said
from ui.routes.turns import AnswerPractice, OpenPanel, PickUnit, Practice

LINE = "f4-e5 e5:N f8-g8 g8:S h3-h6 h6:S d9-d8 d8:S"
NO_ADVICE = "give no advice"


def from_the_other_side(script):
    turned = re.sub(r"[a-k]\d+", lambda tile: tile_name(turned_round(TILES[tile[0]])), script)
    return "end " + re.sub("[NESW]", lambda way: OPPOSITE[way[0]], turned)


def changed(game, tile=lambda at: at, side=lambda side: side, **fields):
    units = (replace(u, at=tile(u.at), side=side(u.side), **fields) for u in game.units.values())
    return replace(game, units={unit.at: unit for unit in units})


def moved(game, number, **steps):
    to = {TILES[start]: TILES[end] for start, end in steps.items()}
    return replace(changed(game, lambda at: to.get(at, at)), number=number)


def mirrored(at):
    return at + 10 - 2 * (at % 11)


def running(before, now):
    return SimpleNamespace(before=before, turn_start=now, game=now)


START = preset_game("skirmish")
EARLIER = moved(START, 8, f4="e5", f8="g8", h3="h6")
NOW = moved(EARLIER, 9, d9="d8")


@pytest.mark.parametrize(
    "copy",
    [
        NOW,
        EARLIER,
        changed(NOW, turned_round, ENEMY.get),
        changed(NOW, mirrored),
        changed(EARLIER, lambda at: mirrored(turned_round(at)), ENEMY.get),
        changed(NOW, facing="W", hp=1, rest=1),
        replace(NOW, turn="north", number=40, passes=2, quiet=9),
        moved(NOW, 10, e5="e6"),
        replace(NOW, units={at: u for at, u in NOW.units.items() if at != TILES["h6"]}),
    ],
)
def test_a_copy_is_known_whatever_harmless_thing_differs(copy):
    assert has_copy([START, copy], running(EARLIER, NOW))


def test_other_positions_and_the_opening_are_no_copies():
    assert not has_copy([moved(NOW, 9, e5="e6", g8="h9")], running(EARLIER, NOW))
    first, second = moved(START, 2, f4="e5"), moved(START, 3, f4="e5", f8="g8")
    assert not has_copy([START, first, replace(first, number=4)], running(START, first))
    assert not has_copy([START, first, moved(first, 3, f8="e8")], running(first, second))
    assert has_copy([second], running(first, second))


async def play_against_a_person(club, script=LINE):
    channel = club.guild.create_text_channel("live")
    await begin(club, channel, army="skirmish", pace="daily")
    await play(club, script, channel)
    return channel


async def test_a_copy_from_the_other_side_is_reviewed_only_when_the_match_has_moved_on(
    club, slices
):
    live = await play_against_a_person(club)
    await finished(club, from_the_other_side(LINE))
    # Neither for its player, nor for a second account that asks for them.
    for user in (club.south, club.admin):
        refusal = await reviewed(club, user)
        assert NO_ADVICE in refusal.content and not refusal.attachments
    assert not slices
    await surrender(club, club.south, live)
    assert "accuracy" in (await reviewed(club)).content


async def test_a_stored_review_closes_when_a_match_reaches_its_position(club, slices):
    match = await finished(club, LINE + " end end")
    overview = await reviewed(club)
    ids = [b["custom_id"] for b in buttons(overview) if b["custom_id"].startswith("mistake")]
    turn = int(ids[0].split(":")[2])
    live = await play_against_a_person(club, "f4-e5 e5:N")
    assert "accuracy" in (await reviewed(club)).content
    await play(club, LINE.removeprefix("f4-e5 e5:N"), live)
    ref, at = Practice("review", match.id, turn).ref, TILES["f4"]
    for route in (
        OpenReview(match.id),
        ShowMistake(match.id, turn),
        PickUnit(ref),
        OpenPanel(ref, 0, at),
        AnswerPractice(ref, 0, at, "", "end"),
    ):
        assert NO_ADVICE in said(await club.forge(club.south, overview, route.id))


async def test_a_review_that_was_begun_earlier_is_not_shown_when_it_is_done(club, slices):
    await finished(club, LINE)
    hold(club, slices, 0)
    reply = await club.south.slash(club.channel, "review")
    await play_against_a_person(club)
    slices.gate.release()
    await club.wait(4)
    assert NO_ADVICE in said(reply) and not reply.response.attachments


async def copy_to_the_computer(club, turn):
    live = await play_against_a_person(club)
    await club.south.slash(club.channel, "challenge", level="easy", army="skirmish")
    copy = changed((await club.match(live)).game, mirrored)
    await set_position(club, replace(copy, turn=turn))
    return live


async def test_the_computer_does_not_answer_in_a_copy_and_says_why_once(club):
    live = await copy_to_the_computer(club, "north")
    await club.leap(130)
    assert (await club.match()).computer_to_play
    assert sum("My reply would be advice" in post.content for post in club.public()) == 1
    await surrender(club, club.south, live)
    await club.leap(65)
    assert not (await club.match()).computer_to_play


async def test_there_is_no_hint_in_a_copy_against_the_computer(club):
    live = await copy_to_the_computer(club, "south")
    assert NO_ADVICE in said(await club.south.click(club.board(), label="Hint"))
    await surrender(club, club.south, live)
    assert "💡" in said(await club.south.click(club.board(), label="Hint"))
