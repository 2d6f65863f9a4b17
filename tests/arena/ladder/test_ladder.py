"""Standings, voiding, bans and seasons, on a real database with no bot."""

import asyncio
import contextlib
import random
import shutil
import sqlite3
from collections import defaultdict
from pathlib import Path

import pytest

from arena.accounts.servers import EraseServer
from arena.ladder import refusals, voiding
from arena.ladder.model import Section
from arena.ladder.profile import Profile
from arena.ladder.rating import Score, Skill, rate_as_first_release
from arena.matches.model import NO_SERVER, Player
from arena.matches.pace import DAY
from arena.store.address import is_url
from tests.ladders import SERVER, opened

RELEASED = Path(__file__).parents[2] / "data" / "0.1" / "buttons.db"


@pytest.fixture
async def arena(database_url):
    address = database_url if is_url(database_url) else Path(database_url)
    async with opened(address) as arena:
        yield arena


def random_matches(seed, count, players=5):
    chance = random.Random(seed)
    users = range(101, 101 + players)
    return [(*chance.sample(users, 2), chance.choice([1, 1, 0, 0.5])) for _ in range(count)]


def released_database(path, matches, forgotten=None):
    """The database that version 0.1 would have after these matches, and that user's `/forget`."""
    skills, scores = defaultdict(Skill), defaultdict(Score)
    with contextlib.closing(sqlite3.connect(shutil.copy(RELEASED, path))) as db, db:
        db.executescript("DELETE FROM results; DELETE FROM standings")
        db.execute("INSERT INTO servers (id) VALUES (?)", [SERVER])
        columns = ", ".join(
            row[1] for row in db.execute("PRAGMA table_info(matches)").fetchall()[2:]
        )
        for number, (south, north, score) in enumerate(matches, 101):
            copy = f"INSERT INTO matches SELECT ?, ?, {columns} FROM matches WHERE id = 1"
            db.execute(copy, [number, SERVER])
            old = {user: skills[user] for user in (south, north)}
            for user, other, own in ((south, north, score), (north, south, 1 - score)):
                skills[user] = rate_as_first_release(old[user], old[other], own)
                scores[user] = scores[user].plus(own)
                row = [number, SERVER, user, other, own, old[user].rating, skills[user].rating]
                db.execute("INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row)
        for user, skill in skills.items():
            score = scores[user]
            row = [SERVER, user, skill.mu, skill.sigma, score.wins, score.losses, score.draws]
            db.execute("INSERT INTO standings VALUES (?, ?, 'old', ?, ?, ?, ?, ?)", row)
        db.execute("UPDATE results SET opponent = 0 WHERE opponent = ?", [forgotten])
        for table in ("results", "standings"):
            db.execute(f"DELETE FROM {table} WHERE user = ?", [forgotten])
    return path


async def state(arena):
    """Each player's skill, score and rating after each match."""
    return {
        user: (
            round(skill.mu, 9),
            round(skill.sigma, 9),
            score,
            await arena.ladder.curve(SERVER, user),
        )
        for user, (skill, score) in (await arena.skills()).items()
    }


async def listed(arena, season=None):
    rows = await arena.ladder.top(SERVER, 100, 0, season)
    return [(rank, standing.user, standing.section) for rank, standing in rows]


@pytest.mark.parametrize(("seed", "released"), [(0, 0), (1, 0), (2, 15), (3, 30)])
async def test_voiding_leaves_the_ladder_as_if_never_played(tmp_path, seed, released):
    """With matches of both formulas, and a player who has left since."""
    matches, void = random_matches(seed, 30), [3, 20, 0]
    kept = [match for number, match in enumerate(matches) if number not in void]
    kept_released = released - sum(number < released for number in void)
    states = []
    for name, played, old in (("all", matches, released), ("kept", kept, kept_released)):
        async with opened(released_database(tmp_path / name, played[:old])) as arena:
            numbers = [*range(101, 101 + old), *[await arena.play(*m) for m in played[old:]]]
            await arena.players.forget(matches[3][0])
            if name == "all":
                states.append(await state(arena))
                for number in void:
                    await arena.ladder.void(SERVER, numbers[number])
            states.append(await state(arena))
    assert states[0] != states[1] == states[2] and len(states[1]) == 4


async def test_voiding_around_a_player_whom_the_first_release_forgot(tmp_path):
    matches = [(1, 2, 1), (9, 3, 1), (9, 4, 1), (1, 9, 1), (5, 9, 1), (5, 6, 1)]
    async with opened(released_database(tmp_path / "old.db", matches, forgotten=9)) as arena:
        before, curve = await arena.skills(), await arena.ladder.curve(SERVER, 1)
        await arena.ladder.void(SERVER, 101)
        after = await arena.skills()
        assert all(after[user] == before[user] for user in (3, 4, 5, 6)) and 2 not in after
        gain = after[1][0].rating - 1500
        assert curve[2] - curve[1] < gain < 250, "the win over a strong player is still one"
        await arena.ladder.void(SERVER, 104)
        assert 1 not in await arena.skills()
        await arena.ladder.void(SERVER, 105)
        assert await arena.ladder.curve(SERVER, 5) == [1500, 1658]


@pytest.mark.both_databases
async def test_voiding_touches_nobody_whom_the_match_did_not_reach(arena):
    await arena.play(1, 3)
    await arena.play(1, 2, server=8)
    void = await arena.play(1, 2)
    await arena.play(3, 4)
    await arena.play(2, 5)
    before, elsewhere = await arena.skills(), await arena.skills(8)
    changes = await arena.ladder.void(SERVER, void)
    after = await arena.skills()
    assert {user for user in before if before[user] != after[user]} == {1, 2, 5}
    assert {old.user for old, _ in changes} == {1, 2, 5} and await arena.skills(8) == elsewhere


@pytest.mark.both_databases
async def test_a_match_that_ends_during_a_void_is_recomputed_too(arena, monkeypatch):
    void, loop, without = await arena.play(1, 2), asyncio.get_running_loop(), voiding.without

    def interrupted(*arguments):
        monkeypatch.setattr(voiding, "without", without)
        asyncio.run_coroutine_threadsafe(arena.play(1, 3), loop).result()
        return without(*arguments)

    monkeypatch.setattr(voiding, "without", interrupted)
    await arena.ladder.void(SERVER, void)
    assert await arena.ladder.curve(SERVER, 1) == [1500, 1658]


@pytest.mark.both_databases
async def test_two_moderators_void_a_match_once(arena):
    void, _ = await arena.play(1, 2), await arena.play(1, 2)
    both = (arena.ladder.void(SERVER, void) for _ in range(2))
    outcomes = await asyncio.gather(*both, return_exceptions=True)
    assert {type(outcome) for outcome in outcomes} == {list, refusals.AlreadyVoid}
    assert (await arena.ladder.standing(SERVER, 1)).score == Score(wins=1)


@pytest.mark.sqlite_only
async def test_forgetting_sheds_no_ban_and_makes_no_new_opponent(arena):
    for _ in range(12):
        await arena.play(1, 4242424242)
        await arena.players.forget(4242424242)
        await arena.play(5, 6)
    ratings = [(await arena.ladder.standing(SERVER, user)).skill.rating for user in (1, 5)]
    assert ratings == [1809, 1789], "twelve new accounts would give 1850"
    await arena.ladder.set_banned(SERVER, Player(4242424242), banned=True)
    await arena.players.forget(4242424242)
    with contextlib.closing(sqlite3.connect(arena.store.db.path)) as database:
        assert "4242424242" not in "".join(database.iterdump())
    await arena.play(4242424242, 3)
    assert set(await arena.skills()) == {1, 5, 6}


@pytest.mark.both_databases
async def test_provisional_and_idle_players_come_last_and_ties_share_a_rank(arena):
    for opponent in range(11, 16):
        await arena.play(1, opponent)
    arena.time += 59 * DAY
    for _ in range(5):
        await arena.play(2, 3, 0.5)
    await arena.play(4, 5)
    assert (await listed(arena))[:3] == [(1, 1, 0), (2, 2, 0), (2, 3, 0)]
    arena.time += 2 * DAY
    rows = await listed(arena)
    assert rows[:5] == [(1, 2, 0), (1, 3, 0), (3, 4, 1), (4, 5, 1), (5, 1, Section.IDLE)]
    for skip, (rank, user, _) in enumerate(rows):
        assert (await arena.ladder.top(SERVER, 1, skip))[0][0] == rank
        assert (await arena.ladder.ranked(SERVER, user))[0] == rank
    comeback = await arena.play(1, 6)
    assert (await listed(arena))[0] == (1, 1, Section.RANKED)
    await arena.ladder.void(SERVER, comeback)
    assert await listed(arena) == rows


@pytest.mark.both_databases
async def test_a_past_season_stays_as_it_ended_until_one_of_its_matches_is_voided(arena):
    numbers = [await arena.play(1, 2) for _ in range(5)]
    await arena.ladder.set_banned(SERVER, Player(3), banned=True)
    final = await listed(arena)
    assert await arena.ladder.seasons_won(SERVER, 1) == []
    await arena.ladder.end_season(SERVER, 1)
    arena.time += 400 * DAY
    assert await listed(arena) == [] and await listed(arena, 1) == final
    assert [await arena.ladder.seasons_won(SERVER, user) for user in (1, 2)] == [[1], []]
    await arena.play(1, 2)
    await arena.play(1, 3)
    await arena.ladder.void(SERVER, numbers[0])
    assert await arena.ladder.curve(SERVER, 1) == [1500, 1658], "a ban outlasts a season"
    assert await listed(arena, 1) == [(1, 1, 1), (2, 2, 1)]
    assert await arena.ladder.seasons_won(SERVER, 1) == []


@pytest.mark.both_databases
async def test_a_servers_moderators_do_not_reach_the_global_ladder(arena):
    match, ladder = await arena.play(1, 2, ladder=NO_SERVER), arena.ladder
    with pytest.raises(refusals.NotOnLadder):
        await ladder.void(SERVER, match)
    await ladder.set_banned(SERVER, Player(1), banned=True)
    await arena.play(1, 2, ladder=NO_SERVER)
    await arena.play(3, 4, server=NO_SERVER, friendly=True)
    rows = await ladder.top(NO_SERVER, 9, 0)
    assert [(s.name, s.score.matches) for _, s in rows] == [("player 1", 2), ("player 2", 2)]


@pytest.mark.both_databases
async def test_a_servers_seasons_and_bans_are_erased_with_it(arena):
    await arena.play(1, 2)
    await arena.ladder.set_banned(SERVER, Player(1), banned=True)
    await arena.ladder.end_season(SERVER, 1)
    assert await arena.servers.erase(EraseServer(SERVER)) is None
    for table in ("results", "standings", "seasons", "sanctions"):
        assert not await arena.store.db.read(f"SELECT 1 FROM {table}")


async def test_the_first_releases_results_reach_the_profile_only_if_really_played(tmp_path):
    async with opened(Path(shutil.copy(RELEASED, tmp_path))) as arena:
        [result] = [r for r in await arena.ladder.results(1456076541132800012) if r.really_played]
        assert (result.opponent.level, result.score) == ("easy", 1)
        instant_wins = await arena.ladder.results(1456076541132800812)
        assert len(instant_wins) == 11 and not Profile.of(instant_wins).form
        ann = await arena.ladder.standing(1456076541132800000, 1456076541132800010)
        assert (ann.skill.rating, ann.section) == (1658, Section.PROVISIONAL) and ann.last_played


@pytest.mark.sqlite_only
async def test_the_leaderboard_does_the_same_work_with_ten_times_the_players(arena):
    async def steps(players):
        await arena.store.db.write(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :players)"
            " INSERT OR IGNORE INTO standings"
            " SELECT :server, 1, i, 25, 3, 1500, i, 5, 0, 0, 0, :now * (i < 20), i % 2 FROM n",
            players=players,
            server=SERVER,
            now=arena.time,
        )
        await arena.ladder.top(SERVER, 11, 0)
        counted = []
        await arena.store.db._reader.set_progress_handler(lambda: counted.append(1), 1)
        assert len(await arena.ladder.top(SERVER, 11, 0)) == 11
        return len(counted)

    assert 0 < await steps(500) == await steps(5000)
