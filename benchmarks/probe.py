"""Runs inside the bot under load, and prints each stall of its event loop."""

import asyncio
import time

from client.bot import Blightwood

BEAT = 0.02


def install():
    setup = Blightwood.setup_hook

    async def watch():
        while True:
            began = time.perf_counter()
            await asyncio.sleep(BEAT)
            if (stall := time.perf_counter() - began - BEAT) > 0.005:
                print(stall, flush=True)

    async def setup_and_watch(bot):
        await setup(bot)
        bot.probe = asyncio.create_task(watch())

    Blightwood.setup_hook = setup_and_watch
