"""A challenge is answered only where it was made, and is not kept for ever."""

import pytest

from tools.harness.playing import begin, refused, surrender
from tools.harness.simulator import buttons


@pytest.mark.both_databases
async def test_a_challenge_cannot_be_accepted_from_another_channel(club):
    secret = club.guild.create_text_channel("secret")
    challenge = (await club.south.slash(secret, "challenge")).response
    carrier = (await club.north.slash(club.channel, "forget")).response
    await refused(
        club, club.forge(club.north, carrier, buttons(challenge)[0]["custom_id"]), "no longer"
    )
    assert await club.match(secret) is None


@pytest.mark.both_databases
async def test_only_the_challenger_takes_the_offer_of_a_thread(club):
    await begin(club, army="skirmish")
    offer = (await club.watcher.slash(club.channel, "challenge")).response
    forged = club.forge(club.admin, club.board(), buttons(offer)[0]["custom_id"])
    await refused(club, forged, "not your challenge")


@pytest.mark.both_databases
async def test_a_closed_challenge_is_deleted_after_ten_minutes(club):
    await begin(club, army="skirmish", pace="daily")
    assert await club.store.challenges.naming(club.south.id)
    await club.leap(601)
    assert not await club.store.challenges.naming(club.south.id)


@pytest.mark.both_databases
async def test_a_rematch_against_a_forgotten_player_is_open_to_anyone(club):
    await begin(club, army="skirmish")
    await surrender(club, club.north)
    await club.services.players.forget(club.north.id)
    challenge = (await club.south.click(club.board(), label="Rematch")).response
    await club.watcher.click(challenge, label="Accept")
    assert (await club.match()).players["north"].id == club.watcher.id
