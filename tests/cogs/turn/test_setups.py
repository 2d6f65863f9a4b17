"""A match that starts from a setup, and the check of each position before it is stored."""

from unittest import mock

import pytest
from msgspec.structs import replace

import engine
from arena.matches.model import Destination, Place, Player, Terms
from arena.matches.turns import Seat
from engine.board import SIDES, TILES
from engine.game import fresh_unit
from engine.maps import MAPS
from engine.setups import Setup
from tools.harness.playing import begin, play, play_out, refused
from tools.harness.simulator import choose, picture, said


async def begin_on_the_glade(club):
    heroes = club.services.rosters.host.heroes
    places = {"south": {"knight": "f4", "mage": "d3"}, "north": {"knight": "f8", "mage": "h9"}}
    units = [
        fresh_unit(heroes[kind], side, TILES[at])
        for side in SIDES
        for kind, at in places[side].items()
    ]
    setup = Setup(tuple(units), "north", MAPS["glade"])
    seats = {side: Seat(Player(getattr(club, side).id, side)) for side in SIDES}
    here = Destination(Place(club.guild.id, club.channel.id))
    with club.env.time_context():
        await club.services.matches.start(
            seats, Terms("classic"), [here], club.guild.id, setup=setup
        )
    await club.wait(2)


@pytest.mark.both_databases
async def test_a_whole_match_on_the_glade(club):
    other = club.guild.create_text_channel("other")
    await begin_on_the_glade(club)
    await begin(club, other)
    glade, whole = await picture(club.board()), await picture(club.board(other))
    assert glade.size != whole.size and club.pinged(club.board()) == {club.north.id}

    await refused(club, club.north.slash(club.channel, "move", unit="h9", to="j9"), "j9")
    offered = await club.north.autocomplete(club.channel, "move", "to", "", unit="h9")
    assert offered and all(MAPS["glade"].mask >> TILES[each["value"]] & 1 for each in offered)
    panel = await club.north.click(club.board(), label="Knight f8")
    assert (await picture(panel.response)).size == glade.size
    assert (await choose(club.north, panel.response, "Move", "f7")).response.attachments
    await play(club, "f8-f7 end")
    await club.restart(30)
    assert (await picture(club.board())).size == glade.size
    assert (await club.south.click(club.board(), label="Threats")).response.attachments

    match = await play_out(club)
    assert match.game.map == MAPS["glade"] and match.game.outcome.termination == "deaths"
    assert (
        await picture((await club.south.slash(club.channel, "replay")).response)
    ).size == glade.size
    record = await (await club.south.slash(club.channel, "record")).response.attachments[0].read()
    assert "Map: " in record.decode()
    assert "wins" in said(await club.watcher.slash(club.channel, "log"))


async def test_an_impossible_position_is_refused_and_the_match_stays_as_it_was(club, caplog):
    await begin(club, army="skirmish")
    apply = engine.apply

    def overheal(*arguments):
        game, events = apply(*arguments)
        mage = replace(game.units[TILES["d3"]], hp=50)
        return replace(game, units=game.units | {mage.at: mage}), events

    with mock.patch("engine.apply", overheal):
        await refused(club, club.south.slash(club.channel, "end"), "impossible position")
    assert "ImpossibleHp" in caplog.text
    caplog.clear()
    await play(club, "end")
