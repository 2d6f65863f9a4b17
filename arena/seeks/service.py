"""From a seek to a match, and back to the queue if the opponent never plays."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from arena.accounts.store.servers import ServerStore
from arena.armies.model import ArmySettings
from arena.armies.presets import (
    fresh_army,
    preset_or_default,
)
from arena.avoiding.store import AvoidStore
from arena.jobs.model import REPLY_GRACE
from arena.ladder.rating import Skill
from arena.ladder.service import LadderService
from arena.matches import refusals
from arena.matches.availability import Availability, is_live
from arena.matches.model import NO_SERVER, Destination, Match, Origin, Place, Terms
from arena.matches.service import MatchService
from arena.matches.store.listings import ListingStore
from arena.matches.turns import Seat
from arena.notices.service import NoticeService
from arena.rosters.service import RosterService
from arena.seeks import refusals as seek_refusals
from arena.seeks.model import Closing, MakeThreads, PairAgain, Seek
from arena.seeks.no_shows import NoShowPolicy
from arena.seeks.queue import SeekQueue
from arena.seeks.rules import fits, in_order, is_forbidden, no_show_of
from arena.seeks.store import SeekStore
from engine.presets import preset_names


class Pairing(Struct, frozen=True):
    """South is the one who waited. There is no `match` yet if it needs a thread first."""

    south: Seek
    north: Seek
    terms: Terms
    match: Match | None = None


@dataclass
class SeekService:
    _store: SeekStore
    _avoid_lists: AvoidStore
    _listings: ListingStore
    _servers: ServerStore
    queue: SeekQueue
    no_shows: NoShowPolicy
    _matches: MatchService
    _availability: Availability
    _ladder: LadderService
    _notices: NoticeService
    _rosters: RosterService
    _now: Callable[[], float]

    async def open(self, seek: Seek, origin: Origin) -> Pairing | Seek:
        """Pair a new seek, or else queue it. It replaces its maker's seek of the same kind."""
        async with self._store.transaction():
            seek = await self._admit(seek)
            if pairing := await self._pair_with_best(seek, origin):
                return pairing
            await self.queue.add(seek)
        return seek

    async def check_acceptor(self, seek_id: int, channel: int, user: int) -> Seek:
        """The seek of a card in this channel, if this user may accept it."""
        async with self._store.transaction():
            try:
                seek = await self.queue.find(seek_id, user)
            except seek_refusals.SeekGone:
                raise seek_refusals.NotPaired from None
            if seek.player.id == user:
                raise seek_refusals.OwnSeek
            is_card = seek.scope == "server" and seek.home.place.channel == channel
            if is_card and not await self._close_if_stale(seek):
                return seek
        raise seek_refusals.NotPaired

    async def accept(self, seek_id: int, answer: Seek, origin: Origin) -> Pairing:
        """Take a card. `answer` is the acceptor's own seek, to go back to the queue with."""
        user, avoided = answer.player.id, False
        try:
            async with self._store.transaction():
                seek = await self.check_acceptor(seek_id, origin.channel, user)
                answer = await self._admit(answer)
                # Last, so that an avoided player first gets every refusal that anyone else would.
                avoided = await self._avoid_lists.avoids(seek.player.id, user)
                if avoided or await self._avoid_lists.avoids(user, seek.player.id):
                    raise seek_refusals.NotPaired
                return await self._pair(seek, answer, origin)
        finally:
            if avoided:
                # A card that stayed open would tell them why they were refused.
                await self.queue.close_card(seek_id)

    async def terms(self, south: Seek, north: Seek) -> Terms:
        """What neither seek names is the server's choice, or the default between servers."""
        pace, army = south.pace or north.pace, south.army or north.army
        if south.pool != NO_SERVER:
            usual = await self._servers.settings(south.pool)
            pace = pace or (None if usual.pace == "daily" else usual.pace)
            army = army or usual.of(ArmySettings).army
        preset = preset_or_default(await self._rosters.of(south.pool), army)
        return Terms(pace or "classic", preset, no_show="void")

    async def pair_again(self, seek_id: int) -> Pairing | None:
        async with self._store.transaction():
            seek = await self.queue.waiting(seek_id)
            if seek is None or await self._close_if_stale(seek):
                return None
            return await self._pair_with_best(seek, None)

    async def awaiting_threads(self, job: MakeThreads) -> Pairing | None:
        """None if the match has begun, or cannot. Whoever is left then goes back to the queue."""
        async with self._store.transaction():
            found = [await self._store.get(each) for each in (job.south, job.north)]
            partners = job.north, job.south
            paired = [
                seek
                for seek, partner in zip(found, partners, strict=True)
                if seek and seek.partner == partner and seek.match is None
            ]
            if len(paired) == 2 and not any([await self._why_stale(seek) for seek in paired]):
                return Pairing(paired[0], paired[1], await self.terms(*paired))
            for seek in paired:
                await self._requeue(seek)
        return None

    async def start_in_threads(
        self, job: MakeThreads, threads: Mapping[int, Place], origin: Origin | None
    ) -> Match | None:
        """`threads` has the thread that was made in each channel, where one could be."""
        async with self._store.transaction():
            pairing = await self.awaiting_threads(job)
            return await self._start(pairing, threads, origin) if pairing else None

    async def match_started(self, match: Match) -> None:
        """A live match against a person takes the place of its players' live seeks."""
        if is_live(match):
            for player in match.players.values():
                await self._close_seeks(player.id, "busy", daily_too=False)

    async def match_ended(self, match: Match) -> None:
        """Count a paired match's no-show, and put the other player back in the queue."""
        seeks = await self._store.of_match(match.id) if match.terms.no_show == "void" else []
        if not seeks:
            return
        side, outcome = no_show_of(match), match.game.outcome
        absent = match.players[side].id if side else None
        if absent:
            must_wait = await self.no_shows.count(absent)
            await self._close_seeks(absent, "withdrawn", daily_too=must_wait)
        deleted = outcome and outcome.termination == "unreachable" and not match.contested
        lost = {each.place.channel for each in match.destinations if each.trouble}
        for seek in seeks:
            await self._store.remove(seek.id)
            let_down = (side or deleted) and seek.player.id != absent
            if let_down and seek.home.place.channel not in lost:
                await self._requeue(seek)

    async def close_stale(self, server: int) -> None:
        async with self._store.transaction():
            for seek in await self.queue.on(server):
                await self._close_if_stale(seek)

    async def forget(self, user: int) -> None:
        await self._store.cancel_notices(user)
        for seek in await self._store.of_user(user):
            await self._store.remove(seek.id)
            # Unless there is a card to close, no job may keep the user's DM channel.
            home = seek.home if seek.card else Destination(Place(seek.home.place.server, 0))
            if seek.partner is None:
                await self.queue.close(replace(seek, home=home), "gone")

    async def erase_server(self, server: int) -> None:
        for seek in await self._store.on_server(server):
            await self._store.remove(seek.id)

    async def _admit(self, seek: Seek) -> Seek:
        """A new seek with its times set, and with the place of the one that it replaces."""
        if await self._store.get(seek.id):
            raise refusals.Repeated
        await self.no_shows.check(seek.player.id)
        if await self._is_busy(seek):
            raise seek_refusals.AlreadyPlayingLive
        if server := seek.home.place.server:
            await self._servers.add(server)
        now = self._now()
        seek = replace(seek, since=now, expires=now + seek.lifetime)
        if earlier := await self.queue.of_same_kind(seek):
            await self.queue.close(earlier, "withdrawn")
            if earlier.pool == seek.pool:
                seek = replace(seek, since=earlier.since, returned=earlier.returned)
        return seek

    async def _pair_with_best(self, seek: Seek, origin: Origin | None) -> Pairing | None:
        waiting, now = await self._store.waiting_in(seek.pool), self._now()
        fitting = [other for other in waiting if other.expires > now and fits(seek, other)]
        if not fitting:
            return None
        ratings = {each.player.id: await self._rating(each) for each in (seek, *fitting)}
        running = await self._listings.running_of(seek.player.id)
        playing = {player.id for match in running for player in match.players.values()}
        for other in in_order(fitting, ratings[seek.player.id], ratings, playing):
            if await self._avoid_lists.keeps_apart(seek.player.id, other.player.id):
                continue
            if not await self._close_if_stale(other):
                return await self._pair(other, seek, origin)
        return None

    async def _pair(self, south: Seek, north: Seek, origin: Origin | None) -> Pairing:
        pairing = Pairing(
            await self.queue.mark_paired(south, north),
            await self.queue.mark_paired(north, south),
            await self.terms(south, north),
        )
        if south.in_thread or north.in_thread:
            # A thread takes a request, and none is sent inside a transaction.
            job = MakeThreads(south.id, north.id)
            await self.queue.schedule(north, job, self._now() + REPLY_GRACE)
            return pairing
        return replace(pairing, match=await self._start(pairing, {}, origin))

    async def _start(
        self, pairing: Pairing, threads: Mapping[int, Place], origin: Origin | None
    ) -> Match:
        seeks, terms = (pairing.south, pairing.north), pairing.terms
        assert terms.preset
        army = fresh_army(await self._rosters.of(pairing.south.pool), terms.preset)
        south, north = (Seat(seek.player, army) for seek in seeks)
        homes = (
            replace(seek.home, place=threads.get(seek.home.place.channel, seek.home.place))
            for seek in seeks
        )
        destinations = await self._availability.seat(*homes)
        match = await self._matches.start(
            {"south": south, "north": north}, terms, destinations, pairing.south.pool, origin
        )
        await self._store.put(*(replace(seek, match=match.id) for seek in seeks))
        await self._notices.seek_taken(match, "south")
        if pairing.north.returned and origin is None:
            await self._notices.seek_taken(match, "north")
        return match

    async def _rating(self, seek: Seek) -> int:
        standing = await self._ladder.standing(seek.pool, seek.player.id)
        return (standing.skill if standing else Skill()).rating

    async def _close_if_stale(self, seek: Seek) -> bool:
        if how := await self._why_stale(seek):
            await self.queue.close(seek, how)
        return how is not None

    async def _why_stale(self, seek: Seek) -> Closing | None:
        """The roster, the settings and its maker's matches can all change while a seek waits."""
        if seek.army and seek.army not in preset_names(await self._rosters.of(seek.pool)):
            return "unfit"
        if is_forbidden(seek, await self._servers.settings(seek.home.place.server)):
            return "forbidden"
        return "busy" if await self._is_busy(seek) else None

    async def _is_busy(self, seek: Seek) -> bool:
        """Whether this live seek would give its maker a second live match against a person."""
        if seek.daily:
            return False
        for other in await self._store.of_user(seek.player.id):
            if other.partner and not (other.match or other.daily or other.id == seek.id):
                return True
        return bool(await self._availability.live_matches(seek.player.id))

    async def _close_seeks(self, user: int, how: Closing, *, daily_too: bool) -> None:
        for seek in await self.queue.of_user(user):
            if daily_too or not seek.daily:
                await self.queue.close(seek, how)

    async def _requeue(self, seek: Seek) -> None:
        """Put its maker at the head of the queue, with their newer seek if they have made one."""
        await self._store.remove(seek.id)
        seek, now = await self.queue.of_same_kind(seek) or seek, self._now()
        seek = replace(seek, partner=None, match=None, returned=True, has_card=True)
        await self.queue.add(replace(seek, expires=now + seek.lifetime))
        # Not at once, so that the last board of this match comes before the first of the next.
        await self.queue.schedule(seek, PairAgain(seek.id), now + REPLY_GRACE / 2)
