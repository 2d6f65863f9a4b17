"""Making, keeping and deleting each day's battle."""

from unittest import mock

import pytest
from msgspec.structs import replace

from arena.daily.battles import BattleService
from arena.daily.store import DailyStore
from arena.matches.pace import DAY, HOUR
from arena.puzzles.model import day_of, end_of
from arena.store.address import PostgresUrl, database_at
from arena.store.transfer import transfer
from cogs.daily.maker import make_battle
from tools.harness.campaign import running
from tools.harness.daily import lose, open_card, start, winning_words
from tools.harness.playing import command
from tools.harness.simulator import BATTLE_SECRET, labels, one_battle, same_battle
from workers import WorkerFailed


async def stored_days(club, table="daily_battles"):
    return sorted(row["day"] for row in await club.store.db.read(f"SELECT day FROM {table}"))


async def use_maker(club, maker):
    club.make_battle = maker
    await club.restart()


async def test_a_battle_from_the_real_worker_is_won_against_the_real_computer(club):
    await use_maker(club, make_battle)
    with mock.patch("cogs.daily.maker.secrets") as secrets:
        secrets.token_bytes.return_value = BATTLE_SECRET
        await start(club.south, club.channel)
    battle = await club.services[BattleService].stored(day_of(club.now()))
    assert (battle.dice, battle.solution) == (one_battle().dice, one_battle().solution)
    for each in winning_words(battle):
        reply = await command(club, club.south, each)
    assert "Victory" in reply.response.content and f"{battle.par} turns" in reply.response.content


async def test_it_is_made_once_then_ahead_of_each_day_and_an_upgrade_changes_nothing(club):
    maker = mock.AsyncMock(side_effect=same_battle)
    await use_maker(club, maker)
    doors = [((await u.slash(club.channel, "play")).response, u) for u in (club.south, club.north)]
    assert maker.call_count == 0
    with club.held() as events:
        for door, user in doors:
            await user.click(door, label="Daily battle")
    await club.emit(*events)
    assert maker.call_count == 1

    async def upgraded(day):
        return replace(one_battle(), day=day, dice=b"other dice")

    await use_maker(club, upgraded)
    await start(club.south, club.channel)
    match = await running(club, club.south)
    assert match.seed.secret == one_battle().dice
    assert match.game.units.keys() == {unit.at for unit in one_battle().setup.units}
    await club.leap(end_of(day_of(club.now())) - club.now() - HOUR / 2)
    assert await stored_days(club) == ["2026-01-01", "2026-01-02"]
    assert "2026-01-01" in (await open_card(club.north, club.channel)).content


@pytest.mark.both_databases
async def test_of_two_processes_the_first_to_store_its_battle_wins(club):
    async def overtaken(day):
        await DailyStore(club.services.database).add_battle(await same_battle(day))
        return replace(one_battle(), day=day, dice=b"too late")

    await use_maker(club, overtaken)
    await start(club.south, club.channel)
    assert (await running(club, club.south)).seed.secret == one_battle().dice


async def test_a_failed_worker_is_named_and_costs_no_try(club):
    await use_maker(club, make_battle)
    with mock.patch("cogs.daily.maker.Workers.run", side_effect=WorkerFailed("died")):
        assert "could not be made" in (await open_card(club.south, club.channel)).content
    await use_maker(club, same_battle)
    assert "Start my scored try" in labels(await open_card(club.south, club.channel))


@pytest.mark.both_databases
async def test_old_days_are_deleted(club):
    await club.south.click(await lose(club, club.south), label="Share")
    tables = ("daily_battles", "daily_tries", "daily_shares")
    await club.leap(13 * DAY)
    assert all(["2026-01-01" in await stored_days(club, table) for table in tables])
    await club.leap(DAY)
    await club.leap(DAY)
    assert not any(["2026-01-01" in await stored_days(club, table) for table in tables])


async def test_a_transfer_keeps_the_battle_the_score_and_the_table(open_club, postgres):
    club = await open_club()
    await club.south.click(await lose(club, club.south), label="Share")
    before, url = (await open_card(club.south, club.channel)).content, postgres.new_database()
    target = database_at(PostgresUrl(url))
    try:
        await transfer(club.services.database, target)
    finally:
        await target.close()
    club.settings["BLIGHTWOOD_DB"] = url
    await use_maker(club, mock.AsyncMock(side_effect=AssertionError))
    assert "1 of 1" in before and (await open_card(club.south, club.channel)).content == before
