"""Whether the computer's thinking, or a GIF being drawn, slows people's matches."""

import asyncio
import random
import statistics

from arena.matches.model import Place
from benchmarks.load import crowd_of
from benchmarks.measuring import ms, report
from cogs.replays.routes import SendGif
from cogs.turn.routes.endings import Surrender

COMPUTER_MATCHES = 20


async def people_wait(crowd, seed):
    """The median and the worst first response, over a turn in each of the people's matches."""
    crowd.waits, chance = [], random.Random(seed)
    for place in crowd.places:
        await crowd.play_turn(place, chance)
        await asyncio.sleep(0.05)
    return statistics.median(crowd.waits), max(crowd.waits)


async def keep_computer_busy(crowd, place):
    """Its opponent ends each turn as soon as it comes, so the computer is always due to play."""
    while True:
        match = await crowd.running_in(place)
        if match is None:
            await crowd.discord.slash(place, place.channel, "challenge", level="master")
        elif match.deadline:
            await crowd.discord.slash(place, place.channel, "end")
        await asyncio.sleep(0.5)


async def keep_drawing(crowd, match):
    """Requests come faster than GIFs are made; those that meet one in hand are turned away."""
    while True:
        await crowd.discord.tap(match.destinations[0].place, match.mover.id, SendGif(match.id))
        await asyncio.sleep(0.2)


async def run(folder):
    async with crowd_of(100, folder) as crowd:
        await crowd.until_no_board_is_pending()
        finished = await crowd.running_in(crowd.places.pop())
        await crowd.discord.tap(
            finished.destinations[0].place, finished.mover.id, Surrender(finished.id)
        )
        await people_wait(crowd, 0)
        alone, _ = await people_wait(crowd, 1)
        rivals = [keep_computer_busy(crowd, Place(100, 5000 + n)) for n in range(COMPUTER_MATCHES)]
        results = []
        for title, work in (
            ("20 computer matches", rivals),
            ("GIFs", [keep_drawing(crowd, finished)]),
        ):
            tasks = [asyncio.create_task(job) for job in work]
            await asyncio.sleep(3)
            median, worst = await people_wait(crowd, title)
            assert not any(task.done() for task in tasks)
            for task in tasks:
                task.cancel()
            figures = f"{ms(median)} (worst {ms(worst)}), {ms(alone)}"
            results.append(
                report(f"people's wait with {title} ÷ alone", figures, median / alone, 2)
            )
            await crowd.until_no_board_is_pending()
    return results
