"""`make soak-cluster`: three real processes on PostgreSQL, with all four killed at random."""

import argparse
import asyncio
import contextlib
import logging
import random
import tempfile
from collections import Counter
from pathlib import Path

from arena.matches.model import Place
from arena.record.audit import dice_faults, rule_differences
from arena.record.reading import read_record
from arena.record.writing import write_record
from arena.store.address import PostgresUrl, database_at
from arena.store.refusals import StoreFailed
from engine.events import after
from tools.harness.playing import one_command
from tools.harness.postgres import Postgres
from tools.harness.stand_in import StandIn
from tools.harness.stores import Stores
from tools.soaks.cluster_tournaments import Tournaments

SHARDS = 3
# One player in each, on the shards in turn. The last plays the computer, and the rest seek.
PLACES = [Place((SHARDS + n) << 22, 1000 + n) for n in range(9)]
# The tournaments are on the second process. The first four players enter them from all three.
CUP = Place(PLACES[1].server, 2000)
_SHORT_BREAKS = "import arena.tournaments.rounds as rounds; rounds.BREAK_SECONDS = 3"


class Cluster:
    def __init__(self, discord, postgres, log):
        self.discord, self.postgres, self.log = discord, postgres, log
        self.url = postgres.new_database()
        self.store = Stores(database_at(PostgresUrl(self.url)))
        self.processes = {}
        self.acknowledged = set()
        self.acted_on = set()
        self.logs = {}
        self.counts = Counter()
        discord.on_post = self._note_post

    async def start(self, shard):
        env = {"BLIGHTWOOD_SHARDS": f"{shard}/{SHARDS}"}
        options = {"env": env, "prelude": _SHORT_BREAKS, "stderr": self.log}
        self.processes[shard] = await self.discord.launch(self.url, "run", **options)

    async def until_up(self, shard):
        async with asyncio.timeout(120):
            while not self.discord.socket_of(PLACES[shard].server):
                assert self.processes[shard].returncode is None, "a process stopped by itself"
                await asyncio.sleep(0.1)

    async def kill_process(self, shard, seconds_down):
        await self.until_up(shard)
        await asyncio.sleep(random.uniform(0.5, 2))
        assert self.processes[shard].returncode is None, "a process stopped by itself"
        self.processes[shard].kill()
        await self.processes[shard].wait()
        self.counts["kills of a process"] += 1
        await asyncio.sleep(seconds_down)
        await self.start(shard)

    async def kill_database(self):
        # A process that starts while the database is down says so and exits.
        for shard in range(SHARDS):
            await self.until_up(shard)
        await asyncio.to_thread(self.postgres.kill)
        await asyncio.sleep(random.uniform(0, 2))
        await asyncio.to_thread(self.postgres.start)
        self.counts["kills of the database"] += 1

    async def play(self, place):
        """An action that got no answer is sent again under its old id, as after a resume."""
        chance, unanswered = random.Random(place.channel), None
        while True:
            await asyncio.sleep(chance.uniform(0.05, 0.6))
            with contextlib.suppress(StoreFailed, ConnectionError, TimeoutError):
                if not self.discord.socket_of(place.server):
                    continue
                again, unanswered = unanswered, None
                request = again or await self._next_request(place, chance)
                if request is None:
                    continue
                name, options = request
                unanswered = None if again else request
                self.counts["interactions sent twice"] += bool(again)
                async with asyncio.timeout(4):
                    reply = await self.discord.slash(place, place.channel, name, **options)
                unanswered = None
                if reply.public and not again and name in ("move", "attack", "end"):
                    self.acknowledged.add(reply.interaction)

    async def check(self):
        for interaction in self.acknowledged:
            assert await self.store.matches.has_acted(interaction), "an action was lost"
        for match_id, version in self.acted_on:
            assert (await self.store.matches.get(match_id)).version > version, "an action was lost"
        self.counts["acknowledged actions"] = len(self.acknowledged) + len(self.acted_on)
        for row in await self.store.db.read("SELECT id FROM matches"):
            match = await self.store.matches.get(row["id"])
            history = await self._check_unchanged(match)
            assert after(history.opening, history.events) == match.game
            # An action applied twice would break the rules, and a die rolled again their order.
            record = read_record(write_record(match, history))
            assert not [*rule_differences(record), *dice_faults(record)]
            shards = {self.discord.shards.shard_of(d.place.server) for d in match.destinations}
            self.counts["matches"] += 1
            self.counts["matches between processes"] += len(shards) > 1
        twice = "SELECT 1 FROM results GROUP BY match_id, user_id HAVING count(*) > 1"
        assert not await self.store.db.read(twice), "a match was counted twice"

    async def until_no_board_is_pending(self):
        async with asyncio.timeout(120):
            while await self.store.db.read("SELECT 1 FROM jobs WHERE kind = 'board'"):  # noqa: ASYNC110
                await asyncio.sleep(0.5)

    async def _check_unchanged(self, match):
        history, known = await self.store.matches.history(match), self.logs.get(match.id, ())
        assert history.events[: len(known)] == known[: len(history.events)], "the past changed"
        self.logs[match.id] = max(known, history.events, key=len)
        return history

    async def _next_request(self, place, chance):
        match, number = await self.store.matches.latest_in(place.channel), self.discord.new_id()
        if match is None or not match.running:
            await asyncio.sleep(1)
            if place == PLACES[-1]:
                return "challenge", {"number": number, "army": "skirmish", "level": "easy"}
            return "seek", {"number": number, "army": "skirmish", "scope": "everywhere"}
        if match.mover.id != place.channel:
            return None
        await self._check_unchanged(match)
        # Passes end a match in a draw, so that many are played.
        name, options = ("end", {}) if match.game.number > 30 else one_command(match.game, chance)
        return name, {"number": number, **options}

    def _note_post(self, channel):
        place = next((place for place in PLACES if place.channel == channel), CUP)
        if not self.discord.socket_of(place.server):
            self.counts["posts made for a process that was down"] += 1


async def soak(kills, postgres, log):
    random.seed(0)
    servers = {place.server: [place.channel] for place in PLACES}
    servers[CUP.server].append(CUP.channel)
    async with StandIn(servers, SHARDS) as discord:
        cluster = Cluster(discord, postgres, log)
        cups = Tournaments(cluster, CUP, PLACES[:4])
        # All three meet an empty database at once.
        for shard in range(SHARDS):
            await cluster.start(shard)
        for shard in range(SHARDS):
            await cluster.until_up(shard)
        await cluster.store.db.open()
        async with asyncio.TaskGroup() as group:
            players = [group.create_task(cluster.play(place)) for place in PLACES]
            organiser = group.create_task(cups.run())
            for number in range(1, kills + 1):
                if number % 10:
                    await cluster.kill_process(number % SHARDS, 8 if number % 10 == 5 else 0)
                else:
                    await cluster.kill_database()
            for shard in range(SHARDS):
                await cluster.until_up(shard)
            cups.last = True
            await asyncio.wait_for(organiser, 300)
            for player in players:
                player.cancel()
        await cluster.until_no_board_is_pending()
        await cluster.check()
        await cups.check()
        await cluster.store.db.close()
    return cluster.counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills = parser.parse_args().kills
    # The stand-in would report each request that a kill cuts short.
    logging.getLogger("aiohttp").setLevel(logging.CRITICAL)
    with Postgres(durable=True) as postgres, tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "log")
        with path.open("w") as log:
            try:
                counts = asyncio.run(soak(kills, postgres, log))
            except BaseException:
                print(path.read_text()[-5000:])
                raise
        text = path.read_text()
    for name, count in sorted(counts.items()):
        print(f"{name}: {count}")
    assert " ERROR " not in text, text[text.index(" ERROR ") - 30 :][:3000]
    print("no acknowledged action was lost or doubled, and every board was posted")


if __name__ == "__main__":
    main()
