"""One life of a bot that runs a tournament and is killed at a random moment.

Each life sends itself SIGKILL at a random one of its SQL statements and Discord's events, so a busy
machine changes little. The simulated Discord dies with it, and is rebuilt from a journal.
"""

import asyncio
import json
import os
import random
import signal
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

from arena.store.sqlite import SqliteDatabase
from tools.harness.simulator import Club
from tools.harness.tournaments import Cup

ROOT = Path(__file__).parents[2]


class Journal:
    """What Discord and the players saw, kept across kills."""

    def __init__(self, folder):
        self.path = folder / "journal"
        self.path.touch()

    def note(self, *entry):
        with self.path.open("a") as file:
            print(json.dumps(entry), file=file)

    def read(self, kind):
        lines = self.path.read_text().splitlines()
        return [entry[1:] for entry in map(json.loads, lines) if entry[0] == kind]

    def witness(self, event, payload):
        if event == "THREAD_CREATE":
            self.note("thread", int(payload["id"]), payload["name"])
        elif event == "MESSAGE_CREATE":
            self.note("message", int(payload["channel_id"]), payload["content"])


class Life:
    """It lasts for so many `moments`, which are statements and events. With 0, it is not killed."""

    def __init__(self, folder, number, moments):
        self.folder, self.number, self.moments = folder, number, moments
        self.journal, self.chance = Journal(folder), random.Random(f"{number}:{moments}")

    async def start(self, players, last_seen=None):
        """With `last_seen`, the clock goes on from that time."""
        # The server must exist before the real database is opened, or the bot has "left" it.
        club = await Club(Path(tempfile.mkdtemp(dir=self.folder))).start()
        cup = Cup(club, [club.member(f"player{number}") for number in range(players)])
        for thread, name in self.journal.read("thread"):
            club.restore_thread(thread, name)
        skipped = self.number * 10_000
        if last_seen:
            # Skipping ids moves the clock too. The leap itself takes the two seconds of downtime.
            await club.leap(last_seen - club.now() - skipped)
        club.skip_ids(skipped)
        club.settings["BLIGHTWOOD_DB"] = str(self.folder / "soak.db")

        def counted(*statement, run=SqliteDatabase._run):
            self._pass_moment()
            return run(*statement)

        SqliteDatabase._run = counted
        club.listen(self.journal.witness)
        club.listen(lambda *event: self._pass_moment())
        await club.restart()
        return cup

    def _pass_moment(self):
        self.moments -= 1
        if self.moments == 0:
            os.kill(os.getpid(), signal.SIGKILL)


def was_killed(module, folder, number, moments):
    """Run a life in a process of its own, as the module's `main` says."""
    child = [sys.executable, "-m", module, folder, str(number), str(moments)]
    code = subprocess.run(child, cwd=ROOT).returncode
    assert code in (0, -signal.SIGKILL), "the bot failed by itself"
    return code != 0


def main(live):
    try:
        asyncio.run(live(Life(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))))
    except Exception:
        # The database's threads are still open, and would hang an ordinary exit.
        traceback.print_exc()
        os._exit(1)
