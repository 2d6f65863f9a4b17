"""Pairing each round of a 256-player Swiss, and how long the event loop is held up meanwhile."""

import asyncio
import random
import time

from arena.matches.model import Place, Player
from arena.tournaments.director import Director
from arena.tournaments.model import Tournament
from arena.tournaments.service import TournamentService
from benchmarks.growth import opened
from benchmarks.measuring import ms, report
from tools.harness.tournaments import decided

PLAYERS = 256


async def longest_stall(work):
    """The CPU that `work` takes, and the most of it that passed between two turns of the loop."""
    task, stall = asyncio.create_task(work), 0
    began = last = time.process_time()
    while not task.done():
        await asyncio.sleep(0.001)
        now = time.process_time()
        stall, last = max(stall, now - last), now
    await task
    return last - began, stall


async def run(folder):
    async with opened(folder / "pairing.db") as bot:
        tournaments, chance, figures = bot.services[TournamentService], random.Random(0), []
        tournament = await tournaments.create(Tournament(1, Place(1, 2), "Cup", preset="classic"))
        for number in range(1, PLAYERS + 1):
            await tournaments.join(tournament, Player(number, f"Player {number}"))
        tournament = (await tournaments.start(1, None)).tournament

        def play(stored):
            return decided(stored, lambda _: chance.choice(["first", "second"] * 4 + ["draw"]))

        while not tournament.over:
            figures.append(await longest_stall(bot.services[Director].advance(1)))
            tournament = (await tournaments.update(1, play)).tournament
    assert len(figures) == tournament.round == 8
    cpu, stall = map(max, zip(*figures, strict=True))
    return [
        report("slowest round to pair and store, in seconds", ms(cpu), cpu, 1),
        # The matching itself runs in a thread too, but its library keeps the interpreter's lock.
        report("longest stall of the event loop, in seconds", ms(stall), stall, 0.25),
    ]
