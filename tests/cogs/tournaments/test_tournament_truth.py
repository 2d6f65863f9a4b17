"""A tournament says why anyone is out, gives titles only for play, and cannot be escaped."""

import asyncio
from unittest import mock

import discord
import pytest

from arena.jobs.model import Due
from arena.tournaments.jobs import Announce, Notice
from arena.tournaments.service import OPEN_TOURNAMENTS, TournamentService
from tools.harness.simulator import choose, labels, options, said
from tools.harness.tournaments import Cup

FOUR = ["ann", "bob", "cy", "di"]


async def let_clocks_run(club, turns):
    for _ in range(turns):
        await club.leap(121)
        await club.wait(2)


async def forget(club, user):
    await user.click((await user.slash(club.channel, "forget")).response, label="Erase my data")


async def picture(cup):
    await cup.club.wait(4)
    return (await cup.message()).attachments[0].description


async def test_a_knockout_says_why_each_player_is_out(club):
    cup = await Cup.start(club, FOUR, format="knockout")
    ann, bob, cy, di = cup.players
    (one, *_), _ = await cup.games()
    assert "Join" not in labels(await cup.message())
    question = await cup.press(cy, "Leave")
    await club.wait(4)
    assert "Join" in labels(await cup.message())
    await cy.click(question.response, label="Forfeit the match")
    for _ in range(2):
        await ann.slash(one, "end")
        await let_clocks_run(club, 1)
    for loser, why, winner in ((cy, "withdrew", bob), (di, "missed the match", ann)):
        [told] = cup.announced(f"<@{loser.id}> {why}, so <@{winner.id}> wins by forfeit")
        assert club.pinged(told) == {loser.id, winner.id} and "Join" not in told.content
    alt = await picture(cup)
    assert "di (no-show)" in alt and "cy (withdrew)" in alt and "beats" not in alt
    assert "Join" not in labels(await cup.message())
    await cup.next_round()
    await cup.organise("remove", player=bob)
    [told] = cup.announced(f"<@{bob.id}> was removed, so <@{ann.id}> wins by forfeit")
    await club.wait(2)
    [podium] = cup.announced("wins **Cup**")
    assert podium.attachments[0].description.splitlines() == ["Cup", "1. ann"]


@pytest.mark.parametrize("late", [False, True])
async def test_an_absent_player_who_is_given_a_semi_final_plays_the_final(club, late):
    cup = await Cup.start(club, FOUR[:3], format="knockout")
    ann, bob, cy = cup.players
    [(semi, *_)] = await cup.games()
    await let_clocks_run(club, 3)
    if late:
        await cup.next_round()
        assert cup.announced("a title takes at least one turn") and not await cup.titles(ann)
    await cup.organise("result", player=cy, outcome="win")
    [told] = cup.announced(f"<@{cy.id}> is back in the tournament")
    assert club.pinged(told) == {bob.id, cy.id} and ("no longer stands" in told.content) == late
    assert cup.announced(f"<@{cy.id}> is given the win", semi)
    await cup.next_round()
    [(_, *seats)] = await cup.games()
    assert {each.id for each in seats} == {ann.id, cy.id}
    await club.leap(600)
    assert club.requests("PATCH", str(semi.id))[-1].json == {"archived": True}


async def test_a_correction_tells_the_players_of_the_match_that_it_closes(club):
    cup = await Cup.start(club, FOUR, format="knockout")
    ann, bob, _, di = cup.players
    await cup.play_round()
    await cup.next_round()
    await cup.organise("result", player=di, outcome="win")
    [told] = cup.announced("the bracket has changed")
    assert club.pinged(told) == {ann.id, bob.id, di.id}


@pytest.mark.parametrize("outcome", ["win", "draw", "both-lose"])
async def test_a_ruled_match_ends_as_it_was_ruled(club, outcome):
    cup = await Cup.start(club, FOUR[:2], rounds=2)
    [(thread, _, north)] = await cup.games()
    await cup.organise("result", player=north, outcome=outcome)
    await club.wait(2)
    ended = await club.match(thread)
    assert ended.game.outcome.winner == ("north" if outcome == "win" else None)
    assert cup.announced("set a result", thread) and cup.announced("by an organiser", thread)
    assert not cup.announced("no result", thread) and not ended.rated


async def test_with_no_name_a_command_means_the_tournament_at_hand(club):
    cup = await Cup.start(club, FOUR[:2])
    ann, bob = cup.players
    [(thread, *_)] = await cup.games()
    other = await Cup.start(club, FOUR[2:], name="Other")
    await cup.organise("create", name="Next week")
    for user, place, name in (
        (ann, club.channel, "Cup"),
        (club.watcher, club.channel, "Other"),
        (other.players[0], thread, "Cup"),
    ):
        for command in ("standings", "export"):
            assert f"**{name}**" in said(await user.slash(place, f"tournament {command}"))
    assert "Other, Cup" in said(await cup.organise("pause"))
    await cup.play_round()
    await other.play_round()
    assert "**Other**" in said(await club.watcher.slash(club.channel, "tournament standings"))
    await cup.organise("result", player=bob, outcome="win")
    assert await cup.titles(bob) == ["Cup"]


async def test_a_long_wait_for_a_thread_does_not_stall_the_round(club, monkeypatch):
    monkeypatch.setattr("cogs.challenges.threads._PATIENCE_SECONDS", 0.1)  # It is real time.
    cup = await Cup.create(club, FOUR)
    released, request = asyncio.Event(), club.bot.http.request

    async def limited(route, **options):
        if route.path.endswith("/threads"):
            await club.env.external_wait(released.wait(), reason="a long 429")
        return await request(route, **options)

    with mock.patch.object(club.bot.http, "request", limited):
        await cup.press(club.admin, "Start")
        await club.wait(6)
        assert [place.id for place, *_ in await cup.games()] == [club.channel.id] * 2
        released.set()
        await club.wait(1)


@pytest.mark.both_databases
async def test_forgetting_lifts_no_removal_and_adds_no_line(club):
    cup = await Cup.start(club, FOUR, rounds=3)
    _, _, cy, di = cup.players
    late = club.member("late")
    await cup.organise("remove", player=di)
    for _ in range(2):
        await cup.press(late, "Join")
        for user in (cy, di, late):
            await forget(club, user)
        assert "removed you" in said(await cup.press(di, "Join"))
        assert "next round" in said(await cup.press(cy, "Join"))
    assert len((await cup.stored()).field) == 4
    assert (await cup.table())["cy"]["Losses"] == "1"
    await cup.organise("restore", player=di)
    assert (await cup.stored()).entrant_of(di.id) is None
    assert "next round" in said(await cup.press(di, "Join"))
    assert set(await cup.table()) == set(FOUR)
    await forget(club, di)
    await club.admin.click((await cup.organise("cancel")).response, label="Confirm")
    assert not await club.store.db.read("SELECT 1 FROM sanctions WHERE kind = 'tournament-entry'")


async def test_forgetting_leaves_no_organiser_in_a_pending_notice(club):
    cup = await Cup.create(club, [])
    job = Announce(cup.id, 1, 0, Notice("paused", club.admin.id))
    await club.store.jobs.schedule(Due(job, club.now() + 60, club.guild.id))
    await forget(club, club.admin)
    await club.leap(60)
    assert cup.announced("An organiser paused")


@pytest.mark.parametrize("format", ["swiss", "knockout"])
async def test_a_moderator_takes_a_title_from_a_cheat_and_can_give_it_back(club, format):
    rights = discord.Permissions(moderate_members=True)
    moderator = club.member("mod", roles=[club.guild.create_role("Mods", permissions=rights)])
    cup = await Cup.start(
        club, FOUR[:2], format=format, **({"rounds": 2} if format == "swiss" else {})
    )
    ann, bob = cup.players
    assert "organisers" in said(
        await moderator.slash(club.channel, "tournament remove", player=ann)
    )
    await cup.play_out()
    assert "organisers" in said(await bob.slash(club.channel, "tournament remove", player=ann))
    await moderator.slash(club.channel, "tournament remove", player=ann)
    assert "removed" in await picture(cup) and "🥇 bob" in (await cup.message()).content
    assert [(row["Rank"], row["Status"]) for row in (await cup.table()).values()] == [
        ("1", "finished"),
        ("2", "removed"),
    ]
    assert [await cup.titles(each) for each in cup.players] == [[], ["Cup"]]
    assert cup.announced("They lose their place") and cup.announced(f"<@{bob.id}> wins")
    await moderator.slash(club.channel, "tournament restore", player=ann)
    assert [await cup.titles(each) for each in cup.players] == [["Cup"], []]


@pytest.mark.both_databases
async def test_limits_hold_when_commands_arrive_together(club):
    cup = await Cup.create(club, [])
    ann = club.member("ann")
    with club.held() as events:
        for number in range(OPEN_TOURNAMENTS + 1):
            await cup.organise("create", name=f"Cup {max(1, number)}")
        await cup.organise("create", name="One more")
        for _ in range(2):
            await cup.press(ann, "Join")
    await club.emit(*events)
    names = [each.name for each in await club.services[TournamentService].unfinished(club.guild.id)]
    assert len(names) == len(set(names)) == OPEN_TOURNAMENTS
    assert len((await cup.stored()).entrants) == 1


async def test_the_suggested_start_is_the_one_that_is_set(club):
    typed = "tomorrow evening at 8 cet"
    [offer] = await club.admin.autocomplete(club.channel, "tournament create", "starts", typed)
    assert offer["name"] == "Friday, 2 January 2026, 20:00 Europe/Berlin"
    assert "<t:1767380400:F>" in said((await Cup.create(club, [], starts=offer["value"])).reply)


async def test_a_title_is_taken_from_a_cheat_who_has_used_forget(club):
    rights = discord.Permissions(moderate_members=True)
    moderator = club.member("mod", roles=[club.guild.create_role("Mods", permissions=rights)])
    cup = await Cup.start(club, FOUR[:2], format="knockout")
    ann, bob = cup.players
    await cup.play_out()
    assert "no former player" in said(await cup.organise("remove"))
    await forget(club, ann)
    assert "organisers" in said(await bob.slash(club.channel, "tournament remove"))
    for command, place, titles in (("remove", "Place 1", ["Cup"]), ("restore", "Place 2", [])):
        question = (await moderator.slash(club.channel, f"tournament {command}")).response
        assert len(options(question, "former player")) == 1
        await choose(moderator, question, "former player", place)
        assert await cup.titles(bob) == titles
