"""Names and preferences."""

import pytest

from tools.harness.playing import begin


@pytest.mark.both_databases
async def test_forget_erases_preferences(club):
    players = club.services.players
    assert (await players.change_preferences(club.north.id, flipped=True)).flipped
    await players.forget(club.north.id)
    assert not await club.store.db.read("SELECT 1 FROM players")


@pytest.mark.both_databases
async def test_a_new_name_on_one_server_changes_no_other_servers_match(club):
    guild = club.env.create_guild()
    away = guild.create_text_channel("away")
    await club.env.settle()
    await begin(club, away, guild.add_member(club.south.user), guild.add_member(club.north.user))
    await begin(club)
    club.rename(club.south, "Renamed")
    await club.south.slash(club.channel, "about")
    names = [(await club.match(channel)).players["south"].name for channel in (club.channel, away)]
    assert names == ["Renamed", "south"]
