"""Seeks as they wait: entering the queue, their cards, and every way of leaving it."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace

from arena.jobs.model import REPLY_GRACE, Due, Job
from arena.jobs.store import JobStore
from arena.matches.pace import MINUTE
from arena.matches.refusals import MatchDamaged
from arena.matches.store.listings import ListingStore
from arena.matches.store.matches import MatchStore
from arena.seeks import refusals as seek_refusals
from arena.seeks.model import CloseSeek, Closing, LapseSeek, Seek, ShowCard
from arena.seeks.store import SeekStore

_PRESENT_SECONDS: Final = 5 * MINUTE
_TOLD: Final[tuple[Closing, ...]] = ("lapsed", "forbidden", "unfit")
"""A seek's maker did not cause these closings, so they must be told."""


@dataclass
class SeekQueue:
    """A player has at most one live seek and one daily seek in it."""

    _store: SeekStore
    _jobs: JobStore
    _listings: ListingStore
    _match_store: MatchStore
    _now: Callable[[], float]

    async def waiting(self, seek_id: int) -> Seek | None:
        seek = await self._store.get(seek_id)
        return seek if seek and seek.partner is None else None

    async def find(self, seek_id: int, user: int) -> Seek:
        """A seek that can be taken, or a refusal that tells this user what became of it."""
        seek = await self._store.get(seek_id)
        if seek and seek.partner:
            own = await self._store.of_user(user)
            if any(seek.id in (each.id, each.partner) for each in own):
                raise seek_refusals.SeekPaired
        if seek is None or seek.partner or seek.expires <= self._now():
            raise seek_refusals.SeekGone
        return seek

    async def of_user(self, user: int) -> list[Seek]:
        return [seek for seek in await self._store.of_user(user) if seek.partner is None]

    async def on(self, server: int) -> list[Seek]:
        return [seek for seek in await self._store.on_server(server) if seek.partner is None]

    async def of_same_kind(self, seek: Seek) -> Seek | None:
        """The waiting seek that this one would replace."""
        others = await self.of_user(seek.player.id)
        return next((s for s in others if s.daily == seek.daily and s.id != seek.id), None)

    async def add(self, seek: Seek) -> None:
        """Store a waiting seek, or a change to one."""
        await self._store.put(seek)
        await self.schedule(seek, LapseSeek(seek.id), seek.expires)
        if seek.has_card:
            await self.schedule(seek, ShowCard(seek.id), self._now() + REPLY_GRACE)

    async def card_shown(self, seek: Seek, card: int) -> None:
        """Note a seek's card. If the seek left the queue meanwhile, the card is closed too."""
        async with self._store.transaction():
            stored = await self._store.get(seek.id)
            if stored and stored.partner is None:
                await self._store.put(replace(stored, card=card))
            else:
                how: Closing = "taken" if stored else "gone"
                await self.schedule(seek, CloseSeek(seek.id, seek.home, how, card))

    async def close_card(self, seek_id: int) -> None:
        """The seek keeps its place in the queue, and nothing more is said of it in public."""
        async with self._store.transaction():
            if seek := await self.waiting(seek_id):
                await self._store.put(replace(seek, has_card=False))
                await self.schedule(seek, ShowCard(seek.id))

    async def mark_paired(self, seek: Seek, partner: Seek) -> Seek:
        await self.close(seek, "taken")
        seek = replace(seek, partner=partner.id, card=None)
        await self._store.put(seek)
        return seek

    async def withdraw(self, seek_id: int, user: int) -> Seek:
        async with self._store.transaction():
            seek = await self.find(seek_id, user)
            if seek.player.id != user:
                raise seek_refusals.NotYourSeek
            await self.close(seek, "withdrawn")
        return seek

    async def lapse(self, seek_id: int) -> None:
        """Close a seek whose time is up, unless its maker is still here, playing the computer."""
        async with self._store.transaction():
            seek, now = await self.waiting(seek_id), self._now()
            if seek is None or seek.expires > now:
                return
            if not seek.daily and await self._is_playing_computer(seek.player.id):
                await self.add(replace(seek, expires=now + _PRESENT_SECONDS))
            else:
                await self.close(seek, "lapsed")

    async def close_in(self, server: int, channel: int | None = None) -> None:
        """Close the seeks of a deleted channel, or of a whole server that the bot has left."""
        # Read before writing: channels are often deleted, and few have a waiting seek.
        for seek in await self.on(server):
            if channel in (None, seek.home.place.channel, seek.home.place.parent):
                async with self._store.transaction():
                    if await self.waiting(seek.id):
                        await self.close(replace(seek, card=None), "gone")

    async def close(self, seek: Seek, how: Closing) -> None:
        await self._store.remove(seek.id)
        await self._jobs.cancel(LapseSeek(seek.id))
        await self._jobs.cancel(ShowCard(seek.id))
        told = seek.player.id if how in _TOLD and not seek.card else None
        job = CloseSeek(seek.id, seek.home, how, seek.card, told, discreet=not seek.has_card)
        await self.schedule(seek, job)

    async def schedule(self, seek: Seek, job: Job, at: float | None = None) -> None:
        await self._jobs.schedule(Due(job, at or self._now(), seek.home.place.server))

    async def _is_playing_computer(self, user: int) -> bool:
        private = await self._listings.private_of(user, running=True)
        for listing in [*private, *await self._listings.running_of(user)]:
            if listing.level:
                with contextlib.suppress(MatchDamaged):
                    match = await self._match_store.get(listing.id)
                    # A new board is no proof of play: a time-out or restart makes one too.
                    counters, board = match.counters, match.board
                    acted = counters.played.get("south") and not counters.idle.get("south")
                    fresh = self._now() - board.since < _PRESENT_SECONDS
                    if acted and fresh and not board.after_downtime:
                        return True
        return False
