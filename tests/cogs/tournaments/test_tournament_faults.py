"""Unreliable people, a Discord that refuses, and a bot that restarts. No round may stall."""

import asyncio
import itertools
from unittest import mock

import pytest
from msgspec.structs import replace

from arena.matches.model import Player
from arena.store.refusals import StoreFailed
from arena.tournaments.director import Director
from arena.tournaments.service import TournamentService
from arena.tournaments.store import TournamentStore
from tools.harness.playing import surrender
from tools.harness.simulator import menus, said
from tools.harness.tournaments import Cup, strike

FOUR = ["ann", "bob", "cy", "di"]


async def column(cup, name):
    return {player: row[name] for player, row in (await cup.table()).items()}


async def test_the_absent_forfeit_and_are_paired_again_only_if_they_rejoin(club):
    cup = await Cup.start(club, FOUR, rounds=3)
    (one, ann, cy), _ = await cup.games()
    for _ in range(2):
        await ann.slash(one, "end")
        await club.leap(121)
        await club.wait(2)
    await cup.organise("pause")
    await club.leap(121)
    await club.wait(2)
    assert await column(cup, "Points") == {"ann": "1", "bob": "0", "cy": "0", "di": "0"}
    assert list((await column(cup, "Status")).values()) == ["playing", *["absent"] * 3]
    [told] = cup.announced(f"<@{cy.id}> missed the match", one)
    assert "press **Join**" in told.content and cy.id in club.pinged(told)
    await cup.press(cy, "Join")
    cup.players.append(late := club.member("late"))
    assert "next round" in said(await cup.press(late, "Join"))
    await cup.organise("resume")
    await cup.next_round()
    paired = {name for name, game in (await column(cup, "Round 2")).items() if game}
    assert paired == {"ann", "cy", "late"}


async def test_leaving_forgetting_and_quitting_the_server(club):
    cup = await Cup.create(club, [*FOUR, "ed", "flo"])
    ann, bob, cy, di, ed, flo = cup.players
    club.guild.remove_member(flo)
    await cup.press(club.admin, "Start")
    assert cup.announced("**flo** has left the server") and len(club.channel.threads) == 2
    question = await cup.press(di, "Leave")
    assert len(await cup.games()) == 2
    await di.click(question.response, label="Forfeit the match")
    await ed.click((await ed.slash(club.channel, "forget")).response, label="Erase my data")
    await cup.next_round()
    assert await column(cup, "Round 1") == {
        "ann": "win (by forfeit): di",
        "bob": "win (by forfeit): a former player",
        "cy": "win (by forfeit): flo",
        "di": "loss (by forfeit): ann",
        "a former player": "loss (by forfeit): bob",
        "flo": "loss (by forfeit): cy",
    }
    assert [seats for _, *seats in await cup.games()] in ([[bob, ann]], [[ann, bob]])
    rows = await club.store.db.read("SELECT user_id, body FROM entrants")
    dump = "\n".join(f"{row['user_id']} {row['body']}" for row in rows)
    assert str(cy.id) in dump and str(ed.id) not in dump and '"ed"' not in dump


async def test_leave_pressed_by_mistake_in_the_last_round_loses_nothing(club):
    cup = await Cup.start(club, FOUR[:2])
    question = await cup.press(ann := cup.players[0], "Leave")
    await club.wait(4)
    assert "your match goes on" in said(await cup.press(ann, "Join"))
    assert "Nothing was" in said(await ann.click(question.response, label="Forfeit the match"))
    assert len(await cup.games()) == 1


@pytest.mark.parametrize("heard", [True, False])
async def test_a_match_whose_thread_is_deleted_goes_on_in_the_channel(club, heard):
    cup = await Cup.start(club, FOUR[:2])
    [(thread, south, north)] = await cup.games()
    await strike(south, thread)
    before = await club.match(thread)
    await club.wait(10)
    if heard:
        await club.delete_channel(thread)
    else:
        # The bot finds out only when the next board cannot be posted.
        club.fail(f"/channels/{thread.id}/messages", code=10003, status=404)
        await club.leap(before.deadline - club.now())
    await club.wait(4)
    [(place, *_)] = await cup.games()
    after = await club.match()
    assert place.id == club.channel.id and cup.announced("so it goes on here")
    assert (after.id, after.game.number) == (before.id, 2 if heard else 3)
    assert not heard or (after.game, after.deadline) == (before.game, before.deadline)
    await surrender(club, north, place)
    assert await column(cup, "Points") == {"ann": "1", "bob": "0"}


async def test_a_deleted_threads_clock_still_runs_out(club):
    cup = await Cup.start(club, FOUR[:2])
    [(thread, *_)] = await cup.games()
    deadline = (await club.match(thread)).deadline
    await club.wait(20)
    await club.delete_channel(thread)
    await club.wait(2)
    await club.leap(deadline - club.now())
    assert (await club.match()).game.number == 2


async def test_a_lost_match_is_started_again_once_and_then_drawn(club):
    cup = await Cup.start(club, FOUR[:2])
    [(thread, *seats)] = await cup.games()
    await club.admin.slash(thread, "abort")
    await club.wait(2)
    [(again, *same)] = await cup.games()
    assert same == seats and cup.announced("started again only once", again)
    for player in seats:
        await player.slash(again, "end")
    await club.admin.slash(again, "abort")
    await club.wait(2)
    assert await column(cup, "Points") == {"ann": "0.5", "bob": "0.5"}
    assert cup.announced("so it is scored") and cup.announced("share first place")


@pytest.mark.parametrize("format", ["knockout", "arena"])
async def test_a_moderator_cannot_abort_their_own_match(club, format):
    cup = await Cup.create(club, ["ann"], format=format)
    cup.players.append(club.admin)
    await cup.press(club.admin, "Join")
    await cup.press(club.admin, "Start")
    await club.wait(2)
    [(thread, *_)] = await cup.games()
    assert "your own tournament match" in said(await club.admin.slash(thread, "abort"))
    assert (await club.match(thread)).running


async def test_a_damaged_match_is_found_and_replaced(club):
    cup = await Cup.start(club, FOUR[:2], pace="daily")
    [(thread, south, _)] = await cup.games()
    await club.store.db.write("UPDATE matches SET state = 'nonsense'")
    await south.slash(thread, "end")
    await club.leap(600)
    [(again, *_)] = await cup.games()
    assert again.id != thread.id and (await club.match(again)).running


async def test_with_threads_capped_the_matches_share_the_channel(club):
    club.fail("/channels/*/threads", code=160006, status=400, times=2)
    cup = await Cup.start(club, FOUR)
    assert [place.id for place, *_ in await cup.games()] == [club.channel.id] * 2
    await cup.play_out()
    assert len(club.channel.threads) == 2 and cup.announced(f"<@{cup.players[0].id}> wins")


async def test_in_a_shared_channel_abort_asks_which_match(club):
    club.fail("/channels/*/threads", code=160006, status=400, times=2)
    await Cup.start(club, FOUR)
    question = (await club.admin.slash(club.channel, "abort")).response
    [menu] = menus(question)
    await club.admin.select(question, [menu["options"][1]["value"]], custom_id=menu["custom_id"])
    first, second = [await club.services.matches.get(number) for number in (1, 2)]
    assert first.running and second.game.outcome.termination == "aborted"


async def test_a_deleted_message_is_posted_again_and_a_deleted_channel_cancels(club):
    cup = await Cup.start(club, FOUR)
    await club.wait(4)
    with club.env.time_context():
        await (await cup.message()).delete()
    await cup.organise("pause")
    assert "Paused" in (await cup.message()).content
    await club.delete_channel(club.channel)
    await club.wait(2)
    assert (await cup.stored()).state == "cancelled"
    assert not await club.services.matches.running_on(club.guild.id)
    other = club.guild.create_text_channel("other")
    assert "**Cup**" in said(await club.admin.slash(other, "tournament export"))
    assert "no such" in said(await club.south.slash(other, "tournament export"))
    await club.services[TournamentService].erase(club.guild.id)
    assert not await club.store.db.read("SELECT 1 FROM entrants UNION SELECT 1 FROM pairings")


async def test_a_refused_picture_goes_as_text_and_a_missing_preset_has_a_stand_in(club):
    cup = await Cup.create(club, FOUR[:2])
    with club.env.time_context():
        await club.services[TournamentService].update(cup.id, lambda t: replace(t, preset="gone"))
    await cup.press(club.admin, "Start")
    await club.wait(6)
    [(thread, south, north)] = await cup.games()
    assert cup.announced(f"<@{south.id}> plays **Standard**", thread)
    await south.slash(thread, "end")
    await surrender(club, north, thread)
    club.fail(f"/channels/{club.channel.id}/messages", code=400001, status=400)
    await club.wait(2)
    [podium] = cup.announced("wins **Cup**")
    assert not podium.attachments and "1. ann" in podium.content


async def test_too_few_at_the_set_time_leaves_it_open(club):
    cup = await Cup.create(club, ["ann"], starts="1h")
    await club.leap(3600)
    assert cup.announced("did not start") and "<t:" not in (await cup.message()).content


async def test_two_starts_a_failed_write_and_a_restart_make_each_match_once(club):
    cup = await Cup.create(club, FOUR)
    with club.held() as presses:
        replies = [await cup.press(club.admin, "Start") for _ in range(2)]
    with mock.patch.object(club.services[Director], "start_match", side_effect=StoreFailed("full")):
        await club.emit(*presses)
    assert sorted("already started" in said(reply) for reply in replies) == [False, True]
    assert len(club.channel.threads) == 1
    await club.restart(downtime=5)
    await club.wait(4)
    assert len(club.channel.threads) == len(await cup.games()) == 2
    await cup.play_round()
    await club.restart()
    await cup.next_round()
    assert len(await club.services.matches.running_on(club.guild.id)) == 2
    assert len(cup.announced("is paired")) == 2


async def test_a_result_that_the_table_cannot_take_does_not_end_the_match(club):
    cup = await Cup.start(club, FOUR[:2])
    [(thread, south, _)] = await cup.games()
    with mock.patch.object(TournamentStore, "save", side_effect=StoreFailed("full")):
        await surrender(club, south, thread)
    assert (await club.match(thread)).running and (await cup.stored()).undecided


async def test_a_large_round_starts_within_the_rate_limit(club):
    players = 26
    cup = await Cup.create(club, [])
    cup.players = [club.member(f"p{number}") for number in range(players)]
    for player in cup.players:
        with club.env.time_context():
            await club.services[TournamentService].join(
                await cup.stored(), Player(player.id, player.name)
            )
    counts = [len(club.env.http_requests)]
    await cup.press(club.admin, "Start")
    counts.append(len(club.env.http_requests))
    while any(each.waiting for each in (await cup.stored()).undecided):
        await club.wait(2)
        counts.append(len(club.env.http_requests))
    assert max(after - before for before, after in itertools.pairwise(counts)) < 45
    assert len(counts) - 1 == -(-players // 12)
    for thread, *_ in await cup.games():
        match = await club.match(thread)
        assert match.deadline == match.destinations[0].shown_at + match.clock_length


@pytest.mark.both_databases
async def test_a_change_made_while_the_message_is_being_noted_is_still_shown(club):
    cup = await Cup.create(club, ["ann", "bob"])
    service, stored = club.services[TournamentService], club.store.tournaments
    # The first change is being shown, so the second counts on that job to see it.
    first = await service.update(cup.id, lambda t: replace(t, name="First"))
    save, noting = stored.save, []

    async def save_slowly(old, new):
        noting.append(asyncio.create_task(service.mark_shown(first.tournament, old.message)))
        await asyncio.wait(noting, timeout=0.3)
        await save(old, new)

    with mock.patch.object(TournamentStore, "save", side_effect=save_slowly):
        second = await service.update(cup.id, lambda t: replace(t, name="Second"))
    assert not second.jobs and not await noting[0]


async def test_a_tournament_stored_by_0_2_goes_on(club):
    cup = await Cup.start(club, FOUR)
    await cup.play_round()
    for value in ("true", "false"):
        sql = "UPDATE entrants SET body = replace(body, :field, '')"
        await club.store.db.write(sql, field=f',"played":{value}')
    assert not await club.store.db.read("SELECT 1 FROM entrants WHERE body LIKE :f", f="%played%")
    await club.restart()
    await cup.play_out()
    assert await cup.titles(cup.players[0]) == ["Cup"]
