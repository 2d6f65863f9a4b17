"""From an admin's draft to the server's roster."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from arena.jobs.model import Due
from arena.jobs.store import JobStore
from arena.rosters import refusals
from arena.rosters.model import DRAFT_DAYS, ExpireDrafts, RosterDraft, RosterVersion
from arena.rosters.service import RosterService
from arena.rosters.store import RosterStore
from engine import Roster
from engine.roster_file import dump_roster, parse_roster

_DRAFT_SECONDS: Final = DRAFT_DAYS * 24 * 60 * 60


@dataclass
class Publisher:
    """Each admin has a draft of their own, so nobody publishes or loses another's work."""

    _store: RosterStore
    _jobs: JobStore
    _rosters: RosterService
    _now: Callable[[], float]

    async def draft(self, server: int, user: int) -> RosterDraft | None:
        return await self._store.draft(server, user)

    async def change_draft(
        self, server: int, user: int, change: Callable[[RosterDraft], RosterDraft]
    ) -> RosterDraft:
        """Change the user's draft, or begin one."""
        async with self._store.transaction():
            draft, now = change(await self.draft(server, user) or RosterDraft()), self._now()
            await self._store.put_draft(server, user, draft, now + _DRAFT_SECONDS)
            await self._jobs.schedule(Due(ExpireDrafts(server), now, server))
        return draft

    async def discard(self, server: int, user: int) -> None:
        async with self._store.transaction():
            await self._store.remove_draft(server, user)

    async def publish(
        self, server: int, user: int, draft: RosterDraft, old: Roster, new: Roster
    ) -> RosterVersion:
        """Publish `new`, which is the draft applied to `old`, if neither of those has changed."""
        async with self._store.transaction():
            stored = await self.draft(server, user)
            if stored is None:
                raise refusals.NoRosterDraft(DRAFT_DAYS)
            if stored != draft:
                raise refusals.RosterOutdated
            await self._store.remove_draft(server, user)
            return await self.replace(server, old, new)

    async def replace(self, server: int, old: Roster, new: Roster) -> RosterVersion:
        """Add a version, if the server's roster is still `old`.

        One that equals the host's roster goes on following the host's changes.
        """
        text = None if new == self._rosters.host else dump_roster(new)
        if text:
            # Every interaction on the server reads it, so one that cannot be read is never stored.
            parse_roster(text)
        async with self._store.transaction():
            if await self._rosters.of(server) != old:
                raise refusals.RosterOutdated
            newest = await self._rosters.newest(server)
            number = newest.number + 1 if newest else 1
            return await self._store.add(server, number, self._now(), text)

    async def claim_announcement(self, version: int) -> bool:
        """True only for the first who asks to post this version's changes."""
        return await self._store.set_announced(version, True)

    async def release_announcement(self, version: int) -> None:
        await self._store.set_announced(version, False)

    async def expire_drafts(self, job: ExpireDrafts) -> Due | None:
        soonest = await self._store.expire_drafts(job.server, self._now())
        return None if soonest is None else Due(job, soonest, job.server)

    async def forget(self, user: int) -> None:
        await self._store.forget(user)

    async def erase_server(self, server: int) -> None:
        await self._store.erase_server(server)
