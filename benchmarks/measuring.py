"""Timing things side by side, and the mid-game matches to time them on."""

import random
import statistics
import time

from arena.jobs.store import JobStore
from arena.matches.jobs import next_job
from arena.matches.model import Destination, Player, Terms
from arena.matches.turns import Seat
from engine.board import SIDES
from tools.harness.playing import quick_turn


async def side_by_side(rounds, *tasks):
    """Each task's median CPU seconds. They take turns, so a busy spell slows all alike."""
    times = [[] for _ in tasks]
    for number in range(rounds):
        for own, task in zip(times, tasks, strict=True):
            began = time.process_time()
            if (pending := task(number)) is not None and hasattr(pending, "__await__"):
                await pending
            own.append(time.process_time() - began)
    return [statistics.median(own) for own in times]


def report(what, figures, ratio, target, *, at_least=False):
    holds = ratio >= target if at_least else ratio <= target
    bound = f"{'at least' if at_least else 'at most'} {target}"
    print(f"{what}: {figures}; {ratio:.2f}, target {bound}: {'holds' if holds else 'MISSED'}")
    return holds


def ms(seconds):
    return f"{seconds * 1000:.2f} ms"


async def start_match(services, place, army="classic", turns=0):
    """A match between players 10 × channel + 1 and + 2, some quick turns in, with its board up."""
    seats = {
        side: Seat(Player(user, f"player{user}"), services.rosters.host.armies[army])
        for user, side in enumerate(SIDES, place.channel * 10 + 1)
    }
    matches, chance = services.matches, random.Random(place.channel)
    async with services.database.transaction():
        match = await matches.start(
            seats, Terms("classic", army), [Destination(place)], place.server
        )
        while match.running and match.game.number <= turns:
            match = await matches.act(match, match.mover.id, quick_turn(match.game, chance))
        match = await services.boards.posted(match, match.destinations[0], 1)
        if due := next_job(match, place.channel, services.now()):
            await JobStore(services.database).schedule(due)
    return match
