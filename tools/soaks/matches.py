"""`make soak`: kill the playing bot with SIGKILL at random moments, and check what is left."""

import argparse
import asyncio
import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from arena.record.audit import dice_faults, rule_differences
from arena.record.reading import read_record
from arena.record.writing import write_record
from arena.store.backup import examine
from arena.store.sqlite import SqliteDatabase
from engine.events import after
from tools.harness.playing import begin, command, eager_action, mover, word
from tools.harness.simulator import Club
from tools.harness.stores import Stores
from tools.soaks import arenas
from tools.soaks import tournament as tournament_soak

ROOT = Path(__file__).parents[2]


async def play_until_killed(database, life):
    """Reports each board found at the start, and then each action that Discord saw answered."""
    # The server must exist before the real database is opened, or the bot has "left" it.
    club = await Club(Path(tempfile.mkdtemp(dir=database.parent))).start()
    channels = [club.channel, club.guild.create_text_channel("second")]
    club.skip_ids(life * 10_000)
    club.settings["BLIGHTWOOD_DB"] = str(database)
    await club.restart()
    await club.wait(5)
    print(json.dumps([board.content for c in channels for board in club.boards(c)]), flush=True)
    chance = random.Random(life)
    while True:
        channel = chance.choice(channels)
        match = await club.match(channel)
        if match is None or not match.running:
            reply = await begin(club, channel, army="skirmish")
        elif chance.random() < 0.03:
            await club.leap(61)
            continue
        else:
            action = word(eager_action(match.game, chance))
            reply = await command(club, await mover(club, channel), action, channel)
        assert reply.acknowledged
        match = await club.match(channel)
        print(json.dumps([match.id, match.version]), flush=True)


class Ledger:
    """What earlier lives of the bot left, which no later one may change."""

    def __init__(self, database):
        self.database = database
        self.logs = {}
        self.settled = set()
        self.owed = []
        self.counts = Counter()

    async def check(self, boards, acknowledged):
        for text in self.owed:
            assert any(text in board for board in boards), f"no board with {text} was posted"
        self.owed = []
        await examine(self.database)
        store = Stores(SqliteDatabase(self.database))
        await store.db.open()
        try:
            for match_id, version in acknowledged:
                assert (await store.matches.get(match_id)).version >= version, "an action was lost"
            for (match_id,) in await store.db.read("SELECT id FROM matches"):
                if match_id not in self.settled:
                    await self._check_match(store, await store.matches.get(match_id))
        finally:
            await store.db.close()
        self.counts["acknowledged actions"] += len(acknowledged)

    async def _check_match(self, store, match):
        history = await store.matches.history(match)
        known = self.logs.get(match.id, ())
        assert history.events[: len(known)] == known, "an action or a die changed"
        assert after(history.opening, history.events) == match.game
        self.logs[match.id] = history.events
        # An action applied twice would break the rules, and a die rolled again the seed's order.
        record = read_record(write_record(match, history))
        assert not [*rule_differences(record), *dice_faults(record)]
        if any(map(match.is_pending, match.destinations)):
            self.counts["kills that left a board unposted"] += 1
            self.owed.append(
                f"Turn {match.game.number}*" if match.running else match.seed.secret.hex()
            )
        elif not match.running:
            self.settled.add(match.id)
            self.counts["finished matches"] += 1


def soak(kills, folder):
    chance, ledger = random.Random(0), Ledger(folder / "soak.db")
    for life in range(1, kills + 1):
        child = [sys.executable, "-m", "tools.soaks.matches", "--child", ledger.database, str(life)]
        with subprocess.Popen(child, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
            boards = json.loads(process.stdout.readline())
            lines = [process.stdout.readline() for _ in range(chance.randint(2, 12))]
            time.sleep(chance.random() * 0.05)
            assert process.poll() is None, "the bot stopped by itself"
            process.kill()
            lines += process.stdout.readlines()
        asyncio.run(ledger.check(boards, [json.loads(line) for line in lines]))
        ledger.counts["kills"] += 1
    return ledger.counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="for each part")
    parser.add_argument("--only", choices=["matches", "tournament", "arena"])
    parser.add_argument("--child", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.child:
        asyncio.run(play_until_killed(Path(options.child[0]), int(options.child[1])))
    parts = {"matches": soak, "tournament": tournament_soak.soak, "arena": arenas.soak}
    for part, run in parts.items():
        if options.only in (None, part):
            print(f"== {part}", flush=True)
            with tempfile.TemporaryDirectory() as folder:
                for name, count in run(options.kills, Path(folder)).items():
                    print(f"{name}: {count}")
    print("nothing was lost, doubled, rolled again or left unposted")


if __name__ == "__main__":
    main()
