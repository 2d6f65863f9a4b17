"""Playing by slash commands: what is said, what is guessed, and what is refused."""

import pytest

from engine import TILES
from tools.harness.diagrams import diagram, unit
from tools.harness.playing import begin, command, play, refused, set_position
from tools.harness.simulator import labels, said

FIELD = """
       c      d     e       f       g       h
    9  .      .     .       .       .       priest
    7  .      .     .       .       .       .
    6  .      .     .       mage^   .       .
    5  .      .     .       .       .       knight
    4  Golem  .     Priest  Knight  .       Knight
    3  .      Mage  .       .       Cannon  .
"""


@pytest.fixture
async def club(club):
    await begin(club)
    await set_position(club, diagram(FIELD, hp={"f6": 20}, rest={"c4": 2}))
    return club


def slash(club, name, **options):
    return club.south.slash(club.channel, name, **options)


async def game(club):
    return (await club.match()).game


async def test_a_turn_is_told_in_words(club):
    middle = await slash(club, "move", to="f5", unit="f4")
    assert middle.ephemeral
    assert "You can still attack" in said(middle)
    assert {"↑ N", "→ E", "↓ S", "← W", "End turn"} <= set(labels(middle.response))
    last = await slash(club, "attack", target="f6", face="W")
    assert not last.ephemeral and not last.deferred
    assert "Knight f4 → f5, kills Mage f6 from behind with 22, faces west." in said(last)
    assert "Knight f5 50 HP west" in last.response.attachments[0].description


async def test_the_same_in_russian(club):
    await club.store.servers.change(club.guild.id, language="ru")
    await play(club, "f4-f5 f5xf6 f5:W")
    told = "Рыцарь f4 → f5, убивает Мага f6 сзади ударом на 22, поворачивается на запад."
    assert told in club.board().content


async def test_each_roll_is_shown_with_its_chance(club):
    await play(club, "h4xh5 end")
    [roll] = [event for event in (await club.match()).last_turn if hasattr(event, "roll")]
    assert f"block 80%, rolled {roll.roll}" in club.board().content


@pytest.mark.parametrize(
    ("who", "action", "words"),
    [
        ("watcher", "f4-f5", ["not playing", "/board"]),
        ("north", "f6-f7", ["**south**'s turn"]),
        ("south", "f4-z9", ["no tile", "such as f5"]),
        ("south", "f4-a1", ["no tile", "corners"]),
        ("south", "f4-f99999999999999999999", ["no tile"]),
        ("south", "f4-ф5", ["Cyrillic", "Latin"]),
        ("south", "f4-в5", ["Cyrillic"]),
        ("south", "c4-c5", ["resting for 2 more turns"]),
        ("south", "f4-f8", ["4 steps", "can take 3"]),
        ("south", "f4-e4", ["taken by the Sun Priest"]),
        ("south", "f6-f7", ["the enemy's"]),
        ("south", "a5-a6", ["no unit on a5"]),
        ("south", "g3-g4", ["cannot move"]),
        ("south", "f4xf6", ["distance 2", "Move first"]),
        ("south", "f4x", ["needs a target"]),
        ("south", "e4xf6", ["does not reach f6"]),
        ("south", "f4:sideways", ["not a direction", "N (up)"]),
        ("south", "f4:north east", ["not a direction"]),
        ("south", "g3:N", ["no facing"]),
        ("south", "dragon-f5", ["neither a tile nor a hero"]),
        ("south", "f4-" + "f" * 201, ["limit is 200"]),
    ],
)
async def test_a_refusal_names_the_cause_and_changes_nothing(club, who, action, words):
    await refused(club, command(club, getattr(club, who), action), *words)


async def test_a_bad_facing_stops_the_move_too(club):
    await refused(club, slash(club, "move", to="f5", unit="f4", face="q"), "not a direction")


async def test_a_turn_is_for_one_unit(club):
    await play(club, "f4-f5")
    await refused(club, slash(club, "move", to="d4", unit="d3"), "a turn is for one unit")
    await refused(club, slash(club, "move", to="g5"), "already moved")


@pytest.mark.parametrize(
    ("to", "who", "face", "facing"),
    [
        (" E 5 ", "F4", "north", "N"),
        ("е5", "f4 · Knight · 50 HP", "ВВЕРХ", "N"),
        ("e5 · Knight f4 · then hit Mage f6", "Knight f4", "с", "N"),
        ("Е5", "рыцарь", "в", "E"),
        ("ｅ５", "kni", "W · west · left ←", "W"),
        ("e-5", "f4", "down", "S"),
    ],
)
async def test_input_as_people_type_it(club, to, who, face, facing):
    await slash(club, "move", to=to, unit=who, face=face)
    assert (unit(await game(club), "e5").hero.id, unit(await game(club), "e5").facing) == (
        "knight",
        facing,
    )


async def test_the_only_unit_that_can_is_used(club):
    await slash(club, "move", to="k4")
    assert unit(await game(club), "k4").hero.id == "knight"


async def test_with_nobody_able_the_likeliest_unit_says_why(club):
    await refused(club, slash(club, "move", to="a6"), "None of your units", "Golem c4 is resting")


async def test_several_able_units_are_named_as_buttons(club):
    reply = await refused(club, slash(club, "move", to="g4", face="E"), "More than one")
    assert labels(reply.response) == ["Sun Priest e4", "Knight f4", "Knight h4", "Cancel"]
    await club.south.click(reply.response, label="Knight h4")
    after = await game(club)
    assert (unit(after, "g4").facing, after.turn, TILES["h4"] in after.units) == (
        "E",
        "north",
        False,
    )


async def test_a_guess_that_would_hurt_an_ally_is_shown_first(club):
    reply = await refused(club, slash(club, "attack", target="c4"), "Golem c4", "More than one")
    reply = await refused(club, slash(club, "attack", target="b4"), "your Golem c4", "own side")
    await club.south.click(reply.response, label="Do it")
    assert unit(await game(club), "c4").hp == 45


async def test_with_the_unit_given_the_same_is_done_at_once(club):
    await slash(club, "attack", target="b4", unit="d3")
    assert unit(await game(club), "c4").hp == 45


@pytest.mark.parametrize(
    ("field", "name", "options", "warning"),
    [
        ("f\n9 knight\n6 golem\n4 Countess", "move", {"to": "f3"}, "drop your focus"),
        ("d f\n6 . golem\n4 . Crystal\n3 Trophy .", "attack", {"target": "f6"}, "help an enemy"),
    ],
)
async def test_other_guesses_that_are_shown_first(club, field, name, options, warning):
    focus = {"f4": "f6"} if name == "move" else {}
    await set_position(club, diagram(field, focus=focus, extra={"k3": "Hurler"}, rest={"k3": 1}))
    await refused(club, slash(club, name, **options), warning)


async def test_a_target_by_name_and_a_hero_with_no_aim(club):
    await slash(club, "attack", target="Knight", unit="cannon", face="N")
    assert unit(await game(club), "h5").hp == 27
    await play(club, "end")
    question = await refused(club, slash(club, "attack"), "Sun Priest e4", "wasted")
    await club.south.click(question.response, label="Do it")
    assert (await game(club)).actor == TILES["e4"]


async def test_a_name_that_fits_two_targets_is_refused(club):
    await set_position(club, diagram("e f g\n5 mage . mage\n4 . Mage ."))
    await refused(club, slash(club, "attack", target="mage"), "e5, g5")


async def suggested(club, name, option, typed="", user=None, **others):
    found = await (user or club.south).autocomplete(club.channel, name, option, typed, **others)
    return {choice["value"]: choice["name"] for choice in found}


async def test_autocomplete_offers_only_what_is_legal_best_first(club):
    moves = await suggested(club, "move", "to", unit="f4")
    assert next(iter(moves)) == "f5"
    assert "hit Mage f6 from behind: 22" in moves["f5"]
    assert "f8" not in moves and "e4" not in moves
    assert set(await suggested(club, "move", "to", "Е", unit="f4")) == {"e2", "e3", "e5", "e6"}
    assert set(await suggested(club, "move", "unit")) == {"d3", "e4", "f4", "h4"}
    assert set(await suggested(club, "move", "unit", to="f5")) == {"e4", "f4", "h4"}
    assert list(await suggested(club, "attack", "unit", target="h5")) == ["g3", "h4"]
    assert list(await suggested(club, "face", "direction", "вниз")) == ["S"]
    assert await suggested(club, "move", "to", user=club.north) == {}
    assert await suggested(club, "move", "to", unit="%%%")
    await play(club, "f4-f5")
    assert await suggested(club, "move", "to") == {}
    targets = await suggested(club, "attack", "target")
    assert targets["f6"] == "f6 · Mage 20 HP · from behind · 22 damage · dies · rest 1"
    assert set(targets) == {"f6", "e5", "g5", "f4"}
    assert "wasted" in targets["e5"]


async def test_commands_with_no_match_say_how_to_start_one(club):
    empty = club.guild.create_text_channel("empty")
    for name in ("end", "board", "surrender", "draw", "log"):
        await refused(club, club.south.slash(empty, name), "/challenge")
