"""This checkout beside release 0.2, each as a real process. They take turns on the machine."""

import asyncio
import contextlib
import io
import os
import statistics
import subprocess
import sys
import tarfile
from pathlib import Path

from benchmarks.driver import BATCHES
from benchmarks.measuring import ms, report
from cogs.system.emojis import START_SECONDS

RELEASE = "8c05ca6"
HOME = Path(__file__).parent.parent
ANSWER_SECONDS = 3
TURNS = 16
FEWEST, MOST, HALVINGS = 500, 2500, 5


def _checkouts(folder):
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=HOME)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder / RELEASE, filter="data")
    return HOME, folder / RELEASE


async def _ask(driver, question=""):
    driver.stdin.write(question.encode())
    return float(await driver.stdout.readline())


@contextlib.asynccontextmanager
async def _drivers(folder, size):
    """Today's and the release's, each with this many matches under way."""
    drivers, pipe = [], subprocess.PIPE
    try:
        for number, checkout in enumerate(_checkouts(folder)):
            (own := folder / str(number)).mkdir()
            command = sys.executable, "-P", HOME / "benchmarks" / "driver.py", str(size), own
            env = os.environ | {"PYTHONPATH": str(checkout)}
            start = asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, env=env)
            drivers.append(await start)
        await asyncio.gather(*map(_ask, drivers))
        yield drivers
    finally:
        for driver in drivers:
            driver.stdin.close()
            await driver.wait()


async def command(folder):
    async with _drivers(folder, 60) as drivers:
        # Both draw and upload their emojis soon after they start, which is no part of a command.
        await asyncio.sleep(START_SECONDS + 3)
        # The batches are short, because the machine's speed can change within a second.
        batches = range(TURNS * BATCHES)
        times = [[await _ask(d, f"commands {n}\n") for d in drivers] for n in batches]
    # Each match's first two turns warm the caches.
    ours, theirs = map(statistics.mean, zip(*times[2 * BATCHES :], strict=True))
    figures = f"{ms(ours)}, {ms(theirs)}"
    return [report("CPU of a turn-ending command ÷ 0.2's", figures, ours / theirs, 0.8)]


async def capacity(folder):
    """Bisects for the most matches at which 99% of whole answers come within 3 s."""
    async with _drivers(folder, 800) as drivers:
        bounds = [[FEWEST, MOST] for _ in drivers]
        for _ in range(HALVINGS):
            for driver, bound in zip(drivers, bounds, strict=True):
                matches = round(statistics.geometric_mean(bound))
                too_slow = await _ask(driver, f"answers {matches}\n") > ANSWER_SECONDS
                bound[too_slow] = matches
    (ours, _), (theirs, _) = bounds
    assert min(ours, theirs) > FEWEST, "no load was carried: is the machine busy?"
    figures = f"{ours}, {theirs}"
    return [report("most matches ÷ 0.2's", figures, ours / theirs, 1.25, at_least=True)]
