"""Plays against one version of the bot, and answers `benchmarks.release` a line at a time.

It is run with that version's checkout on its path, so the imports below are that version's own.
"""

import asyncio
import contextlib
import random
import sys
from pathlib import Path

from benchmarks import load
from engine import Move, legal_actions, tile_name

BATCHES = 5
PHASE_SECONDS = 30
TURN_SECONDS = load.TURN_SECONDS


def cpu(crowd):
    """Seconds in all of the bot's threads. `crowd.cpu` has steps of 10 ms, too coarse here."""
    files = (file for process in crowd._processes() for file in process.glob("task/*/schedstat"))
    return sum(int(file.read_text().split()[0]) for file in files) / 1e9


async def commands(crowd, batch):
    """The bot's CPU seconds for a `/move` with a facing, in each of the next few matches."""
    chance, began = random.Random(batch), cpu(crowd)
    places = [place for place in crowd.places if place.channel % load.IDLE_SHARE]
    places = places[batch % BATCHES :: BATCHES]
    for place in places:
        match = await crowd.running_in(place)
        actions = (a for unit in match.game.usable() for a in legal_actions(match.game, unit.at))
        moves = sorted((a.unit, a.to) for a in actions if isinstance(a, Move))
        unit, to = map(tile_name, chance.choice(moves))
        reply = await crowd.discord.slash(place, match.mover.id, "move", unit=unit, to=to, face="N")
        assert reply.public
    await asyncio.sleep(0.05)  # The last turn's writes come after its reply.
    return (cpu(crowd) - began) / len(places)


async def answers(crowd, matches):
    """The 99th percentile of whole answers, when turns come as often as in this many matches."""
    await crowd.until_no_board_is_pending()
    load.TURN_SECONDS = TURN_SECONDS * len(crowd.places) / matches
    await crowd.phase(f"at the rate of {matches}", PHASE_SECONDS)
    return sorted(crowd.answers)[len(crowd.answers) * 99 // 100]


async def serve(size, folder, replies):
    async with load.crowd_of(size, folder) as crowd:
        await crowd.until_no_board_is_pending()
        print(0, file=replies, flush=True)
        while line := await asyncio.to_thread(sys.stdin.readline):
            name, number = line.split()
            measure = {"commands": commands, "answers": answers}[name]
            print(await measure(crowd, int(number)), file=replies, flush=True)


if __name__ == "__main__":
    replies = sys.stdout
    with contextlib.redirect_stdout(sys.stderr):
        asyncio.run(serve(int(sys.argv[1]), Path(sys.argv[2]), replies))
