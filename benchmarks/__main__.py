"""`make bench`: every figure of the performance page, in one run. It fails on a missed target."""

import argparse
import asyncio
import logging
import sys
import tempfile
from pathlib import Path

from benchmarks import company, growth, load, pairing, release, speed

PARTS = {
    "speed": speed.run,
    "growth": growth.run,
    "company": company.run,
    "pairing": pairing.run,
    "command": release.command,
    "capacity": release.capacity,
    "load": load.run,
    "memory": lambda folder: load.finished_matches(10_000, folder),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
    names = parser.parse_args().parts or PARTS
    if unknown := set(names) - set(PARTS):
        parser.error(f"no part is called {', '.join(unknown)}")
    logging.getLogger("discord").setLevel(logging.ERROR)
    sys.stdout.reconfigure(line_buffering=True)
    results = []
    for name in names:
        print(f"\n== {name}")
        with tempfile.TemporaryDirectory() as folder:
            results += asyncio.run(PARTS[name](Path(folder)))
    print(f"\n{sum(results)} of {len(results)} targets hold")
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
