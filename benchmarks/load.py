"""The real `blightwood run` under load, in real time. Linux only, since it reads /proc.

Discord's stand-in and the players are in this process, so none of their CPU or memory is counted.
"""

import asyncio
import contextlib
import os
import random
import statistics
import time
from pathlib import Path

from arena.matches.model import Place
from benchmarks.growth import opened
from benchmarks.measuring import report, start_match
from cogs.challenges.routes import Accept
from cogs.turn.routes.endings import Surrender
from engine import Attack, Face, Move, tile_name
from tools.harness.playing import quick_turn
from tools.harness.simulator import store_of
from tools.harness.stand_in import StandIn
from ui.routes.turns import (
    OpenPanel,
    PlayActivation,
    Preview,
    activation_code,
)

CARRIED = 750
TURN_SECONDS = 20
IDLE_SHARE = 20
CHANNELS_A_SERVER = 10
SPECTATOR = 5


class Crowd:
    """Players in every channel. Half play by taps and half by commands; one in 20 never plays."""

    def __init__(self, discord, process, store, places):
        self.discord, self.process, self.store, self.places = discord, process, store, places
        self.waits, self.answers, self.stalls, self.claims = [], [], [], []
        self.turns = 0
        self._listening = asyncio.create_task(self._note_stalls())

    async def _note_stalls(self):
        async for line in self.process.stdout:
            self.stalls.append(float(line))

    def memory(self, field="VmRSS"):
        """In MB, of all the bot's processes."""
        statuses = ((folder / "status").read_text() for folder in self._processes())
        return sum(int(status.split(f"{field}:")[1].split()[0]) for status in statuses) / 1000

    def cpu(self):
        times = ((folder / "stat").read_text().split()[13:15] for folder in self._processes())
        return sum(int(user) + int(system) for user, system in times) / os.sysconf("SC_CLK_TCK")

    def _processes(self):
        own = Path(f"/proc/{self.process.pid}")
        children = (file.read_text().split() for file in own.glob("task/*/children"))
        return [own, *(Path("/proc", child) for each in children for child in each)]

    async def running_in(self, place):
        match = await self.store.matches.latest_in(place.channel)
        return match if match and match.running else None

    async def ask(self, request):
        reply = await request
        self.waits.append(reply.seconds)
        self.answers.append(reply.answer_seconds)
        return reply.interaction

    async def play_turn(self, place, chance):
        match = await self.running_in(place)
        if match is None or match.opened_by is None:
            return
        *activation, finish = quick_turn(match.game, chance) if match.game.actor is None else [None]
        facing = {"face": finish.direction} if isinstance(finish, Face) else {}
        discord, user = self.discord, match.mover.id
        if not activation:
            last = await self.ask(discord.slash(place, user, "end"))
        elif place.channel % 2:
            where, code = (
                (match.id, match.version, activation[0].unit),
                activation_code(tuple(activation)),
            )
            await self.ask(discord.tap(place, user, OpenPanel(*where, "", 0)))
            await self.ask(discord.tap(place, user, Preview(*where, code, "", 0)))
            last = await self.ask(
                discord.tap(place, user, PlayActivation(*where, code, facing.get("face", "end")))
            )
        else:
            for step in activation:
                options = {
                    "unit": tile_name(step.unit),
                    **(facing if step is activation[-1] else {}),
                }
                if isinstance(step, Move):
                    options["to"] = tile_name(step.to)
                elif step.aim is not None:
                    options["target"] = tile_name(step.aim)
                name = "attack" if isinstance(step, Attack) else "move"
                last = await self.ask(discord.slash(place, user, name, **options))
        self.claims.append(last)
        self.turns += 1
        if chance.random() < 0.1:
            await self.ask(discord.slash(place, SPECTATOR, "board"))

    async def phase(self, title, seconds, *, racing=False):
        """Everyone plays for a while. When `racing` the clock, a refusal is no lost action."""
        self.waits, self.answers, self.stalls, self.claims, self.turns = [], [], [], [], 0
        began, cpu, requests = time.perf_counter(), self.cpu(), len(self.discord.counted_requests)

        async def player(place):
            chance = random.Random(f"{title}{place.channel}")
            due = began + chance.random() * TURN_SECONDS
            while due < began + seconds:
                await asyncio.sleep(due - time.perf_counter())
                await self.play_turn(place, chance)
                due += TURN_SECONDS

        await asyncio.gather(*(player(p) for p in self.places if p.channel % IDLE_SHARE))
        took, waits = time.perf_counter() - began, sorted(self.waits)
        lost = [claim for claim in self.claims if not await self.store.matches.has_acted(claim)]
        answers = sorted(self.answers)
        slow = answers[len(answers) * 99 // 100]
        late, sent = sum(wait > 3 for wait in waits), self.discord.counted_requests[requests:]
        busiest = max((sum(0 <= t - start < 1 for t in sent) for start in sent), default=0)
        print(
            f"{len(self.places)} matches, {title}: {self.turns} turns, {len(waits)} interactions;"
            f" first response {waits[len(waits) // 2]:.3f} s median,"
            f" {waits[len(waits) * 99 // 100]:.3f} s at 99%, {waits[-1]:.3f} s worst; {late} late;"
            f" whole answer {statistics.median(self.answers):.3f} s median,"
            f" {slow:.3f} s at 99%, {answers[-1]:.3f} s worst;"
            f" {len(lost)} {'beaten by the clock' if racing else 'lost'};"
            f" longest stall {max(self.stalls, default=0):.3f} s;"
            f" {(self.cpu() - cpu) / took:.2f} cores; {self.memory():.0f} MB;"
            f" {len(sent)} counted requests, at most {busiest} in a second"
        )
        return (racing or not lost) and not late and slow <= 3

    async def until_no_board_is_pending(self):
        async with asyncio.timeout(300):
            while await self.store.db.read("SELECT 1 FROM jobs WHERE kind = 'board'"):  # noqa: ASYNC110
                await asyncio.sleep(0.5)


@contextlib.asynccontextmanager
async def crowd_of(size, folder, *, playing=True):
    places = [Place(100 + n // CHANNELS_A_SERVER, 1000 + n) for n in range(size)]
    servers = {}
    for place in places:
        servers.setdefault(place.server, []).append(place.channel)
    database = folder / f"load-{size}-{playing}.db"
    async with opened(database) as bot, StandIn(servers) as discord:
        for place in places * playing:
            army = "classic" if place.channel % IDLE_SHARE else "skirmish"
            await start_match(bot.services, place, army, turns=10 if army == "classic" else 0)
        with database.with_suffix(".log").open("w+") as log:
            prelude = "import benchmarks.probe as p; p.install()"
            streams = {"stdout": asyncio.subprocess.PIPE, "stderr": log}
            process = await discord.launch(database, "run", prelude=prelude, **streams)
            await asyncio.wait_for(discord.connected.wait(), 60)
            yield Crowd(discord, process, store_of(bot), places)
            began = time.perf_counter()
            process.terminate()
            assert await process.wait() == 0
            print(f"  SIGTERM to exit: {time.perf_counter() - began:.2f} s")
            log.seek(0)
            assert " ERROR " not in (text := log.read()), text[text.index(" ERROR ") :][:3000]


async def run(folder, size=CARRIED):
    async with crowd_of(size, folder) as crowd:
        results = [await crowd.phase("restart, every board pending", 20)]
        await crowd.until_no_board_is_pending()
        results.append(await crowd.phase("steady", 60))
        await crowd.store.db.write("UPDATE destinations SET shown_at = shown_at - 120")
        await crowd.store.db.write("UPDATE jobs SET due = 0 WHERE kind = 'deadline'")
        results.append(await crowd.phase("every deadline at once", 20, racing=True))
        await crowd.until_no_board_is_pending()
        peak = crowd.memory("VmHWM")
        results.append(report("  peak memory, MB", f"{size} matches", peak, 300))
    return results


async def finished_matches(count, folder):
    """Each is challenged, accepted and surrendered by a new pair of players."""
    async with crowd_of(2, folder, playing=False) as crowd:
        discord, memory = crowd.discord, {}

        async def table(place, numbers):
            for number in numbers:
                south, north = 10**6 + 2 * number, 10**6 + 2 * number + 1
                challenge, *_ = await discord.slash(place, south, "challenge")
                await discord.tap(place, north, Accept(challenge))
                match = await crowd.running_in(place)
                await discord.tap(place, north, Surrender(match.id))
                memory[number] = crowd.memory()

        await asyncio.gather(*(table(p, range(n, count, 2)) for n, p in enumerate(crowd.places)))
        marks = [count // 10, count // 2, count - 1]
        figures = ", ".join(f"{memory[mark]:.0f} MB after {mark + 1:,}" for mark in marks)
        return [
            report("memory, last ÷ halfway", figures, memory[marks[2]] / memory[marks[1]], 1.02)
        ]
