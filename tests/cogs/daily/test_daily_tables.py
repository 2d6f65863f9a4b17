"""Sharing a score, each server's tables, and the daily post."""

import pytest

from arena.daily.model import DayResult, week_of
from arena.daily.store import DailyStore
from arena.matches.model import Player
from arena.matches.pace import DAY
from arena.puzzles.model import day_of
from cogs.daily.routes import ShareBattle
from tests.cogs.puzzles.test_puzzle_posts import ON, press
from tests.cogs.replays.test_replays import overwrite
from tests.elsewhere import FarServer, through_user_installs, user_of
from tests.seeking import forget, local
from tools.harness.daily import give_up, lose, open_card, start, win
from tools.harness.simulator import labels, said


async def enter(club, user_id, name, points, day=None):
    """Store a result that was shared on the club's server."""
    store, day = DailyStore(club.services.database), day or day_of(club.now())
    with club.env.time_context():
        await store.add_try(user_id, day, 0)
        await store.set_result(user_id, day, 0, DayResult(points, 7, 50))
        await store.add_share(club.guild.id, day, user_id)
        await store.set_name(club.guild.id, Player(user_id, name))


async def scores(user, channel, label="Scores"):
    return (await user.click(await open_card(user, channel), label=label)).response


async def test_a_share_is_posted_once_on_a_server_and_spoils_nothing(club):
    user, other = club.south, club.guild.create_text_channel("other")
    club.rename(user, f"@everyone **<@{club.north.id}>")
    ending, card = await win(club, user), await open_card(user, other)
    assert "Nobody has shared" in (await scores(club.north, club.channel)).content
    with club.held() as events:
        for _ in range(2):
            await user.click(ending, label="Share")
    await club.emit(*events)
    await club.restart()
    assert "shared that score here already" in said(await user.click(card, label="Share"))

    [post] = club.public()
    assert not club.public(other) and not post.attachments and not club.pinged(post)
    assert len(post.content.splitlines()) == 2 and " turns · " in post.content
    table = await club.north.click(post, label="Scores")
    for text in (post.content, said(table)):
        assert "everyone \\*\\*" in text and "@everyone" not in text and "<@" not in text
    assert table.ephemeral and (await club.north.click(post, label="Daily battle")).ephemeral
    assert "One player here has shared" in said(await club.north.slash(club.channel, "play"))
    assert "has shared" not in said(await user.slash(club.channel, "play"))


async def test_a_score_from_a_dm_is_shared_on_each_server_apart(club):
    user, far = user_of(club.north), FarServer(club)
    await start(user)
    ending = await give_up(user)
    assert labels(ending) == ["Practise"] and "open the daily battle from `/play`" in ending.content
    await far.player.click(await open_card(far.player, far.channel), label="Share")
    assert "north" in (await scores(far.player, far.channel)).content
    assert "north" not in (await scores(club.north, club.channel)).content
    await club.north.click(await open_card(club.north, club.channel), label="Share")
    assert len(club.public()) == len(club.public(far.channel)) == 1

    club.rename(club.north, "Renamed")
    assert "Renamed" in (await scores(club.north, club.channel)).content
    await forget(local(club, club.north))
    assert "Nobody has shared" in (await scores(club.south, club.channel)).content


async def test_a_share_that_is_not_posted_is_in_no_table(club):
    user = club.south
    ending = await lose(club, user)
    await overwrite(club, user, send_messages=False)
    assert "cannot write" in said(await user.click(ending, label="Share"))
    await overwrite(club, user)
    club.fail("/interactions/*", 400001, 400)
    club.fail("/channels/*/messages", 400001, 400)
    assert "did not take" in said(await user.click(ending, label="Share"))
    assert "south" not in (await scores(user, club.channel)).content
    assert not (await user.click(ending, label="Share")).ephemeral
    card = await open_card(club.north, club.channel)
    forged = await club.forge(club.north, card, ShareBattle(day_of(club.now())).id)
    assert "no score" in said(forged) and len(club.public()) == 1


async def test_where_only_the_user_has_the_app_a_share_makes_no_table(club):
    through_user_installs(club)
    ending = await lose(club, club.south)
    assert "Scores" not in labels(ending)
    await club.south.click(ending, label="Share")
    assert "already" in said(await club.south.click(ending, label="Share"))
    elsewhere = await open_card(club.south, club.guild.create_text_channel("other"))
    assert "already" in said(await club.south.click(elsewhere, label="Share"))
    [post] = club.public()
    assert labels(post) == ["Daily battle"]


@pytest.mark.both_databases
async def test_ties_share_a_place_and_the_week_adds_up_from_monday(club):
    today = day_of(club.now())
    monday, _ = week_of(today)
    for user, (name, points) in enumerate([("bo", 2000), ("Al", 2000), ("cy", 1900), ("di", 0)], 1):
        await enter(club, user, name, points)
    await enter(club, 3, "cy", 1000, monday)
    await enter(club, 4, "di", 2500, monday - (today - monday) / 3)
    day, week = (await scores(club.south, club.channel)).content.split("\n\n")
    places = [line.split(" — ")[0] for line in day.splitlines()[1:]]
    assert places == ["🥇 Al", "🥇 bo", "🥉 cy", "`4` di"]
    assert week.splitlines()[1:5] == [
        "🥇 cy — 2,900 points · 2 days",
        "🥈 Al — 2,000 points · 1 day",
        "🥈 bo — 2,000 points · 1 day",
        "`4` di — 0 points · 1 day",
    ]


@pytest.mark.parametrize("russian", [False, True])
async def test_a_long_table_fits_and_keeps_the_readers_own_line(club, russian):
    for number in range(1, 31):
        await enter(club, number, "*_" * 16, 3000 - number)
    await enter(club, club.south.id, "south", 1001)
    if russian:
        club.russians.add(club.south.id)
    text = (await scores(club.south, club.channel, "Таблицы" if russian else "Scores")).content
    assert text.count("`31` **south**") == 2 and text.endswith(".")
    assert ("1\xa0001 очко" if russian else "1,001 points") in text


async def test_the_daily_post_has_the_battle_and_names_the_winners(club):
    await press(club, ON)
    [post] = club.public()
    assert "Daily battle" in post.content and "best" not in post.content
    assert "Start my scored try" in labels(
        (await club.north.click(post, label="Daily battle")).response
    )

    await enter(club, 1, "@here", 2500)
    await club.leap(3 * DAY)
    assert "best" not in club.public()[-1].content
    for user in range(2, 7):
        await enter(club, user, f"p{user}", 1300)
    await club.leap(DAY)
    monday = club.public()[-1]
    assert "Yesterday's best here: p2, p3, p4 and 2 more — 1,300 points" in monday.content
    assert "Last week's best: @\u200bhere — 2,500 points" in monday.content
    assert not club.pinged(monday)
    table = await scores(club.north, club.channel)
    assert "p2" not in table.content
    assert said(await club.north.click(table, label="Yesterday")).count("p2") == 2
