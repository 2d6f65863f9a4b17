"""The computer of another checkout, such as an older release, thinking in its own process."""

import subprocess
import sys
from functools import cache

import msgspec

from ai import Plan
from engine.position import Snapshot

# It uses only what every version has, and that checkout's own heroes.
_PROGRAM = """
import pathlib, sys, msgspec, ai, engine
from engine.position import Snapshot
roster = engine.load_roster(pathlib.Path("roster.json"))
for line in sys.stdin:
    snapshot, level, seed = msgspec.json.decode(line, type=tuple[Snapshot, str, int])
    print(msgspec.json.encode(ai.think(snapshot.to_game(roster), level, seed)).decode(), flush=True)
"""


class NoAnswer(Exception):
    pass


@cache
def _process(checkout):
    """Started once, and gone when this process closes its input by ending."""
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [sys.executable, "-B", "-c", _PROGRAM], stdin=pipe, stdout=pipe, cwd=checkout, bufsize=0
    )


def think(checkout, game, level, seed):
    process = _process(checkout)
    process.stdin.write(msgspec.json.encode((Snapshot.of(game), level, seed)) + b"\n")
    answer = process.stdout.readline()
    if not answer:
        raise NoAnswer(f"{checkout} could not play {level}; its own error is above")
    return msgspec.json.decode(answer, type=Plan)
