"""Whether players and channels are free for a new match, whichever feature starts it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace

from arena.matches.model import Destination, Listing, Seated
from arena.matches.pace import MINUTE
from arena.matches.service import MatchService
from arena.matches.store.listings import ListingStore

_LONGEST_LIVE_TURN: Final = 15 * MINUTE


@dataclass
class Availability:
    _listings: ListingStore
    _matches: MatchService
    _now: Callable[[], float]

    async def seat(self, south: Destination, north: Destination) -> list[Destination]:
        """A match's destinations, from each side's own. A busy channel is shared, not refused.

        Call it in the transaction that starts the match.
        """
        seated = [replace(south, side="south"), replace(north, side="north")]
        if south.place.channel == north.place.channel:
            seated = [replace(south, side=None)]
        return [
            replace(each, exclusive=False)
            if await self._matches.is_busy(each.place.channel)
            else each
            for each in seated
        ]

    async def live_matches(self, user: int) -> list[Listing]:
        """Leaves out matches whose board could not be posted, since nobody is playing those."""
        running, recent = await self._listings.running_of(user), self._now() - _LONGEST_LIVE_TURN
        return [match for match in running if is_live(match) and match.since > recent]


def is_live(match: Seated) -> bool:
    """Whether it is between two people, at a pace that keeps them at the board."""
    return not match.level and match.terms.pace != "daily"
