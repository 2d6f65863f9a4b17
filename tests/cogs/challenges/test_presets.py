"""`quick`, `random` and the default army in challenges and seeks, and the computer's army."""

import json

import pytest

from arena.armies.code import encode_army
from arena.matches.history import army_of
from cogs.challenges.routes import Accept
from engine import load_roster
from engine.maps import MAPS, WHOLE_BOARD
from tests.seeking import abroad, local
from tools.harness.playing import FIGHT, begin, play, refused, roster_with, surrender
from tools.harness.simulator import buttons, choose, labels, options, said

ROSTER = load_roster()
PRESETS = {name: sorted(army) for name, army in ROSTER.armies.items()}
GLADE = MAPS["glade"]
CODE = encode_army(ROSTER.armies["skirmish"])


async def opening(club, channel=None):
    """The map, south's army and north's army of the match that is running."""
    match = await club.match(channel)
    assert match.running
    game = (await club.services.matches.history(match)).opening
    return game.map, sorted(army_of(game, "south")), sorted(army_of(game, "north"))


def mirror(preset):
    return ROSTER.map_of(preset), PRESETS[preset], PRESETS[preset]


async def challenge(club, **options):
    return await club.south.slash(club.channel, "challenge", **options)


async def rematch(club, *players):
    await surrender(club, club.south)
    await club.wait(2)
    last = club.board()
    for player in players:
        await player.click(last, label="Rematch")


@pytest.mark.parametrize("typed", ["quick", " БЛИЦ ", "Quick · preset, 4 heroes on the small map"])
async def test_quick_is_on_the_glade_by_any_name(club, typed):
    card = (await challenge(club, army=typed)).response
    assert "on the small map" in card.content and "about 10 min" in card.content
    await club.north.click(card, label="Accept")
    assert await opening(club) == (GLADE, PRESETS["quick"], PRESETS["quick"])


async def test_quick_stays_on_the_glade_in_a_rematch_a_replay_and_after_a_restart(club):
    await begin(club, army="quick")
    await play(club, "end end")
    await club.restart()
    await rematch(club, club.north, club.south)
    assert (await club.match()).id == 2 and await opening(club) == mirror("quick")
    record = (await club.south.slash(club.channel, "record", match="1")).response
    assert b"glade" in await record.attachments[0].read()
    assert (await club.south.slash(club.channel, "replay", match="1")).response.attachments


@pytest.mark.parametrize("chosen", [None, "quick", "coven"])
async def test_every_way_to_a_match_has_the_same_default(club, chosen):
    if chosen:
        settings = (await club.admin.slash(club.channel, "settings")).response
        await choose(club.admin, settings, "Default army", chosen.title())
    expected = mirror(chosen or "standard")
    await begin(club, army=None)
    assert await opening(club) == expected
    await surrender(club, club.south)

    await challenge(club, level="easy")
    assert await opening(club) == expected
    await surrender(club, club.south)

    seek = await club.south.slash(club.channel, "seek")
    assert f"it is **{(chosen or 'standard').title()}**, and takes about" in seek.response.content
    await club.north.click(seek.response, label="Accept")
    assert await opening(club) == expected


async def test_a_seek_between_servers_ignores_one_servers_default(club):
    await club.services.servers.change(club.guild.id, army="quick")
    assert "**Standard**" in said(await local(club, club.south).seek())
    await (await abroad(club, "far")).seek()
    assert await opening(club) == mirror("standard")


async def test_a_quick_seek_and_its_rematch_cross_servers_on_the_glade(club):
    far = await abroad(club, "far", "ru")
    assert "Партия займёт около 10 мин." in said(await far.seek(army="блиц"))
    await local(club, club.south).seek()
    assert await opening(club) == mirror("quick")
    await rematch(club, club.south)
    await club.wait(2)
    [offer] = [each for each in club.public(far.channel) if "Принять" in labels(each)]
    await far.user.click(offer, label="Принять")
    assert (await club.match()).id == 2 and await opening(club) == mirror("quick")


async def test_random_is_made_at_the_start_for_both_and_anew_for_a_rematch(club):
    card = (await challenge(club, army="случайная")).response
    assert "same **random** army" in card.content and not card.attachments
    [row] = await club.store.db.read("SELECT body FROM challenges")
    assert json.loads(row["body"])["army_code"] == ""
    await club.restart()
    await club.north.click(card, label="Accept")
    tiles, first, north = await opening(club)
    assert tiles == WHOLE_BOARD and first == north
    assert {kind for kind, _ in first} <= set(ROSTER.rulebook)
    await rematch(club, club.south, club.north)
    _, second, north = await opening(club)
    assert second == north != first


async def test_random_can_be_a_servers_default_and_a_seeks_army(club):
    settings = (await club.admin.slash(club.channel, "settings")).response
    await choose(club.admin, settings, "Default army", "Random")
    await challenge(club, level="easy")
    _, first, north = await opening(club)
    assert first == north and first not in PRESETS.values()
    await surrender(club, club.south)
    card = (await club.south.slash(club.channel, "seek", army="random")).response
    await club.north.click(card, label="Accept")
    _, second, north = await opening(club)
    assert second == north != first and second not in PRESETS.values()


@pytest.mark.parametrize("command", ["challenge", "seek", "army", "tournament create"])
async def test_both_are_suggested(club, command):
    for typed, value in (("qui", "quick"), ("rand", "random")):
        found = await club.admin.autocomplete(club.channel, command, "army", typed)
        assert [each["value"] for each in found] == [value]


@pytest.mark.parametrize(
    ("language", "pace", "expected"),
    [
        ("en", "relaxed", "about 10 min without breaks"),
        ("en", "daily", "days at a turn each a day"),
        ("ru", "relaxed", "около 10 мин без перерывов"),
        ("ru", "daily", "дней, если каждый ходит раз в день"),
    ],
)
async def test_the_length_fits_the_pace(club, language, pace, expected):
    await club.services.servers.change(club.guild.id, language=language)
    for command in ("challenge", "seek"):
        reply = await club.south.slash(club.channel, command, army="quick", pace=pace)
        assert expected in reply.response.content


async def test_the_length_tells_nothing_of_a_hidden_army(club):
    for army in (CODE, encode_army(ROSTER.armies["classic"])):
        await challenge(club, army=army)
    small, large = (each.content.partition("lapses")[0] for each in club.public())
    assert small == large and "with full armies, about" in small


async def test_a_rated_match_against_a_hidden_army_waits_for_a_choice(club):
    await club.services.servers.change(club.guild.id, army="quick")
    await challenge(club, army=CODE)
    card = club.public()[-1]
    assert labels(card) == ["Choose my army", "Decline"]
    [row] = await club.store.db.read("SELECT id FROM challenges")
    await club.forge(club.north, card, Accept(row["id"]).id)
    assert await club.match() is None

    choice = (await club.north.click(card, label="Choose my army")).response
    assert "**Standard** would be your army" in choice.content
    assert not {"Quick", "Random"} & {each["label"] for each in options(choice, "other armies")}
    forged = buttons(choice)[0]["custom_id"].replace("standard", "quick")
    await club.forge(club.north, choice, forged)
    assert await club.match() is None

    await club.north.click(choice, label="Accept with this army")
    assert await opening(club) == (WHOLE_BOARD, PRESETS["skirmish"], PRESETS["standard"])


async def test_a_friendly_match_can_be_accepted_with_a_default_of_the_whole_board(club):
    await club.services.servers.change(club.guild.id, army="quick")
    await challenge(club, army=CODE, friendly=True)
    assert "gives you **Standard**" in club.public()[-1].content
    await club.north.click(club.public()[-1], label="Accept")
    assert await opening(club) == (WHOLE_BOARD, PRESETS["skirmish"], PRESETS["standard"])


@pytest.mark.parametrize(
    ("given", "south", "north"),
    [
        ({"computer_army": f"try this: {CODE}"}, "standard", "skirmish"),
        ({"army": "coven", "computer_army": "Дружина"}, "coven", "warband"),
        ({"army": CODE, "level": "easy"}, "skirmish", "standard"),
        ({"computer_army": "quick"}, "quick", "quick"),
    ],
)
async def test_the_computers_army_can_be_chosen_and_a_rematch_keeps_it(club, given, south, north):
    await challenge(club, **given)
    expected = ROSTER.map_of(south), PRESETS[south], PRESETS[north]
    assert await opening(club) == expected and (await club.match()).level == "easy"
    await rematch(club, club.south)
    assert (await club.match()).id == 2 and await opening(club) == expected


async def test_armies_that_cannot_meet_are_refused(club):
    for army, computer_army in (("quick", CODE), ("standard", "quick"), (CODE, "блиц")):
        request = challenge(club, army=army, computer_army=computer_army)
        await refused(club, request, "**Quick** is played only with the same army")
    await refused(club, challenge(club, computer_army="nonesuch"), 'no army "nonesuch"')
    request = challenge(club, opponent=club.north, computer_army=CODE)
    await refused(club, request, "`computer_army` is for matches against the computer")
    assert await club.match() is None


async def test_a_roster_without_quick_offers_none_and_closes_what_named_it(open_club, tmp_path):
    club = await open_club(**roster_with(tmp_path))
    await begin(club, army="quick")
    await surrender(club, club.south)
    last, card = club.board(), (await challenge(club, army="quick")).response
    path = tmp_path / "roster.json"
    roster = json.loads(path.read_text())
    roster["armies"] = {"skirmish": roster["armies"]["skirmish"]}
    path.write_text(json.dumps(roster))
    await club.restart()
    assert "no longer allowed" in said(await club.north.click(card, label="Accept"))
    assert "cannot be played again" in said(await club.south.click(last, label="Rematch"))
    await refused(club, challenge(club, army="quick"), "Choose from: skirmish, random")
    await begin(club, army=None)
    assert await opening(club) == mirror("skirmish")
    await play(club, FIGHT)


async def test_the_editor_shows_quick_as_it_is_played_and_rolls_a_random_army(club):
    editor = (await club.south.slash(club.channel, "army", army="quick")).response
    assert "on the small map" in editor.content and "BW1-" not in editor.content
    editor = (await choose(club.south, editor, "Start from", "Random")).response
    assert "New army" in editor.content and "BW1-" in editor.content
