"""Playing in the bot's DM, where matches share the channel."""

import contextlib
import sqlite3

import pytest

from tests.elsewhere import begin_between_servers, close_dms, dm_of, dms_tried, user_of
from tools.harness.playing import begin, play, surrender
from tools.harness.simulator import DEADLINE, choose, labels, said


async def versions(club, *ids):
    return [(await club.services.matches.get(number)).version for number in ids]


async def test_the_computer_is_played_in_the_users_language_on_a_clock_across_a_restart(club):
    user, dm = user_of(club.south), dm_of(club.south)
    club.russians.add(user.id)
    await user.slash("challenge", army="skirmish", pace="classic")
    await user.slash("end")
    assert "**Ход 3**" in club.board(dm).content and DEADLINE.search(club.board(dm).content)
    await club.restart(600)
    assert "Бот был недоступен" in club.board(dm).content
    await club.wait(64)
    assert (await club.match(dm)).counters.idle["south"] == 1
    question = await user.slash("surrender")
    await user.click(question.response, label="Сдаться")
    assert (await user.slash("replay")).response.attachments
    await user.click(club.board(dm), label="Реванш")
    assert (await club.match(dm)).id == 2


async def test_every_command_offered_in_a_dm_answers_there(club):
    user = user_of(club.south)
    await user.slash("challenge", army="skirmish")
    needed = {"move": {"to": "a1"}, "face": {"direction": "N", "unit": "a1"}}
    offered = user.available_commands()
    assert {"tutorial", "army", "replay", "matches"} <= set(offered)
    assert not {"settings", "abort"} & set(offered)
    for name in (name for name in offered if not name.startswith("ladder ")):
        assert said(await user.slash(name, **needed.get(name, {}))) not in ("", "Done."), name


async def test_nobody_else_can_be_challenged_in_a_dm(club):
    reply = await user_of(club.south).slash("challenge", opponent=user_of(club.north))
    assert "Only you and I" in said(reply)


async def test_closed_dms_do_not_stop_a_live_match_there(club):
    user, dm = user_of(club.south), dm_of(club.south)
    close_dms(club, club.south)
    await user.slash("challenge", army="skirmish")
    await user.slash("end")
    assert "**Turn 3**" in club.board(dm).content
    assert dms_tried(club, club.south) == 0


@pytest.mark.both_databases
async def test_matches_lists_mine_wherever_they_are_and_those_that_wait_first(club):
    user, dm = user_of(club.south), dm_of(club.south)
    assert "playing no match" in said(await user.slash("matches"))
    await begin(club, army="skirmish")
    await play(club, "end")
    await user.slash("challenge", army="skirmish")
    await begin(club, club.guild.create_text_channel("other"), south=club.watcher)
    heading, first, second = said(await user.slash("matches")).split("\n")
    assert "2 matches" in heading
    assert "Your turn" in first and first.endswith(f"/@me/{dm.id}/{club.board(dm).id}")
    assert second.endswith(f"/{club.guild.id}/{club.channel.id}/{club.board().id}")
    await surrender(club, club.north)
    assert "1" in [choice["value"] for choice in await user.autocomplete("replay", "match", "")]


async def test_a_typed_command_never_plays_in_a_match_that_was_not_meant(club):
    user, dm = user_of(club.south), dm_of(club.south)
    await user.slash("challenge", army="skirmish", pace="classic")
    await user.slash("challenge", army="skirmish")
    await user.slash("move", unit="f4", to="e4")
    assert await versions(club, 1, 2) == [0, 1], "the match just begun is the one meant"

    await club.wait(64)
    before = await versions(club, 1, 2)
    assert "cannot be sure" in said(await user.slash("end")), "the other's board has come since"
    assert await versions(club, 1, 2) == before

    await choose(user, (await user.slash("board")).response, "match", "Match 2")
    await user.slash("face", direction="E")
    assert await versions(club, 1) == before[:1] and await versions(club, 2) > before[1:]

    question = await choose(user, (await user.slash("surrender")).response, "match", "Match 1")
    await user.click(question.response, label="Surrender")
    assert "Rematch" in labels(club.board(dm))
    assert [each.id for each in await club.services.boards.running_in(dm.id)] == [2]


async def test_forgetting_a_player_erases_the_id_of_their_dm(club):
    user, dm = user_of(club.south), dm_of(club.south)
    far = await begin_between_servers(club)
    await club.delete_channel(club.channel)
    await club.wait(2)
    await user.slash("challenge", army="skirmish")
    assert len(await club.services.boards.running_in(dm.id)) == 2
    question = (await user.slash("forget")).response
    await user.click(question, label=labels(question)[0])
    await club.wait(2)
    assert "сдаётся" in club.board(far.channel).content
    assert not (await club.services.matches.get(2)).running
    await club.leap(600)
    with contextlib.closing(sqlite3.connect(club.database)) as database:
        assert [line for line in database.iterdump() if str(dm.id) in line] == []
