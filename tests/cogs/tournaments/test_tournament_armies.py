"""A tournament's `army`: the default, the glade, random armies, and how long a match takes."""

import pytest

from arena.matches.history import army_of
from engine.maps import MAPS, WHOLE_BOARD
from tools.harness.simulator import options, said
from tools.harness.tournaments import Cup


async def openings(club, cup):
    return [(await club.match(place)).game for place, *_ in await cup.games()]


@pytest.mark.parametrize("typed", ["quick", "Блиц"])
async def test_quick_is_played_on_the_glade(club, typed):
    cup = await Cup.start(club, "ab", army=typed, pace="classic")
    assert "a match: about 10 min" in (await cup.message()).content
    [game] = await openings(club, cup)
    assert game.map == MAPS["glade"]


async def test_random_gives_each_match_its_own_army_for_both_sides(club):
    cup = await Cup.start(club, "abcd", army="random")
    one, other = await openings(club, cup)
    for game in (one, other):
        assert sorted(army_of(game, "south")) == sorted(army_of(game, "north"))
        assert game.map == WHOLE_BOARD
    assert sorted(army_of(one, "south")) != sorted(army_of(other, "south"))
    assert not cup.announced("have changed", (await cup.games())[0][0])


async def test_the_default_is_standard_or_the_servers_choice(club):
    reply = await club.admin.slash(club.channel, "tournament create", name="One", pace="daily")
    assert "army: Standard" in said(reply) and "weeks at a turn each a day" in said(reply)
    await club.services.servers.change(club.guild.id, army="quick")
    reply = await club.admin.slash(club.channel, "tournament create", name="Two")
    assert "army: Quick" in said(reply)


async def test_own_armies_cannot_be_quick_or_random(club):
    cup = await Cup.create(club, "", army="own")
    assert "with full armies" in (await cup.message()).content
    menu = (await cup.press(club.south, "Join")).response
    offered = {option["label"].partition(" · ")[0] for option in options(menu, "armies")}
    assert offered == {"Classic", "Coven", "Warband", "Skirmish", "Standard"}
