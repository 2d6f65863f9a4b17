"""Whether work grows with the length of a match, or with the size of the database."""

import contextlib
import random

from arena.avoiding.model import Avoided
from arena.avoiding.store import AvoidStore
from arena.jobs.model import Shards
from arena.ladder.service import LadderService
from arena.matches.model import NO_SERVER, Destination, MatchId, Origin, Place, Player
from arena.seeks.model import Seek
from arena.seeks.service import SeekService
from benchmarks.measuring import ms, report, side_by_side, start_match
from bot import create_bot
from engine import TILES, Attack, Declare, EndTurn, Face, Move
from tools.harness.playing import quick_turn, roster_with
from tools.harness.simulator import store_of

SERVER = 1


@contextlib.asynccontextmanager
async def opened(path, **settings):
    bot = create_bot({"BLIGHTWOOD_DB": str(path), **settings})
    await bot.services.database.open()
    try:
        yield bot
    finally:
        await bot.services.database.close()


async def long_match(folder):
    """Two Knights who cannot kill each other trade blows, so only the turn's number differs."""
    attack = {"effect": "physical", "power": 1, "aim": "tile", "area": "tile"}
    settings = roster_with(folder, knight={"hp": 999, "rest": 0, "attack": attack})
    async with opened(folder / "long.db", **settings) as bot:
        services, near, far = bot.services, TILES["f6"], TILES["f7"]

        async def turn(match_id):
            match = await services.matches.get(match_id)
            at, aim = (near, far) if match.game.turn == "south" else (far, near)
            start = TILES["f4" if at == near else "f8"]
            activation = Attack(at, aim) if at in match.game.units else Move(start, at)
            await services.matches.act(match, match.mover.id, [activation, Face(at, "E")])

        groups = [[], []]
        for channel in range(1, 21):
            match = await start_match(services, Place(SERVER, channel))
            groups[channel % 2].append(match.id)
            async with store_of(bot).transaction():
                for _ in range(295 if channel % 2 else 5):
                    await turn(match.id)
        early, late = await side_by_side(
            100, lambda n: turn(groups[0][n % 10]), lambda n: turn(groups[1][n % 10])
        )
    return [report("turn 300 ÷ turn 10", f"{ms(late)}, {ms(early)}", late / early, 1.2)]


async def fill(bot, count):
    """Copies of one real 12-turn match, on one server, with a rated player for each ten."""
    services, db = bot.services, store_of(bot).db
    model = await start_match(services, Place(SERVER, 1), turns=12)
    await services.matches.act(model, model.mover.id, [Declare("south", "surrender")])
    numbers = f"WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {count})"
    player = f"1000 + i % {count // 10}"
    changes = {
        "matches": {"id": "i", "south": player},
        "destinations": {"match_id": "i", "channel": "100 + i % 500"},
        "openings": {"match_id": "i"},
        "actions": {"match_id": "i", "interaction": "i * 1000 + number"},
        "results": {"id": "NULL", "match_id": "i", "user_id": f"({player}) * 100 + user_id"},
    }
    await db.write("DELETE FROM jobs")
    for table, changed in changes.items():
        names = [row["name"] for row in await db.read(f"PRAGMA table_info({table})")]
        values = ", ".join(changed.get(name, name) for name in names)
        await db.write(f"{numbers} INSERT INTO {table} SELECT {values} FROM n, {table}")
    await db.write(
        f"{numbers} INSERT OR IGNORE INTO standings (server, season, user_id, mu, sigma, rating,"
        " proven, wins, losses, draws, section, last_played)"
        f" SELECT {SERVER}, 1, {player}, 25, 3, 1500, 900 + i * 7919 % 1200, 5, 5, 0, 0,"
        " :now FROM n",
        now=services.now(),
    )
    await db.write("INSERT OR IGNORE INTO names SELECT user_id, server, 'Player' FROM standings")
    await db.scrub()
    return [(await start_match(services, Place(SERVER, channel))).id for channel in range(2, 22)]


async def fill_seeks(bot, count):
    """For each ten matches: a seek on another server, a paired one and an avoidance."""
    store, never = store_of(bot), float(2**40)
    async with store.transaction():
        for n in range(2, count // 10):
            player, home = Player(1000 + n), Destination(Place(n, n))
            await store.seeks.put(
                Seek(2 * n, player, home, "server", expires=never),
                Seek(2 * n + 1, player, home, "everywhere", partner=1, match=MatchId(n)),
            )
            await AvoidStore(store.db).add(player.id, Avoided(Player(n), MatchId(n)))


async def pairing(bot, number):
    """One seek that has to wait, and a second from another server that starts their match."""
    for n in (10**6 + 2 * number, 10**6 + 2 * number + 1):
        seek = Seek(n, Player(n), Destination(Place(n, n)), "everywhere", army="skirmish")
        result = await bot.services[SeekService].open(seek, Origin(n, n))
    assert result.match.server == NO_SERVER


async def large_database(folder):
    async with opened(folder / "small.db") as small, opened(folder / "large.db") as large:
        live = {small: await fill(small, 1_000), large: await fill(large, 100_000)}
        await fill_seeks(small, 1_000)
        await fill_seeks(large, 100_000)

        async def action(bot, number):
            match = await bot.services.matches.get(live[bot][number % 20])
            actions = quick_turn(match.game, random.Random(number))[:1]
            await bot.services.matches.act(match, match.mover.id, [*actions, EndTurn()])

        async def tick(bot, number):
            """Every query that a tick with work to do makes."""
            jobs = store_of(bot).jobs
            await jobs.next_due()
            await jobs.lease_due(0, 1, 44, Shards())

        async def leaderboard(bot, number):
            assert len(await bot.services[LadderService].top(SERVER, 11, 0)) == 11

        results = []
        for work in (action, tick, leaderboard, pairing):
            few, many = await side_by_side(
                200, lambda n, work=work: work(small, n), lambda n, work=work: work(large, n)
            )
            what = f"{work.__name__}, 100,000 ÷ 1,000 stored matches"
            results.append(report(what, f"{ms(many)}, {ms(few)}", many / few, 1.5))
    return results


async def run(folder):
    return [*await long_match(folder), *await large_database(folder)]
