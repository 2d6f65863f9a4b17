"""Weekly events, the pings before a start, the expected end, and the featured board."""

import re
from datetime import datetime
from unittest import mock
from zoneinfo import ZoneInfo

import discord
import pytest

from arena.matches.pace import DAY, HOUR, MINUTE
from arena.tournaments.jobs import Call
from arena.tournaments.service import TournamentService
from client.load import GIVEN_UP_AT
from cogs.settings.routes import Forget
from cogs.tournaments.views.calls import calls
from tools.harness.simulator import said
from tools.harness.tournaments import Cup, started, strike


async def unfinished(club):
    return await club.services[TournamentService].unfinished(club.guild.id)


async def following(club):
    [event], cup = await unfinished(club), Cup(club, [])
    cup.id = event.id
    return cup


async def reach(club, moment):
    await club.leap(moment - club.now())
    await club.wait(8)


def role_pings(club, role):
    stored = (club.env.backend.get_message(club.channel.id, each.id) for each in club.public())
    return [each.content for each in stored if role.id in each.ping_role_ids]


def featured(cup):
    return cup.announced("📺")


@pytest.mark.both_databases
async def test_a_weekly_arena_keeps_its_hour_and_calls_people_once(club):
    role = club.guild.create_role("Players", mentionable=True)
    options = {"format": "arena", "repeat": "weekly", "role": role}
    cup = await Cup.create(club, "ab", starts="27 march 20:00 Europe/Berlin", **options)
    start = (await cup.stored()).next_round_at
    text = (await cup.message()).content
    assert "Every week at 20:00 (Europe/Berlin)" in text and f"<t:{int(start + HOUR)}:t>" in text
    await reach(club, start - 16 * MINUTE)
    assert len(role_pings(club, role)) == 1
    await reach(club, start - 15 * MINUTE)
    await club.restart(30)
    [reminder] = cup.announced("⏰")
    assert club.pinged(reminder) == {each.id for each in cup.players}
    await reach(club, start)
    await cup.win(cup.players[0])
    assert len(role_pings(club, role)) == 2
    await reach(club, start + HOUR)
    second = await following(club)
    stored = await second.stored()
    local = datetime.fromtimestamp(stored.next_round_at, ZoneInfo("Europe/Berlin"))
    assert f"{local:%m-%d %H:%M}" == "04-03 20:00" and stored.next_round_at - start == 167 * HOUR
    assert "Nobody has joined" in (await second.message()).content
    assert len(role_pings(club, role)) == 3
    # Last week's table can still be read and corrected, and that opens nothing more.
    await cup.organise("result", player=cup.players[1], outcome="win")
    assert (await cup.table())["b"]["Points"] == "2" and len(await unfinished(club)) == 1


@pytest.mark.parametrize("format", ["arena", "swiss"])
async def test_three_in_a_row_with_no_players_end_the_series(club, format):
    await Cup.create(club, [], format=format, starts="in 1h", repeat="weekly")
    for week in range(6):
        cup = await following(club)
        if week == 2:
            await cup.press(club.south, "Join")
        start = (await cup.stored()).next_round_at
        await reach(club, start)
        await reach(club, start + HOUR)
    assert not await unfinished(club) and len(cup.announced("will not come back")) == 1


@pytest.mark.parametrize("format", ["arena", "knockout"])
async def test_weeks_of_downtime_make_one_event_and_no_late_pings(open_club, format):
    club = await open_club(BLIGHTWOOD_LANGUAGE="ru")
    role = club.guild.create_role("Players", mentionable=True)
    cup = await Cup.create(club, [], format=format, starts="in 1h", repeat="weekly", role=role)
    for player in (club.south, club.north):
        await cup.press(player, "Участвовать")
    start, before = (await cup.stored()).next_round_at, len(club.public())
    await club.restart(22 * DAY)
    await club.wait(10)
    assert (await (await following(club)).stored()).next_round_at == start + 28 * DAY
    assert cup.announced("я был не в сети") and not any(map(club.pinged, club.public()[before:]))
    assert ["Открыта запись" in text for text in role_pings(club, role)] == [True, True]


@pytest.mark.parametrize(
    ("label", "state", "weeks"),
    [
        ("Confirm", "cancelled", []),
        ("Cancel only this one", "cancelled", [1]),
        ("Make this the last", "open", []),
    ],
)
async def test_an_organiser_stops_a_series_or_skips_a_week(club, label, state, weeks):
    cup = await Cup.create(club, [], starts="in 1h", repeat="weekly", rounds=2)
    start = (await cup.stored()).next_round_at
    question = (await cup.organise("cancel")).response
    with club.held() as events:
        for _ in range(2):
            await club.admin.click(question, label=label)
    await club.emit(*events)
    assert (await cup.stored()).state == state
    await reach(club, start)
    service = club.services[TournamentService]
    later = [await service.get(each.id) for each in await unfinished(club) if each.id != cup.id]
    assert [(t.next_round_at, t.rounds) for t in later] == [(start + n * 7 * DAY, 2) for n in weeks]


async def test_a_role_is_pinged_only_while_its_organiser_could_ping_it(club):
    closed = club.guild.create_role("Staff")
    rights = discord.Permissions(manage_events=True, mention_everyone=True)
    host = club.member("host", roles=[club.guild.create_role("Hosts", permissions=rights)])
    backend = club.env.backend
    everyone = backend.get_guild(club.guild.id).roles[club.guild.id]
    without = everyone.permissions & ~discord.Permissions(mention_everyone=True).value
    backend.edit_role(club.guild.id, club.guild.id, {"permissions": without})
    await club.env.settle()

    async def create(user, role, name="Cup @everyone"):
        return await user.slash(
            club.channel, "tournament create", name=name, role=role, starts="in 1h"
        )

    assert "You cannot ping that role" in said(await create(club.admin, closed))
    assert "whole server" in said(await create(host, club.guild.default_role))
    club.deny(mention_everyone=True)
    assert "I cannot ping that role" in said(await create(host, closed))
    assert not club.public()
    club.deny()
    await create(host, closed)
    assert len(role_pings(club, closed)) == 1
    assert not any(each.mention_everyone for each in club.public())
    await club.leap(MINUTE)
    backend.edit_member(club.guild.id, host.id, {"role_ids": []})
    await club.leap(45 * MINUTE)
    assert len(role_pings(club, closed)) == 1
    await club.forge(host, club.public()[0], Forget().id)
    assert (await (await following(club)).stored()).organiser is None


async def test_an_early_start_is_the_roles_second_ping(club):
    role = club.guild.create_role("Players", mentionable=True)
    await Cup.start(club, "ab", starts="in 1h", role=role)
    await club.leap(46 * MINUTE)
    assert ["is starting" in text for text in role_pings(club, role)] == [False, True]


async def test_a_full_field_is_pinged_within_discords_limits(club):
    field, words = started(256), club.services.languages["ru"]
    users = {n: 10**18 + n for n in field.entrants}
    field = field.with_entrants(
        *(type(e)(n, type(e.player)(users[n]), seed=n) for n, e in field.entrants.items())
    )
    messages = calls(words, field, Call(1, "soon", 0), 10**18)
    assert [user for each in messages for user in each.ping] == list(users.values())
    assert all(len(each.text) < 2000 and len(each.ping) <= 100 for each in messages)


async def test_the_expected_end_and_the_tie_breaks_follow_the_rounds(club):
    async def end():
        return int(re.search(r"end at about <t:(\d+):f>", (await cup.message()).content)[1])

    async def shown():
        message, row = await cup.message(), (await cup.table())["a"]
        return {
            "BH" in message.content,
            "BH" in message.attachments[0].description,
            "Buchholz" in row,
        }

    untimed = await Cup.create(club, [], name="Other", format="knockout", army="quick")
    assert "it should last about 20 min" in said(untimed.reply)
    cup = await Cup.create(club, "ab", starts="in 1h", format="round-robin", name="All")
    for_two = await end()
    await cup.press(club.south, "Join")
    assert await end() > for_two > club.now() + HOUR
    cup = await Cup.start(club, "abcd", rounds=3)
    first = await end()
    await cup.play_round()
    await cup.next_round()
    assert await shown() == {False} and club.now() < await end() < first
    await cup.play_round()
    await club.wait(4)
    assert await shown() == {True}


async def test_one_featured_board_follows_the_top_match(club):
    cup = await Cup.start(club, "abcd")
    await club.wait(6)
    (top, south, _), (other, *_) = await cup.games()
    [board] = featured(cup)
    assert f"Turn 1. Follow it in <#{top.id}>" in board.content and not club.pinged(board)
    edits = lambda: len(club.requests("PATCH", str(board.id)))  # noqa: E731
    await club.wait(20)
    assert edits() == 0

    # The next turn's board is held up, so its clock has not started.
    club.fail(f"/channels/{top.id}/messages", times=999)
    await club.leap(121)
    await club.wait(12)
    assert (await club.match(top)).game.number == 2 and edits() == 0
    club.mend()
    with mock.patch.dict(GIVEN_UP_AT, {"featured boards": 0}):
        await club.wait(30)
    assert (await club.match(top)).clock_start and edits() == 0
    await club.restart()
    await club.wait(30)
    assert "Turn 2." in featured(cup)[0].content and edits() == 1

    await cup.win(south, fight=False)
    await club.wait(12)
    assert [(each.id, f"<#{other.id}>" in each.content) for each in featured(cup)] == [
        (board.id, True)
    ]
    await featured(cup)[0].delete()
    await cup.win((await cup.games())[0][1], fight=False)
    await club.wait(12)
    [last] = featured(cup)
    assert "surrender" in last.content and not club.pinged(last)
    await club.admin.click((await cup.organise("cancel")).response, label="Confirm")
    await club.wait(12)
    assert not featured(cup)


async def test_an_old_featured_board_is_edited_rarely_and_never_posted_twice(club):
    cup = await Cup.start(club, "ab", pace="relaxed")
    await club.wait(6)
    [(thread, south, north)], [board] = await cup.games(), featured(cup)
    await club.restart(HOUR)
    await club.wait(2)
    club.fail(f"/channels/*/messages/{board.id}", 30046, 429, method="PATCH")
    await strike(south, thread)
    for player in [north, south, north, south]:
        await club.wait(20)
        await player.slash(thread, "end")
    assert len(club.requests("PATCH", str(board.id))) in (2, 3)
    assert [(each.id, "Turn 1." in each.content) for each in featured(cup)] == [(board.id, False)]
