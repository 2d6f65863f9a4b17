"""Whether the computer's thinking, missions or a GIF being drawn slow people's matches."""

import asyncio
import random
import statistics

from arena.campaign.model import MissionResult
from arena.campaign.store import CampaignStore
from arena.matches.model import Place
from arena.matches.store.listings import ListingStore
from benchmarks.load import crowd_of
from benchmarks.measuring import ms, report
from cogs.campaign.routes import StartMission
from cogs.replays.routes import SendGif
from cogs.turn.routes.endings import Surrender
from engine import Attack, Move
from tools.harness.playing import quick_turn
from tools.harness.simulator import all_missions
from ui.routes.turns import OpenPanel, PlayActivation, Preview, activation_code

COMPUTER_MATCHES = 20
IN_MISSIONS = 50
TOUCH_SECONDS = 3
"""A turn in 9 s, which is twice as fast as the players of the load benchmark."""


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


async def keep_in_missions(crowd, user, turns):
    """Someone in the last chapter, who takes three touches a turn and retries at each ending."""
    store, place, chance = crowd.store, Place(100, 6000 + user), random.Random(user)
    missions = all_missions()
    for each in missions:
        await CampaignStore(store.db).save(user, each.id, MissionResult(stars=1))
    mission = chance.choice([each for each in missions if each.chapter == missions[-1].chapter])

    async def touch(route):
        await asyncio.sleep(chance.uniform(0, 2 * TOUCH_SECONDS))
        await crowd.discord.tap(place, user, route)

    while True:
        running = await ListingStore(store.db).private_of(user, running=True)
        match = await store.matches.get(running[0].id) if running else None
        if match is None:
            await touch(StartMission(mission.id))
        elif match.computer_to_play:
            await asyncio.sleep(0.5)
        else:
            steps = quick_turn(match.game, chance) if match.game.actor is None else []
            activation = tuple(step for step in steps if isinstance(step, Move | Attack))
            unit = activation[0].unit if activation else match.game.usable()[0].at
            where, code = (match.id, match.version, unit), activation_code(activation)
            await touch(OpenPanel(*where))
            await touch(Preview(*where, code))
            await touch(PlayActivation(*where, code, "end"))
            turns.append((await store.matches.get(match.id)).version > match.version)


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
        results, turns = [], []
        players = [keep_in_missions(crowd, 9000 + n, turns) for n in range(IN_MISSIONS)]
        for title, work, warm_up in (
            (f"{IN_MISSIONS} people in missions", players, 6 * TOUCH_SECONDS),
            (f"{COMPUTER_MATCHES} computer matches", rivals, 3),
            ("GIFs", [keep_drawing(crowd, finished)], 3),
        ):
            tasks = [asyncio.create_task(job) for job in work]
            await asyncio.sleep(warm_up)
            median, worst = await people_wait(crowd, title)
            assert not any(task.done() for task in tasks)
            for task in tasks:
                task.cancel()
            figures = f"{ms(median)} (worst {ms(worst)}), {ms(alone)}"
            results.append(
                report(f"people's wait with {title} ÷ alone", figures, median / alone, 2)
            )
            await crowd.until_no_board_is_pending()
        print(f"  turns played in missions: {sum(turns)} of {len(turns)} sent")
        assert sum(turns) >= IN_MISSIONS
    return results
