"""Where a match's boards go, and what became of each: it is up, refused, or its channel is gone."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace

from arena.jobs.model import Due
from arena.jobs.store import JobStore
from arena.matches.jobs import PostBoard, Relocate, board_job
from arena.matches.model import NO_SERVER, Destination, Listing, Match, Place, PostedBoard
from arena.matches.pace import HOUR, MINUTE
from arena.matches.refusals import MatchDamaged, NotStranded
from arena.matches.service import MatchService
from arena.matches.store.destinations import DestinationStore
from arena.matches.store.listings import ListingStore
from arena.matches.store.matches import MatchStore
from engine import Declare
from engine.board import ENEMY, SIDES, Side

log = logging.getLogger(__name__)

# How long an admin has to give a permission back, before a side's own place is given up.
_BARRED_SECONDS: Final = {"classic": MINUTE, "relaxed": 2 * MINUTE, "daily": HOUR}


@dataclass
class BoardService:
    _store: DestinationStore
    _jobs: JobStore
    _listings: ListingStore
    _match_store: MatchStore
    _matches: MatchService
    _now: Callable[[], float]
    # Names a place where a match can go on when both sides have lost theirs, if there is one.
    rehouse: Callable[[Match], Awaitable[Place | None]] | None = None

    async def pending_in(self, channel: int) -> list[PostBoard]:
        """The boards that this channel has not got, oldest match first."""
        return sorted(await self._jobs.for_channel(channel, PostBoard), key=lambda job: job.match)

    async def running_in(self, channel: int) -> list[Listing]:
        return await self._listings.running_in(channel)

    async def running_of(self, user: int) -> list[Listing]:
        return await self._listings.running_of(user)

    async def choose(self, match_id: int, channel: int, side: Side, interaction: int) -> None:
        """Note that a player has turned to this match, of several in the channel."""
        await self._store.mark_chosen(match_id, channel, side, interaction)

    async def posted(
        self,
        match: Match,
        destination: Destination,
        message: int,
        standing: tuple[PostedBoard, ...] = (),
    ) -> Match | None:
        """The match with its board up there, or None if a newer board got there first."""
        shown = replace(
            destination,
            shown=match.board.serial,
            shown_at=self._now(),
            message=message,
            trouble=None,
            standing=standing,
        )
        if not await self._store.mark_shown(match.id, shown):
            return None
        others = (shown if each is destination else each for each in match.destinations)
        return replace(match, destinations=tuple(others))

    async def barred(self, match: Match, channel: int) -> None:
        destination = match.destination_in(channel)
        async with self._store.transaction():
            await self._store.set_trouble(match.id, channel, "barred")
            if match.running and destination and match.outlives(destination):
                at = match.board.since + _BARRED_SECONDS[match.terms.pace]
                for side in filter(destination.has, SIDES):
                    await self._relocate(match, side, at)

    async def retry_on(self, server: int) -> None:
        """Permissions have changed, so each board that waits there gets another try now."""
        await self._jobs.hasten(PostBoard, server, self._now())

    async def gone(self, match_id: int, channel: int) -> None:
        """Stop posting there. A match that both sides played there moves, or ends with no loser."""
        try:
            async with self._store.transaction():
                await self._store.set_trouble(match_id, channel, "gone")
                match = await self._matches.get(match_id)
                if not match.running:
                    return
                homeless = [side for side in SIDES if match.home_of(side) is None]
                if not all(map(match.has_own_place, homeless)):
                    await self._rehouse_or_close(match)
                    return
                for side in homeless:
                    await self._relocate(match, side, self._now())
                await self._keep_clock(match_id)
        except MatchDamaged:
            await self.set_aside(match_id)

    async def move(self, match_id: int, side: Side, new: Destination) -> Match:
        """Give a stranded side a new place. A clock that has started runs on."""
        destinations, channel = self._store, new.place.channel
        async with self._store.transaction():
            match = await self._matches.get(match_id)
            if not match.is_stranded(side):
                raise NotStranded
            await self._keep_clock(match_id)
            for old in match.destinations:
                if old.has(side):
                    await destinations.set_trouble(match_id, old.place.channel, "gone")
            theirs = match.home_of(ENEMY[side])
            if theirs and theirs.place.channel == channel:
                new = replace(theirs, side=None, shown=0)
            else:
                exclusive = new.exclusive and not await destinations.is_busy(channel)
                new = replace(new, side=side, exclusive=exclusive)
            await destinations.put(match_id, len(match.destinations), new)
            await self._jobs.schedule(board_job(match, new, self._now()))
            return await self._matches.get(match_id)

    async def give_up_on(self, match_id: int, side: Side) -> Match:
        """End the match if this side is stranded, and has kept the other waiting for too long."""
        async with self._store.transaction():
            match, other = await self._matches.get(match_id), ENEMY[side]
            late = match.game.turn == side and self._now() >= match.forfeit_time
            if not (late and match.is_stranded(side)):
                return match
            if match.is_stranded(other):
                return await self._matches.close(match_id, "unreachable")
            if match.terms.no_show == "void" and not match.counters.played.get(side):
                return await self._matches.close(match_id, "no_show")
            return await self._matches.declare(match_id, Declare(other, "forfeit"))

    async def set_aside(self, match_id: int) -> list[Place]:
        """Free the channels of a match that cannot be read, and keep its data as it is.

        Returns the places where it was running until now.
        """
        log.warning("match %d: its stored data is damaged, so it is set aside", match_id)
        async with self._store.transaction():
            await self._match_store.stop(match_id)
            return await self._store.free(match_id)

    async def _rehouse_or_close(self, match: Match) -> None:
        place = await self.rehouse(match) if self.rehouse else None
        if place is None:
            await self._matches.close(match.id, "unreachable")
            return
        await self._keep_clock(match.id)
        new = Destination(place, exclusive=False)
        await self._store.put(match.id, len(match.destinations), new)
        await self._jobs.schedule(board_job(match, new, self._now()))

    async def _keep_clock(self, match_id: int) -> None:
        """Copy the clock's start to the match, before the destination that has it is removed."""
        await self._matches.update(
            match_id, lambda m: (replace(m, board=replace(m.board, seen_at=m.clock_start)), ())
        )

    async def _relocate(self, match: Match, side: Side, at: float) -> None:
        await self._jobs.schedule(Due(Relocate(match.id, side), at, NO_SERVER))
