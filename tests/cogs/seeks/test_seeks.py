"""Making, taking and losing a seek."""

import json

import pytest

from arena.matches.model import NO_SERVER
from arena.matches.pace import DAY, MINUTE
from tests.ladders import FIGHT
from tests.seeking import (
    abroad,
    allow_only,
    as_seen_by,
    forget,
    local,
    now_reads,
    panel,
    players,
    refusal,
    waiting,
)
from tools.harness.playing import begin, play, refused, roster_with, surrender
from tools.harness.simulator import DEADLINE, labels, said

STORED = "SELECT 1 FROM seeks UNION ALL SELECT 1 FROM jobs WHERE kind LIKE '%seek%'"


async def test_a_server_seek_is_a_card_that_anyone_else_can_accept_once(club):
    reply = await club.south.slash(club.channel, "seek", army="Skirmish", pace="relaxed")
    card = reply.response
    assert not card.ephemeral and labels(card) == ["Accept", "Withdraw"]
    assert "**south** seeks" in card.content and not club.pinged(club.public()[0])
    await refused(club, club.south.click(card, label="Accept"), "your own seek")
    await refused(club, club.north.click(card, label="Withdraw"), "Only its maker")

    with club.held() as events:
        _, again, late, withdrawn = [
            await club.north.click(card, label="Accept"),
            await club.north.click(card, label="Accept"),
            await club.watcher.click(card, label="Accept"),
            await club.south.click(card, label="Withdraw"),
        ]
    await club.emit(events[0])
    await club.emit(*events[1:])
    match = await club.match()
    assert await players(club) == (club.south.id, club.north.id) and len(club.boards()) == 1
    assert (match.terms.pace, match.terms.preset) == ("relaxed", "skirmish")
    assert match.server == club.guild.id
    assert "you are in its match" in said(again) and "you are in its match" in said(withdrawn)
    assert "could not pair you" in said(late)
    assert now_reads(club, card).content == "This seek was taken."
    assert not labels(now_reads(club, card))


async def test_seeks_that_do_not_fit_wait_and_one_that_fits_starts_the_match(club):
    far = await abroad(club, "far")
    await club.south.slash(club.channel, "seek", pace="daily")
    await club.north.slash(club.channel, "seek", scope="everywhere", army="classic")
    await far.slash("seek")
    await club.watcher.slash(club.channel, "seek")
    assert await club.match() is None
    await club.admin.slash(club.channel, "seek")
    match = await club.match()
    assert await players(club) == (club.watcher.id, club.admin.id)
    assert (match.terms.pace, match.terms.preset) == ("classic", "standard")
    assert all([await waiting(club, user) for user in (club.south, club.north, far.user)])


async def test_the_nearest_in_rating_is_chosen(club):
    await begin(club, army="skirmish")
    await play(club, FIGHT)
    await surrender(club, club.north)
    await club.south.slash(club.channel, "seek", army="classic")
    await club.watcher.slash(club.channel, "seek", army="skirmish")
    await club.admin.slash(club.channel, "seek")
    assert await players(club) == (club.watcher.id, club.admin.id)


@pytest.mark.both_databases
async def test_seeks_that_arrive_together_are_each_paired_once(club):
    visitors = [await abroad(club, f"p{number}") for number in range(5)]
    with club.held() as events:
        for visitor in visitors:
            await visitor.seek(army="skirmish")
    await club.emit(*events, events[0])
    pairs = {await players(club, visitor.channel) for visitor in visitors} - {None}
    left = [visitor.user.id for visitor in visitors if await waiting(club, visitor.user)]
    assert len(pairs) == 2
    assert sorted([*left, *sum(pairs, ())]) == [visitor.user.id for visitor in visitors]
    assert sorted(len(club.boards(visitor.channel)) for visitor in visitors) == [0, 1, 1, 1, 1]


@pytest.mark.parametrize("order", [1, -1])
async def test_a_withdrawal_at_the_moment_of_pairing_is_one_or_the_other(club, order):
    far = await abroad(club, "far")
    waits = panel(await far.seek(army="skirmish"))
    with club.held() as events:
        withdrawal = await far.user.click(waits, label="Withdraw")
        await local(club, club.south).seek()
    await club.emit(*events[::order])
    paired = await players(club) is not None
    assert ("you are in its match" if paired else "was withdrawn") in said(withdrawal)
    assert bool(await waiting(club, club.south)) != paired
    assert not await waiting(club, far.user)


async def test_a_new_seek_replaces_one_of_its_kind_and_keeps_its_place(club):
    first = await club.south.slash(club.channel, "seek")
    [before] = await waiting(club, club.south)
    await club.south.slash(club.channel, "seek", pace="daily")
    await club.wait(2)
    reply = await club.south.slash(club.channel, "seek", army="skirmish")
    await club.wait(2)
    daily, live = await waiting(club, club.south)
    assert await club.match() is None and daily.daily
    assert (live.army, live.since) == ("skirmish", before.since) and live.expires > before.expires
    assert now_reads(club, first.response).content.startswith("This card is closed.")
    await club.south.click(panel(reply), label="Withdraw the other seek")
    await club.south.click(reply.response, label="Withdraw")
    assert not await waiting(club, club.south)
    assert not [message for message in club.public() if labels(message)]


async def test_a_live_seek_lapses_in_minutes_and_a_daily_one_outlasts_restarts_for_days(club):
    far = await abroad(club, "far")
    live = await club.south.slash(club.channel, "seek")
    await far.seek(pace="daily")
    assert int(DEADLINE.search(said(live))[1]) == pytest.approx(club.now() + 10 * MINUTE, abs=5)
    await club.leap(10 * MINUTE)
    assert "has lapsed" in now_reads(club, live.response).content
    await club.restart()
    await club.leap(2 * DAY)
    assert await waiting(club, far.user) and not club.public(far.channel)
    await club.leap(DAY)
    [note] = club.public(far.channel)
    assert "your seek has lapsed" in note.content and club.pinged(note) == {far.user.id}
    assert not await club.store.db.read(STORED)


async def test_playing_the_computer_keeps_a_seek_and_its_place(club):
    far, here = await abroad(club, "far"), local(club, club.south)
    await club.south.click(panel(await here.seek(army="skirmish")), label="Play the computer")
    await club.leap(8 * MINUTE)
    await club.south.slash(club.channel, "end")
    await club.leap(3 * MINUTE)
    assert await waiting(club, club.south)
    await far.seek()
    assert await players(club, far.channel) == (club.south.id, far.user.id)
    assert "**far**" in club.board().content
    assert len(await club.services.private.running(club.south.id)) == 1


async def test_a_computer_match_left_alone_keeps_no_seek_alive(club):
    reply = await club.south.slash(club.channel, "seek")
    await club.south.click(panel(reply), label="Play the computer")
    await club.south.slash(club.channel, "end")
    await club.leap(10 * MINUTE)
    assert not await waiting(club, club.south)


async def test_someone_who_has_begun_a_live_match_is_not_pulled_into_another(club):
    far = await abroad(club, "far")
    await local(club, club.south).seek()
    await club.wait(1)
    await begin(club, army="skirmish")
    await far.seek()
    assert await club.match(far.channel) is None and not await waiting(club, club.south)


async def test_two_channels_of_one_server_each_show_the_match_to_their_own_player(club):
    hidden = club.guild.create_text_channel("staff")
    await club.south.slash(hidden, "seek", army="skirmish")
    await club.north.slash(club.channel, "seek")
    assert (await club.match()).server == club.guild.id
    assert club.pinged(club.board(hidden)) == {club.south.id}
    assert not club.pinged(club.board()) and str(hidden.id) not in club.board().content


async def test_a_server_that_wants_threads_gets_one_and_one_that_does_not_gets_none(club):
    far = await abroad(club, "far")
    await club.services.servers.change(club.guild.id, threads=True)
    await far.seek(army="skirmish")
    reply = await local(club, club.south).seek()
    match = await club.match(far.channel)
    thread = match.home_of("north")
    assert thread.place.parent == club.channel.id and thread.message and not club.boards()
    assert f"<#{thread.place.channel}>" in refusal(reply) and match.server == NO_SERVER
    assert len(club.requests("POST", "/threads")) == 1

    club.fail("/channels/*/threads", code=50013, status=403)
    card = await club.north.slash(club.channel, "seek", army="skirmish")
    await club.watcher.click(card.response, label="Accept")
    assert await players(club) == (club.north.id, club.watcher.id) and club.boards()


async def test_bad_options_and_wrong_places_are_refused_and_store_nothing(club):
    here, other = local(club, club.south), club.guild.create_text_channel("other")
    await refused(club, here.seek(army="nonsense"), "same preset", "`/challenge`")
    await club.services.servers.change(club.guild.id, seeks_everywhere=False)
    await refused(club, here.seek(), "turned off")
    club.deny(attach_files=True)
    await refused(club, here.slash("seek"), "Attach Files")
    club.deny()
    await club.services.servers.change(club.guild.id, channels=(other.id,))
    await refused(club, here.slash("seek"), f"<#{other.id}>")
    assert not await waiting(club, club.south)


@pytest.mark.parametrize("change", [{"seeks_everywhere": False}, {"channels": (1,)}])
async def test_a_seek_that_its_server_has_since_forbidden_is_never_paired(club, change):
    far = await abroad(club, "far")
    await far.seek()
    await club.services.servers.change(far.guild.id, **change)
    await local(club, club.south).seek()
    await club.wait(2)
    assert await club.match() is None and await waiting(club, club.south)
    [note] = club.public(far.channel)
    assert "no longer allow" in note.content and not await waiting(club, far.user)


async def test_a_seek_goes_with_its_channel_its_server_or_its_maker(club):
    far, gone = await abroad(club, "far"), await abroad(club, "gone")
    await far.seek(army="classic")
    await gone.seek(army="skirmish")
    card = (await club.south.slash(club.channel, "seek")).response
    await club.delete_channel(far.channel)
    club.env.backend.remove_guild(gone.guild.id)
    await club.env.settle()
    await forget(local(club, club.south))
    await club.wait(2)
    assert now_reads(club, card).content == "This seek is no longer open."
    assert not await club.store.db.read(STORED)


async def test_a_seek_outlives_its_card_and_a_card_that_failed_is_posted_later(club):
    club.fail("/interactions/*/callback", code=10062, status=404)
    club.fail("/channels/*/messages", status=500, times=5)
    await club.south.slash(club.channel, "seek", army="skirmish")
    club.mend()
    await club.wait(30)
    [card] = club.public()
    club.env.backend.delete_message(club.channel.id, card.id)
    await club.north.slash(club.channel, "seek")
    await club.wait(2)
    assert await players(club) == (club.south.id, club.north.id)
    assert len(club.requests("PATCH", str(card.id))) == 1


async def test_a_roster_edit_closes_the_seeks_of_a_preset_that_it_removes(club, tmp_path):
    card = (await club.south.slash(club.channel, "seek", army="standard")).response
    await club.watcher.slash(club.channel, "seek", army="skirmish", pace="daily")
    club.settings |= roster_with(tmp_path)
    roster = json.loads((tmp_path / "roster.json").read_text())
    del roster["armies"]["standard"]
    (tmp_path / "roster.json").write_text(json.dumps(roster))
    await club.restart()
    assert "could not pair you" in refusal(await club.north.click(card, label="Accept"))
    await club.wait(2)
    assert "no longer a preset" in now_reads(club, card).content
    await club.south.slash(club.channel, "seek")
    await club.north.slash(club.channel, "seek")
    assert (await club.match()).terms.preset == "classic"


async def test_of_two_daily_seeks_the_opponent_whom_i_am_not_playing_is_chosen(club):
    await begin(club, army="skirmish", pace="daily")
    other = club.guild.create_text_channel("other")
    await club.north.slash(other, "seek", pace="daily", army="skirmish")
    await club.watcher.slash(other, "seek", pace="daily", army="classic")
    await club.south.slash(other, "seek", pace="daily")
    assert await players(club, other) == (club.watcher.id, club.south.id)


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        ("lapse", "has lapsed"),
        ("accept", "was taken"),
        ("replace", "was withdrawn"),
        ("challenge", "begun another match"),
        ("settings", "no longer allow"),
    ],
)
async def test_a_seeks_card_and_panel_are_closed_with_it(club, ending, words):
    reply = await club.south.slash(club.channel, "seek")
    if ending == "accept":
        await club.north.click(reply.response, label="Accept")
    elif ending == "replace":
        await club.south.slash(club.channel, "seek")
    elif ending == "challenge":
        await begin(club, army="skirmish")
    elif ending == "settings":
        await allow_only(club, club.guild.create_text_channel("other"))
    await club.leap(10 * MINUTE if ending == "lapse" else 0)
    for message in (reply.response, panel(reply)):
        seen = as_seen_by(club, club.south, message)
        public = ending == "replace" and not message.flags.ephemeral
        assert ("card is closed" if public else words) in seen.content and not labels(seen)


async def test_a_daily_seek_outlasts_a_live_match_and_a_live_one_a_daily_match(club):
    await club.south.slash(club.channel, "seek", pace="daily", scope="everywhere")
    await club.watcher.slash(club.channel, "seek")
    await begin(club, army="skirmish")
    await begin(club, club.guild.create_text_channel("other"), south=club.watcher, pace="daily")
    assert await waiting(club, club.south) and await waiting(club, club.watcher)
    await refused(club, club.south.slash(club.channel, "seek"), "already in a live match")
