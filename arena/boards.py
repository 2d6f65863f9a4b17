"""What became of a board that was sent: it is up, it was refused, or its channel is gone."""

import logging
from collections.abc import Callable

from msgspec.structs import replace

from arena.jobs import Due
from arena.match import Destination, Match, MatchId, Place
from arena.match_jobs import PostBoard, next_job
from arena.matches import MatchService
from arena.refusals import MatchDamaged
from arena.store import Store
from engine.board import SIDES

log = logging.getLogger(__name__)


class BoardService:
    def __init__(self, store: Store, matches: MatchService, now: Callable[[], float]) -> None:
        self._store = store
        self._matches = matches
        self._now = now

    async def pending_in(self, channel: int) -> list[MatchId]:
        """The matches whose newest board this channel has not got."""
        return sorted(job.match for job in await self._store.jobs.for_channel(channel, PostBoard))

    async def posted(self, match: Match, destination: Destination, message: int) -> Match | None:
        """The match with its board up there, or None if a newer board got there first."""
        shown = replace(
            destination,
            shown=match.board.serial,
            shown_at=self._now(),
            message=message,
            trouble=None,
        )
        if not await self._store.destinations.mark_shown(match.id, shown):
            return None
        others = (shown if each is destination else each for each in match.destinations)
        return replace(match, destinations=tuple(others))

    async def barred(self, match: Match, channel: int) -> None:
        await self._store.destinations.set_trouble(match.id, channel, "barred")

    async def retry_on(self, server: int) -> None:
        """Permissions have changed, so each board that waits there gets another try now."""
        await self._store.jobs.hasten(PostBoard, server, self._now())

    async def gone(self, match_id: int, channel: int) -> None:
        """Stop posting there. If a side has nowhere left to play, nobody loses the match."""
        try:
            async with self._store.transaction():
                await self._store.destinations.set_trouble(match_id, channel, "gone")
                match = await self._matches.get(match_id)
                if match.running and not all(map(match.home_of, SIDES)):
                    await self._matches.close(match_id, "unreachable")
                elif match.running:
                    # The clock may have passed to another destination, which needs a job for it.
                    await self._store.jobs.schedule(*self._next_jobs(match))
        except MatchDamaged:
            await self.set_aside(match_id)

    async def set_aside(self, match_id: int) -> list[Place]:
        """Free the channels of a match that cannot be read, and keep its data as it is.

        Returns the places where it was running until now.
        """
        log.warning("match %d: its stored data is damaged, so it is set aside", match_id)
        async with self._store.transaction():
            await self._store.matches.stop(match_id)
            return await self._store.destinations.free(match_id)

    def _next_jobs(self, match: Match) -> list[Due]:
        shown = (each for each in match.destinations if not match.is_pending(each))
        return [due for d in shown if (due := next_job(match, d.place.channel, self._now()))]
