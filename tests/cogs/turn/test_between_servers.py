"""A match between two servers, when one of its places is lost."""

import random

import discord
import pytest

from arena.ladder.service import LadderService
from arena.matches.pace import HOUR
from engine import Outcome
from tests.elsewhere import (
    begin_between_servers,
    close_dms,
    dm_of,
    dms_tried,
    through_user_installs,
    user_of,
)
from tools.harness.playing import command, eager_action, surrender, word
from tools.harness.simulator import DEADLINE, choose, labels, said


class InDm:
    """A member who types in their DM, whatever channel they are asked to."""

    def __init__(self, member):
        self._user = user_of(member)

    def slash(self, channel, name, **options):
        return self._user.slash(name, **options)


@pytest.mark.both_databases
async def test_a_whole_match_in_two_languages_outlives_a_restart_and_a_deleted_channel(club):
    far, chance = await begin_between_servers(club), random.Random(0)
    seats = {"south": (club.south, club.channel), "north": (far.player, far.channel)}
    while (match := await club.match()).running:
        player, channel = seats[match.game.turn]
        await command(club, player, word(eager_action(match.game, chance)), channel)
        if match.version == 6:
            await club.restart(300)
            await club.wait(2)
            assert "Бот был недоступен" in club.board(far.channel).content
        if match.version == 12:
            assert not any(club.south.id in m.raw_mentions for m in club.public(far.channel))
            await club.delete_channel(far.channel)
            await club.wait(2)
            seats["north"] = InDm(club.north), dm_of(club.north)
        assert all(len(club.boards(channel)) <= 3 for _, channel in seats.values())
    assert match.game.outcome.termination == "deaths"
    assert "wins" in club.board().content and "Побеждает" in club.board(dm_of(club.north)).content
    assert not any(club.north.id in message.raw_mentions for message in club.public())
    assert len((await club.services[LadderService].aftermath(match)).ratings) == 2


async def lose_channel(club, far, how):
    if how == "deleted":
        await club.delete_channel(far.channel)
    elif how == "removed":
        club.env.backend.remove_guild(far.guild.id)
    else:
        club.deny(far.channel, send_messages=True)
    await club.south.slash(club.channel, "end")
    await club.leap(60)
    await club.wait(2)


@pytest.mark.parametrize("how", ["deleted", "removed", "barred"])
async def test_a_player_who_loses_their_channel_goes_on_in_their_dm(club, how):
    far = await begin_between_servers(club)
    assert "продолжите эту партию в личных сообщениях" in club.public(far.channel)[0].content
    await lose_channel(club, far, how)
    dm = dm_of(club.north)
    assert "она продолжается здесь" in club.public(dm)[0].content, "in the language that it had"
    assert club.pinged(club.board(dm)) == {club.north.id}
    assert (await club.match()).deadline >= club.now() + 55, "the clock waited for the board"
    await user_of(club.north).slash("move", unit="f8", to="e8", face="S")
    assert club.pinged(club.board()) == {club.south.id} and "f8 → e8" in club.board().content
    await user_of(club.north).click(
        (await user_of(club.north).slash("surrender")).response, label="Surrender"
    )
    assert (await club.match()).game.outcome == Outcome("south", "surrender")


async def test_deleting_a_channel_and_closing_dms_is_no_way_out_of_a_defeat(club):
    far = await begin_between_servers(club)
    close_dms(club, club.north)
    await lose_channel(club, far, "deleted")
    assert sum("cannot reach" in message.content for message in club.public()) == 1
    await club.leap(HOUR - 200)
    assert (await club.match()).counters.idle_total == {}, (
        "no clock runs for a board that was never shown"
    )
    await club.leap(200)
    assert (await club.match()).game.outcome == Outcome("south", "forfeit")
    assert "forfeits" in club.board().content and not DEADLINE.search(club.board().content)
    assert dms_tried(club, club.north) == 2, "the board, and the result"


@pytest.mark.parametrize("asked_by", ["board", "matches", "dm"])
async def test_with_closed_dms_the_match_goes_on_where_it_is_next_asked_for(club, asked_by):
    far = await begin_between_servers(club)
    close_dms(club, club.north)
    await lose_channel(club, far, "deleted")
    channel = far.guild.create_text_channel("new")
    if asked_by == "board":
        await far.player.slash(channel, "board")
    elif asked_by == "matches":
        listed = (await far.player.slash(channel, "matches")).response
        assert "cannot post your boards" in listed.content
        await choose(far.player, listed, "Continue")
        assert "has a place again" in said(await choose(far.player, listed, "Continue"))
    else:
        channel = dm_of(club.north)
        await user_of(club.north).slash("help")
    assert club.pinged(club.board(channel)) == {club.north.id}
    await club.wait(63)
    assert (await club.match()).counters.idle["north"] == 1, "and its clock runs again"


async def test_a_stranded_player_who_is_forgotten_surrenders(club):
    far = await begin_between_servers(club)
    club.fail("/users/@me/channels", 50007, 403, times=None)
    await lose_channel(club, far, "deleted")
    with club.env.time_context():
        await club.services.players.forget(club.north.id)
    assert (await club.match()).game.outcome == Outcome("south", "surrender")


async def test_if_neither_side_can_be_reached_nobody_loses(club):
    far = await begin_between_servers(club)
    for member, channel in ((club.south, club.channel), (club.north, far.channel)):
        close_dms(club, member)
        await club.delete_channel(channel)
    await club.wait(2)
    await club.leap(62)
    await club.leap(HOUR)
    assert (await club.services.matches.get(1)).game.outcome == Outcome(None, "unreachable")


async def test_a_moderator_sends_the_match_away_but_cannot_void_it(club):
    far = await begin_between_servers(club)
    role = far.guild.create_role("mod", permissions=discord.Permissions(manage_messages=True))
    moderator = far.guild.add_member(club.env.create_user("friend"), roles=[role])
    assert "not this server's to close" in said(await moderator.slash(far.channel, "abort"))
    await club.wait(2)
    assert (await club.match()).running and club.boards(dm_of(club.north))
    assert not await club.services.matches.is_busy(far.channel.id)


async def test_a_rematch_is_offered_once_in_the_others_place_and_played_in_both(club):
    far = await begin_between_servers(club)
    await surrender(club, club.south)
    result, far_result = club.board(), club.board(far.channel)
    assert (await club.south.click(result, label="Rematch")).ephemeral
    invitation = club.public(far.channel)[-1]
    assert invitation.raw_mentions == [club.north.id] and "Принять" in labels(invitation)
    await far.player.click(invitation, label="Отклонить")
    assert "only once" in said(await club.south.click(result, label="Rematch"))

    await far.player.click(far_result, label="Реванш")
    await club.south.click(club.public()[-1], label="Accept")
    match = await club.match()
    assert (match.id, match.server) == (2, 0)
    assert [player.handle for player in match.players.values()] == ["", ""]
    assert "Партия 2" in club.board(far.channel).content and "Match 2" in club.board().content


async def test_no_rematch_reaches_a_player_who_avoids_its_sender(club):
    far = await begin_between_servers(club, no_show="void")
    await surrender(club, club.south)
    await far.player.click(club.board(far.channel), label="Избегать этого соперника")
    posted = len(club.public(far.channel))
    assert "asked for a rematch" in said(await club.south.click(club.board(), label="Rematch"))
    assert len(club.public(far.channel)) == posted


async def test_a_match_asked_for_where_the_bot_can_only_reply_goes_to_an_open_dm(club):
    far = await begin_between_servers(club)
    close_dms(club, club.north)
    await lose_channel(club, far, "deleted")
    through_user_installs(club)
    chat = far.guild.create_text_channel("chat")
    assert "did not let me send you a DM" in said(await far.player.slash(chat, "board"))
    club.mend()
    assert f"/@me/{dm_of(club.north).id}" in said(await far.player.slash(chat, "board"))
    assert club.pinged(club.board(dm_of(club.north))) == {club.north.id}
    assert not club.public(chat)


@pytest.mark.parametrize("how", ["deleted", "barred", "abort"])
async def test_a_server_cannot_end_a_global_match_that_both_play_in_its_channel(club, how):
    for player in (club.south, club.admin):
        await player.slash(club.channel, "seek", army="skirmish", scope="everywhere")
    await club.wait(2)
    assert (await club.match()).destinations[0].side is None
    players = {club.south.id: club.south, club.admin.id: club.admin}
    for _ in range(2):
        await players[(await club.match()).mover.id].slash(club.channel, "end")
    if how == "deleted":
        await club.delete_channel(club.channel)
    elif how == "barred":
        club.deny(club.channel, send_messages=True)
        await club.leap(200)
        await club.wait(2)
        await club.leap(122)
    else:
        assert "not this server's to close" in said(await club.admin.slash(club.channel, "abort"))
    await club.wait(2)
    turn = (await club.services.matches.get(1)).game.number
    for _ in range(2):
        mover = players[(await club.services.matches.get(1)).mover.id]
        assert club.pinged(club.board(dm_of(mover))) == {mover.id}
        await user_of(mover).slash("end")
        await club.wait(2)
    match = await club.services.matches.get(1)
    assert match.running and match.game.number == turn + 2
