"""Slow work that must not be started twice at once."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine import Refusal


@contextmanager
def single_flight(in_progress: set[int], key: int, refusal: type[Refusal]) -> Iterator[None]:
    """Hold the key while the work lasts. Whoever comes for it meanwhile is refused, not queued."""
    if key in in_progress:
        raise refusal
    in_progress.add(key)
    try:
        yield
    finally:
        in_progress.discard(key)
