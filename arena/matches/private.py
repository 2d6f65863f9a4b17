"""Private matches against the computer: starting one, finding it again, and how many are kept."""

import contextlib
from dataclasses import dataclass
from typing import Final

from arena.matches import pace
from arena.matches.model import (
    NO_SERVER,
    PRIVATE_CHANNEL,
    Destination,
    Listing,
    Match,
    Origin,
    Place,
    Player,
    Private,
    Terms,
)
from arena.matches.refusals import MatchDamaged, TooManyPrivate
from arena.matches.service import MatchService
from arena.matches.store.destinations import DestinationStore
from arena.matches.store.listings import ListingStore
from arena.matches.store.matches import MatchStore
from arena.matches.turns import Seat
from engine import Roster
from engine.setups import Setup

_MESSAGE: Final = Destination(Place(NO_SERVER, PRIVATE_CHANNEL), exclusive=False)


@dataclass
class PrivateService:
    _store: MatchStore
    _destinations: DestinationStore
    _listings: ListingStore
    _matches: MatchService

    def __post_init__(self) -> None:
        self._matches.on_private_end(self._discard_oldest)

    async def running(self, user: int, kind: str | None = None) -> list[Listing]:
        """The last opened first."""
        return _of_kind(await self._listings.private_of(user, running=True), kind)

    async def opened(self, match: Match, interaction: int) -> None:
        await self._destinations.mark_chosen(match.id, PRIVATE_CHANNEL, "south", interaction)

    async def typed_at(self, user: int, channel: int) -> Listing | None:
        """The private match that a typed command means, in a channel with no match of its own.

        There is none if a public board has come since it was opened: the command may be a late
        one for a match that has just ended, or one typed in the wrong channel.
        """
        running = await self.running(user)
        if not running:
            return None
        boards = [each.message for each in await self._listings.running_of(user)]
        with contextlib.suppress(MatchDamaged):
            latest = await self._matches.latest_in(channel)
            if latest and latest.side_of(user):
                boards += [each.message for each in latest.destinations]
        # The ids of messages and of interactions both grow with time.
        newest = max(filter(None, boards), default=0)
        return running[0] if running[0].chosen["south"] > newest else None

    async def start(
        self,
        players: tuple[Player, Player],
        private: Private,
        setup: Setup,
        roster: Roster,
        origin: Origin,
        *,
        dice: bytes | None = None,
        replace: bool = False,
    ) -> Match:
        """The person and the computer are south and north.

        A match of this kind in which the person has not moved yet makes way for the new one.
        With `replace`, so does one with the same tag, which is given up.
        """
        person, computer = players
        opening, waiting = setup.start(roster), 0
        async with self._store.transaction():
            for each in await self.running(person.id, private.kind):
                try:
                    old = await self._matches.get(each.id)
                except MatchDamaged:
                    waiting += 1  # Opening it tells its player, and sets it aside.
                    continue
                if old.counters.played.get("south"):
                    if replace and old.private and old.private.tag == private.tag:
                        await self._matches.surrender(old.id, person.id)
                    else:
                        waiting += 1
                elif (old.private, old.level, old.before) == (private, computer.level, opening):
                    return old  # The button was pressed twice.
                else:
                    await self._store.discard(old.id)
            if waiting >= pace.PRIVATE_RUNNING:
                raise TooManyPrivate(pace.PRIVATE_RUNNING, private.kind)
            return await self._matches.start(
                {"south": Seat(person), "north": Seat(computer)},
                Terms("daily", friendly=True, private=private),
                [_MESSAGE],
                NO_SERVER,
                origin,
                setup=setup,
                roster=roster,
                dice=dice,
            )

    async def _discard_oldest(self, match: Match) -> None:
        assert match.private
        finished = await self._listings.private_of(match.players["south"].id, running=False)
        finished.sort(key=lambda each: (each.since, each.id), reverse=True)
        for each in _of_kind(finished, match.private.kind)[pace.PRIVATE_KEPT :]:
            await self._store.discard(each.id)


def _of_kind(matches: list[Listing], kind: str | None) -> list[Listing]:
    return [each for each in matches if each.private and kind in (None, each.private.kind)]
