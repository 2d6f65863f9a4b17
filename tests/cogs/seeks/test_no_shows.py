"""Players who are paired and then do not play."""

import pytest

from arena.matches.pace import DAY, MINUTE
from tests.ladders import FIGHT
from tests.seeking import (
    abroad,
    forget,
    local,
    now_reads,
    players,
    refusal,
    time_out,
    together,
    waiting,
)
from tools.harness.playing import play, surrender
from tools.harness.simulator import labels, said


async def test_if_the_opponent_never_plays_the_other_goes_first_in_the_queue(club):
    came, absent = local(club, club.south), await abroad(club, "absent")
    older, newer = await abroad(club, "older"), await abroad(club, "newer")
    await came.seek(army="skirmish")
    await older.seek(army="classic")
    await absent.seek(army="skirmish")
    await play(club, "end")
    await time_out(club)
    match = await club.match()
    assert match.game.outcome.termination == "no_show" and not match.rated
    note = club.public()[-1]
    assert "head of the queue" in note.content and club.pinged(note) == {club.south.id}
    assert labels(note) == ["Withdraw", "Play the computer"]
    assert not await waiting(club, absent.user)
    await newer.seek()
    assert await players(club) == (club.south.id, newer.user.id)
    assert now_reads(club, note).content == "This seek was taken."


async def test_one_who_accepted_a_card_in_vain_meets_whoever_has_come_since(club):
    other = club.guild.create_text_channel("other")
    card = (await club.south.slash(club.channel, "seek", army="skirmish")).response
    await club.north.click(card, label="Accept")
    await club.watcher.slash(other, "seek")
    await time_out(club)
    assert await players(club) == (club.watcher.id, club.north.id)
    void, new = club.boards()[-2:]
    assert "is closed with no result" in void.content and "**Match 2**" in new.content
    assert club.pinged(club.board(other)) == {club.watcher.id}


async def test_someone_who_keeps_not_coming_waits(club):
    absent, far = local(club, club.south), await abroad(club, "far")
    await absent.seek(army="skirmish", pace="daily")
    for _ in range(2):
        await absent.seek(army="skirmish")
        await far.seek()
        await time_out(club)
        await far.user.click(club.public(far.channel)[-1], label="Withdraw")
    assert not await waiting(club, club.south)
    await club.restart()
    assert "again in 15 min" in refusal(await absent.seek())
    card = (await club.north.slash(club.channel, "seek")).response
    assert "again in 15 min" in refusal(await club.south.click(card, label="Accept"))
    await club.leap(15 * MINUTE)
    await absent.seek()
    assert await waiting(club, club.south)
    await club.leap(7 * DAY)
    assert not await club.store.db.read("SELECT 1 FROM sanctions")


async def test_one_player_cannot_take_every_seek_and_play_none(club):
    for number in range(3):
        await (await abroad(club, f"p{number}")).seek(army="skirmish", pace="daily")
        await local(club, club.south).seek(pace="daily")
    assert "not yet moved" in refusal(await local(club, club.south).seek(pace="daily"))


async def leave(club, how):
    """The admin, who plays north, gets out of the match."""
    if how == "pass and surrender":
        for turn in range(4):
            await (club.south, club.admin)[turn % 2].slash(club.channel, "end")
    if how == "forget":
        await forget(local(club, club.admin))
    elif how == "abort":
        await club.admin.slash(club.channel, "abort")
    elif how == "draw":
        await club.admin.slash(club.channel, "draw")
        await club.south.slash(club.channel, "draw")
    else:
        await surrender(club, club.admin)


@pytest.mark.parametrize("how", ["surrender", "pass and surrender", "forget", "abort", "draw"])
async def test_leaving_before_any_real_play_is_a_no_show(club, how):
    await club.south.slash(club.channel, "seek", army="skirmish")
    for _ in range(2):
        await club.admin.slash(club.channel, "seek")
        assert await players(club) == (club.south.id, club.admin.id)
        await leave(club, how)
        [seek] = await waiting(club, club.south)
        assert seek.returned and not await waiting(club, club.admin)
    await forget(local(club, club.admin))
    assert "again in 15 min" in refusal(await club.admin.slash(club.channel, "seek"))
    for table in ("seeks", "jobs", "sanctions", "challenges"):
        rows = await club.store.db.read(f"SELECT * FROM {table}")
        assert str(club.admin.id) not in str([tuple(row) for row in rows])


async def test_surrendering_a_contested_match_is_only_a_loss(club):
    await club.south.slash(club.channel, "seek", army="skirmish")
    await club.north.slash(club.channel, "seek")
    await play(club, FIGHT)
    await surrender(club, club.north)
    assert not await waiting(club, club.south)
    assert not await club.store.db.read("SELECT 1 FROM sanctions")


async def test_a_deleted_thread_costs_neither_player_their_seek(club):
    await club.services.servers.change(club.guild.id, threads=True)
    await club.south.slash(club.channel, "seek", army="skirmish")
    await club.admin.slash(club.channel, "seek")
    await club.delete_channel(club.channel.threads[0])
    await club.wait(4)
    assert set(await players(club, club.channel.threads[-1])) == {club.south.id, club.admin.id}


async def test_pairings_that_wait_for_a_thread_count_as_unplayed(club):
    await club.services.servers.change(club.guild.id, threads=True)
    here = local(club, club.south)
    for number in range(3):
        await (await abroad(club, f"p{number}")).seek(army="skirmish", pace="daily")
        if number < 2:
            await here.seek(pace="daily")
    await (await abroad(club, "p3")).seek(army="classic", pace="daily")
    replies = await together(club, *[lambda: here.seek(pace="daily")] * 2)
    assert sum("not yet moved" in said(reply) for reply in replies) == 1
    assert len(club.channel.threads) == 3


async def test_forget_leaves_no_job_that_would_tell_of_a_closed_seek(club):
    here = local(club, club.south)
    await here.seek()
    club.fail("/channels/*/messages", times=None)
    await club.leap(10 * MINUTE)
    naming = f"SELECT 1 FROM jobs WHERE payload LIKE '%{club.south.id}%'"
    assert await club.store.db.read(naming)
    await forget(here)
    assert not await club.store.db.read(naming)
