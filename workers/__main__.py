"""A worker process. It ends when its input does, so it cannot outlive a bot that is killed."""

import contextlib
import math
import os
import pickle
import signal
import sys
import traceback

from workers import LENGTH


def serve() -> None:
    # Ignore Ctrl+C: the bot still needs its workers to finish its last replies.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr  # A stray `print` would be read as an answer.
    function, seconds, background, megabytes = pickle.load(requests)
    if sys.platform != "win32":
        _limit(background, megabytes)
    answer: tuple[object, str] = None, ""
    while True:
        data = pickle.dumps(answer)
        answers.write(LENGTH.pack(len(data)) + data)
        answers.flush()
        _end_in(0)
        request = pickle.load(requests)
        # The bot stops a late call first. This stops one that hangs after the bot was killed.
        _end_in(2 * math.ceil(seconds) + 1)
        try:
            answer = function(request), ""
        except Exception as error:
            answer = error, traceback.format_exc()


def _end_in(seconds: int) -> None:
    if sys.platform != "win32":
        signal.alarm(seconds)


def _limit(background: bool, megabytes: int | None) -> None:
    assert sys.platform != "win32"
    import resource

    os.nice(10 if background else 0)
    if megabytes:
        # Such a process is expected to crash, so it writes no core dump and no error output.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
        with contextlib.suppress(ValueError):  # macOS refuses this limit.
            resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))


if __name__ == "__main__":
    with contextlib.suppress(EOFError, OSError):
        serve()
    os._exit(0)
