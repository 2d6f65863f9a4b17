"""What is left in the database after `/forget`, and 30 days after the bot leaves a server.

The scans read every column of every table, so a new feature is covered once `use_everything`
uses it, and a table that stays empty fails the tests until then.
"""

import contextlib
import hashlib
import json
import sqlite3
from unittest import mock

import pytest

from arena.accounts.model import Sanction
from arena.accounts.servers import EraseServer
from arena.accounts.store.sanctions import SanctionStore
from arena.armies.service import ArmyService
from arena.avoiding.store import AvoidStore
from arena.matches.model import Destination, Place
from arena.matches.pace import DAY
from arena.rosters.publishing import Publisher
from arena.store.database import migration_files
from arena.store.sqlite import APPLICATION_ID
from cogs.puzzles.routes import PostPuzzles
from tests.cogs.predictions.predicting import predict, watched_between_servers
from tests.cogs.puzzles.test_puzzles import go_to_day, solve
from tests.cogs.reviews.conftest import slices  # noqa: F401
from tests.cogs.roster.drafting import publish
from tests.elsewhere import begin_between_servers, dm_of, user_of
from tests.ladders import SERVER, fight, finish, opened
from tests.seeking import Visitor, abroad, forget, in_dm, local
from tools.harness.campaign import play_the_solution
from tools.harness.daily import give_up, open_card, start
from tools.harness.playing import FIGHT, begin, play, surrender
from tools.harness.private import play_a_turn
from tools.harness.simulator import labels, said
from tools.harness.tournaments import Cup

pytestmark = pytest.mark.both_databases

ACCOUNT, NICKNAME, ARMY, HERO = "zebediah", "Nightjar", "quixotic", "Wyvern"


def table_names():
    with contextlib.closing(sqlite3.connect(":memory:")) as model:
        for file in migration_files():
            model.executescript(file.read_text(encoding="utf-8"))
        rows = model.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        return [name for (name,) in rows if name not in ("sqlite_sequence", "processes")]


TABLES = table_names()


async def traces(club, wanted):
    """Each stored value in which any of these occurs."""
    wanted, found = [str(each).casefold() for each in wanted], set()
    for table in TABLES:
        for row in await club.store.db.read(f"SELECT * FROM {table}"):
            for column, value in dict(row).items():
                if any(each in str(value).casefold() for each in wanted):
                    found.add(f"{table}.{column}: {str(value)[:80]}")
    return found


async def use_everything(club):
    """South uses every feature. Returns the ids of their interactions."""
    club.south = user = club.member(ACCOUNT)
    club.rename(user, NICKNAME)
    services, interactions = club.services, []

    def note(event, payload):
        if event == "INTERACTION_CREATE" and payload.get("member", payload)["user"]["id"] == str(
            user.id
        ):
            interactions.append(payload["id"])

    club.listen(note)
    await user.click(await solve(club, await go_to_day(club)), label="Share")
    panel = (await club.admin.slash(club.channel, "settings")).response
    await club.admin.click(panel, custom_id=PostPuzzles(here=True).id)
    await publish(club, f"id,name\nknight,{HERO}\n")
    await services[Publisher].change_draft(club.guild.id, user.id, lambda draft: draft)
    await services.players.change_preferences(user.id, flipped=True)
    roster = services.rosters.host
    await services[ArmyService].save(roster, user.id, ARMY, roster.armies["classic"])
    await user.slash(club.channel, "army", army=ARMY)
    await user.click((await user.slash(club.channel, "notify")).response, label="DM me my turns")

    await begin(club, army="skirmish")
    await play(club, FIGHT)
    await surrender(club, club.north)
    await user.click(club.board(), label="Rematch")
    await user.slash(club.channel, "review")
    await club.wait(4)
    for visitor in (local(club, user), in_dm(local(club, user))):
        replay = (await visitor.slash("replay", match="1")).response
        if "Share" in labels(replay):
            await visitor.user.click(replay, label="Share")
    await club.admin.click(
        (await club.admin.slash(club.channel, "ladder season")).response, label="Confirm"
    )
    await finish(club, user, club.north)
    await club.admin.slash(club.channel, "ladder ban", user=user)

    cup = await Cup.create(club, ["rival"], format="knockout")
    cup.players.insert(0, user)
    await cup.press(user, "Join")
    await cup.press(club.admin, "Start")
    [(place, *seats)] = await cup.games()
    await fight(club, *(local(club, each, place) for each in seats))
    await cup.play_out()
    await (await Cup.create(club, [], name="Next")).press(user, "Join")

    here, far = (
        local(club, user, club.guild.create_text_channel("seeks")),
        await abroad(club, "far"),
    )
    await here.seek(army="skirmish", pace="daily")
    await far.seek(pace="daily")
    await fight(club, here, far)
    await far.user.click((await far.slash("surrender")).response, label="Surrender")
    await club.wait(4)
    await far.user.click(club.board(far.channel), label="Avoid this opponent")
    await user.click(club.board(here.channel), label="Avoid this opponent")
    await here.seek(pace="daily")
    await here.seek(scope="server")
    # In a DM, since a private match keeps the names of the server where it began.
    await start(user_of(user))
    await give_up(user_of(user))
    await user.click(await open_card(user, club.channel), label="Share")
    await user_of(user).slash("tutorial")
    await play_the_solution(club, user)
    way = (await user_of(user).slash("campaign")).response
    await user_of(user).click(way, label="Skip the prologue")
    await play_a_turn(club, user_of(user), way)
    await user.slash(club.guild.create_text_channel("open"), "challenge")
    await club.north.slash(club.guild.create_text_channel("asked"), "challenge", opponent=user)
    await begin(club, club.guild.create_text_channel("running"), pace="daily")
    # A match between servers outlives this one, so its predictions must be erased by themselves.
    await predict(club, user, "south", await watched_between_servers(club))
    await club.wait(6)
    for table in TABLES:
        assert await club.store.db.read(f"SELECT 1 FROM {table} LIMIT 1"), f"nothing uses {table}"
    return interactions


class RollBack(Exception):
    pass


@contextlib.asynccontextmanager
async def undone(club):
    """What happens inside is rolled back, so that one filled database serves many trials."""
    with (
        contextlib.suppress(RollBack),
        club.env.time_context(),
        mock.patch.object(club.store.db, "scrub", mock.AsyncMock()),
    ):
        async with club.store.transaction():
            yield
            raise RollBack


async def check_erasure(club, hooks, erase, wanted):
    """Nothing is left, and something is without any one of the features' hooks."""
    async with undone(club):
        await erase()
        assert await traces(club, wanted) == set()
    assert hooks
    for position, hook in enumerate(list(hooks)):
        async with undone(club):
            del hooks[position]
            await erase()
            hooks.insert(position, hook)
            assert await traces(club, wanted), f"no test would miss {hook.__qualname__}"


@pytest.mark.usefixtures("slices")
async def test_nothing_is_left_of_a_server_or_of_a_user(club):
    interactions = await use_everything(club)
    user, players, servers = club.south, club.services.players, club.services.servers
    # At once, since in 30 days seeks and challenges lapse by themselves and would hide a fault.
    job, guild = EraseServer(club.guild.id), club.bot.get_guild(club.guild.id)
    server = [each.id for each in (guild, *guild.channels, *guild.threads)]
    await check_erasure(club, servers._erase_hooks, lambda: servers.erase(job), [*server, HERO])

    await user_of(user).slash("challenge", army="skirmish", pace="daily")
    person = [user.id, ACCOUNT, NICKNAME, ARMY]
    for hooks in (players._hooks_before, players._hooks_after):
        await check_erasure(club, hooks, lambda: players.forget(user.id), person)
    await forget(local(club, user))
    # The messages of their seeks and challenges are closed by jobs.
    await club.wait(6)
    assert await traces(club, [*person, dm_of(user).id, *interactions]) == set()


async def test_a_match_between_servers_outlives_both(club):
    far = await begin_between_servers(club)
    here, there = local(club, club.south), Visitor(far.player, far.channel, far.guild)
    await fight(club, here, there)
    await surrender(club, club.south)
    await club.wait(4)
    players = user_of(club.south), user_of(club.north)
    shown = local(club, club.south, club.guild.create_text_channel("highlights"))
    await club.south.click((await shown.slash("replay", match="1")).response, label="Share")
    assert await traces(club, [shown.channel.id])
    before = [said(await user.slash("profile")) for user in players]
    await club.remove_server()
    club.guild = far.guild
    await club.remove_server()
    await club.leap(30 * DAY + 60)
    await club.wait(2)
    places = club.channel, shown.channel, far.guild, far.channel
    assert await traces(club, [each.id for each in places]) == set()
    for user in players:
        assert (await user.slash("record")).response.attachments
    assert [said(await user.slash("profile")) for user in players] == before
    assert "north: 0 wins, 1 loss" in before[0]


async def test_both_players_forget_a_match_that_moved_between_their_dms(club):
    await begin_between_servers(club)
    match = await club.match()
    with club.env.time_context():
        for side, member in (("south", club.south), ("north", club.north)):
            moved = Destination(Place(0, dm_of(member).id), side, exclusive=False)
            await club.store.destinations.put(match.id, 2, moved)
    for member in (club.south, club.north):
        await forget(local(club, member))
    ids = [each.id for member in (club.south, club.north) for each in (member, dm_of(member))]
    assert await traces(club, ids) == set()


def test_the_last_releases_shares_get_a_server_and_those_in_a_forgotten_players_dm_go():
    files = migration_files()
    with contextlib.closing(sqlite3.connect(":memory:")) as old:
        for file in files[:12]:
            old.executescript(file.read_text(encoding="utf-8"))

        def insert(table, **values):
            columns = old.execute(f"PRAGMA table_info({table})")
            row = {name: 0 for _, name, _, needed, default, _ in columns if needed and not default}
            row |= values
            marks = ", ".join("?" * len(row))
            old.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})", [*row.values()])

        for match, south in ((1, 7), (2, 0)):
            insert("matches", id=match, south=south, north=8)
            insert("destinations", match_id=match, server=5, channel=50)
            for channel in (50, 99):
                insert("shares", match_id=match, channel=channel, what="replay")
        for file in files[12:]:
            old.executescript(file.read_text(encoding="utf-8"))
        rows = old.execute("SELECT match_id, channel, server FROM shares ORDER BY 1, 2").fetchall()
    assert rows == [(1, 50, 5), (1, 99, 0), (2, 50, 5)]


async def test_bans_and_avoid_lists_of_the_last_release_are_keyed_and_still_hold(tmp_path):
    plain = [hashlib.sha256(text.encode()).hexdigest() for text in (f"{SERVER}:1", "2 avoids 1")]
    with contextlib.closing(sqlite3.connect(tmp_path / "old.db")) as old, old:
        for file in migration_files()[:12]:
            old.executescript(file.read_text(encoding="utf-8"))
        old.executescript(f"PRAGMA user_version = 12; PRAGMA application_id = {APPLICATION_ID}")
        old.execute("INSERT INTO bans VALUES (?, ?)", [SERVER, plain[0]])
        old.execute("INSERT INTO avoided VALUES (?, 2, 0, '', 1)", [plain[1]])
        old.execute("INSERT INTO no_shows VALUES (4242424242, 2, 1800000000.5)")
    async with opened(tmp_path / "old.db") as arena:
        await arena.servers.expire_sanctions()
        db = arena.store.db
        assert [await arena.ladder.is_banned(SERVER, user) for user in (1, 2)] == [True, False]
        assert await AvoidStore(db).keeps_apart(1, 2)
        no_shows = await SanctionStore(db).get(Sanction("no-shows"), 4242424242)
        assert json.loads(no_shows) == {"times": 2, "latest": 1800000000.5}
        assert await traces(arena, [*plain, 4242424242]) == set()
