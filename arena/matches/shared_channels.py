"""Which match a typed command means, when its player has several in one channel."""

from collections.abc import Sequence
from typing import Final

from arena.matches.model import Listing

_TYPING_SECONDS: Final = 15


def meant_match(matches: Sequence[Listing], user: int, now: float) -> Listing | None:
    """The match that the user is at, or else the one that waits for them. None if in doubt."""

    def chosen(match: Listing) -> int:
        return match.chosen[match.side_of(user) or "south"]

    # The ids of messages and of interactions both grow with time.
    front = max(matches, key=lambda match: max(match.message or 0, chosen(match)))
    last_chosen = max(matches, key=chosen)
    if not chosen(last_chosen):
        last_chosen = front
    elif front is last_chosen and (front.waits_for(user) or chosen(front) > (front.message or 0)):
        return front
    waiting = [match for match in matches if match.waits_for(user)]
    if not waiting:
        return front
    # A command sent twice, or just after a time-out, was meant for the match that has moved on.
    moved_on = any(
        not match.waits_for(user) and now - match.since < _TYPING_SECONDS
        for match in (front, last_chosen)
    )
    return waiting[0] if len(waiting) == 1 and not moved_on else None
