"""From a challenge to a match."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace

from arena.accounts.store.servers import ServerStore
from arena.challenges import refusals
from arena.challenges.armies import armies_of, is_fit
from arena.challenges.model import (
    ArchiveThread,
    Challenge,
    CloseInvitation,
    Closing,
    LapseChallenge,
    PostChallenge,
    is_barred,
)
from arena.challenges.store import ChallengeStore
from arena.jobs.model import REPLY_GRACE, Due
from arena.jobs.store import JobStore
from arena.matches.availability import Availability
from arena.matches.model import (
    NO_SERVER,
    Match,
    Origin,
    Place,
    Player,
    destination_at,
)
from arena.matches.pace import MINUTE, challenge_length
from arena.matches.refusals import Repeated
from arena.matches.service import MatchService
from arena.matches.store.listings import ListingStore
from arena.matches.store.shares import ShareStore
from arena.matches.turns import Seat
from arena.rosters.service import RosterService
from engine.roster import Army

OPEN_CHALLENGES: Final = 10
COMPUTER_MATCHES: Final = 5
_RESERVED_SECONDS: Final = MINUTE
_KEPT_SECONDS: Final = 10 * MINUTE


@dataclass
class Lobby:
    _store: ChallengeStore
    _jobs: JobStore
    _listings: ListingStore
    _servers: ServerStore
    _shares: ShareStore
    _matches: MatchService
    _availability: Availability
    _rosters: RosterService
    _now: Callable[[], float]

    async def open(self, challenge: Challenge) -> Challenge:
        """Store a challenge. If the opponent has asked for the same rematch, return theirs."""
        expires = self._now() + challenge_length(challenge.terms.pace)
        challenge, server = replace(challenge, expires=expires), challenge.place.server
        async with self._store.transaction():
            if await self._store.get(challenge.id):
                raise Repeated
            if earlier := await self._earlier_rematch(challenge):
                return earlier
            await self._check_limits(challenge)
            await self._check_asked_once(challenge)
            if server != NO_SERVER:
                await self._servers.add(server)
            await self._jobs.schedule(Due(LapseChallenge(challenge.id), expires, server))
            await self._publish(challenge)
        return challenge

    async def find(self, challenge_id: int, channel: int | None = None) -> Challenge:
        """An open challenge, or a refusal that says what became of it."""
        challenge = await self._store.get(challenge_id)
        if challenge is None or channel not in (None, challenge.place.channel):
            raise refusals.ChallengeGone
        how = "accepted" if challenge.reserved_until > self._now() else None
        how = challenge.closed or how or ("lapsed" if challenge.expires <= self._now() else None)
        if how:
            raise refusals.ChallengeClosed(
                how, (challenge.answered_by or challenge.challenger).name
            )
        return challenge

    async def get(self, challenge_id: int) -> Challenge | None:
        return await self._store.get(challenge_id)

    async def open_to(self, user: int) -> list[Challenge]:
        """The posted challenges that wait for this user's answer."""
        offered = (each for each in await self._store.naming(user) if each.opponent == user)
        return [c for c in offered if c.message and not c.closed and c.expires > self._now()]

    async def open_on(self, server: int) -> list[Challenge]:
        return [each for each in await self._store.on_server(server) if not each.closed]

    async def move_to_thread(self, challenge_id: int, channel: int, user: int) -> Challenge:
        """The challenger takes the offer of a thread, which can be done once.

        If the opponent has asked for the same rematch meanwhile, return theirs.
        """
        async with self._store.transaction():
            challenge = await self.find(challenge_id, channel)
            if challenge.challenger.id != user:
                raise refusals.NotChallenged
            if challenge.in_thread:
                raise refusals.ThreadAlreadyChosen
            if earlier := await self._earlier_rematch(challenge):
                await self._close(challenge, "withdrawn")
                return earlier
            challenge = replace(challenge, in_thread=True, on_hold=False)
            await self._check_limits(challenge)
            await self._publish(challenge)
        return challenge

    async def posted(self, challenge: Challenge, message: int) -> None:
        """Note the challenge's message. If it was closed meanwhile, the message is closed too."""
        async with self._store.transaction():
            stored = await self._store.get(challenge.id)
            challenge = replace(stored or replace(challenge, closed="erased"), message=message)
            if stored:
                await self._store.put(challenge)
            await self._close_invitation(challenge)

    async def drop_if_repeated(self, challenge_id: int) -> bool:
        """Withdraw a copy of an open challenge. A user who sees no reply types it again."""
        async with self._store.transaction():
            challenge = await self._store.get(challenge_id)
            if challenge is None or challenge.closed:
                return True
            others = await self._store.open_of(challenge.challenger.id, self._now())
            repeated = any(challenge.repeats(other) and not other.on_hold for other in others)
            if repeated:
                await self._close(challenge, "withdrawn")
        return repeated

    async def decline(self, challenge_id: int, channel: int, player: Player) -> Challenge:
        """The one challenged declines, or the challenger withdraws."""
        async with self._store.transaction():
            challenge = await self.find(challenge_id, channel)
            if player.id not in (challenge.challenger.id, challenge.opponent):
                raise refusals.NotChallenged
            own = player.id == challenge.challenger.id
            challenge = replace(challenge, answered_by=player)
            return await self._close(challenge, "withdrawn" if own else "declined")

    async def withdraw(self, user: int, only: int | None = None) -> None:
        """Withdraw the user's open challenges, or `only` one of them."""
        async with self._store.transaction():
            for challenge in await self._store.open_of(user, self._now()):
                if only in (None, challenge.id):
                    await self._close(challenge, "withdrawn")

    async def reserve(self, challenge_id: int, player: Player) -> None:
        """Hold a challenge for the first who accepts, so that two do not each make a thread."""
        async with self._store.transaction():
            challenge, until = await self.find(challenge_id), self._now() + _RESERVED_SECONDS
            how = await self._close_if_stale(challenge)
            if how is None:
                await self._check_not_paired(challenge, player)
                await self._store.put(replace(challenge, answered_by=player, reserved_until=until))
                return
        raise refusals.ChallengeClosed(how, challenge.challenger.name)

    async def check_not_stale(self, challenge_id: int) -> None:
        """Refuse a challenge that can no longer start, before anyone chooses an army for it."""
        async with self._store.transaction():
            challenge = await self.find(challenge_id)
            how = await self._close_if_stale(challenge)
        if how:
            raise refusals.ChallengeClosed(how, challenge.challenger.name)

    async def close_stale(self, server: int) -> None:
        async with self._store.transaction():
            for challenge in await self.open_on(server):
                await self._close_if_stale(challenge)

    async def release(self, challenge_id: int) -> None:
        """Undo `reserve`. A challenge to the computer cannot be accepted again, so it is closed."""
        async with self._store.transaction():
            challenge = await self._store.get(challenge_id)
            if challenge and not challenge.closed:
                challenge = replace(challenge, answered_by=None, reserved_until=0)
                closed = "withdrawn" if challenge.level else None
                await self._store.put(replace(challenge, closed=closed))

    async def accept(
        self, challenge_id: int, player: Player, army: Army | None, place: Place, origin: Origin
    ) -> Match:
        """Start the match in `place`: the challenge's channel, or a thread made for it.

        The caller has checked both armies, since it must know before it makes a thread.
        """
        async with self._store.transaction():
            challenge = await self._store.get(challenge_id)
            if not challenge or challenge.closed or challenge.answered_by != player:
                challenge = await self.find(challenge_id)
            check_acceptor(challenge, player.id)
            await self._check_not_paired(challenge, player)
            south, north = armies_of(challenge, await self._rosters.of(challenge.server), army)
            here, challenger = destination_at(place, challenge.language), challenge.challenger
            # A match that got no thread in time shares its channel, if it must.
            destinations = (
                await self._availability.seat(here, here) if challenge.in_thread else [here]
            )
            if challenge.challenger_home:
                # Only a display name crosses from one server to another.
                challenger = replace(challenger, handle="")
                player = Player(player.id, challenge.opponent_name or player.name)
                destinations = await self._availability.seat(challenge.challenger_home, here)
            match = await self._matches.start(
                {
                    "south": Seat(challenger, south),
                    "north": Seat(replace(player, level=challenge.level), north),
                },
                challenge.terms,
                destinations,
                challenge.server,
                origin,
            )
            thread = None if place == challenge.place else place.channel
            await self._close(replace(challenge, answered_by=player), "accepted", thread)
        return match

    async def lapse(self, job: LapseChallenge) -> None:
        """Close a challenge that nobody answered, or delete one that has been closed a while."""
        async with self._store.transaction():
            challenge = await self._store.get(job.challenge)
            if challenge and not challenge.closed:
                await self._close(challenge, "lapsed")
            else:
                await self._store.remove(job.challenge)

    async def match_ended(self, match: Match) -> None:
        """Its threads stay open a little longer: the last board's buttons need an open thread."""
        at = self._now() + _KEPT_SECONDS
        for place in (each.place for each in match.destinations if each.place.parent):
            await self._jobs.schedule(Due(ArchiveThread(place.channel), at, place.server))

    async def forget(self, user: int) -> None:
        """Delete every challenge that names the user, and take them out of its message."""
        for challenge in await self._store.naming(user):
            await self._store.remove(challenge.id)
            await self._jobs.cancel(LapseChallenge(challenge.id))
            await self._close_invitation(replace(challenge, closed="erased"))

    async def erase_server(self, server: int) -> None:
        await self._store.erase_server(server)

    async def _publish(self, challenge: Challenge) -> None:
        await self._store.put(challenge)
        if not (challenge.on_hold or challenge.level or challenge.hidden):
            at, server = self._now() + REPLY_GRACE, challenge.place.server
            await self._jobs.schedule(Due(PostChallenge(challenge.id), at, server))

    async def _close(
        self, challenge: Challenge, how: Closing, thread: int | None = None
    ) -> Challenge:
        challenge, at = replace(challenge, closed=how), self._now() + _KEPT_SECONDS
        await self._store.put(challenge)
        await self._jobs.schedule(Due(LapseChallenge(challenge.id), at, challenge.place.server))
        await self._close_invitation(challenge, thread)
        return challenge

    async def _close_if_stale(self, challenge: Challenge) -> Closing | None:
        """The roster and the settings can change while it waits. Returns why it was closed."""
        home = challenge.challenger_home
        place = home.place if home else challenge.place
        settings = await self._servers.settings(place.server)
        crosses = place.server != challenge.server
        if is_barred(place, settings, challenge.allowed, between_servers=crosses):
            return (await self._close(challenge, "forbidden")).closed
        if not is_fit(challenge, await self._rosters.of(challenge.server)):
            return (await self._close(challenge, "unfit")).closed
        return None

    async def _close_invitation(self, challenge: Challenge, thread: int | None = None) -> None:
        if how := challenge.closed:
            place, message = challenge.place, challenge.message
            job = CloseInvitation(challenge.id, place, message, how, thread, challenge.language)
            await self._jobs.schedule(Due(job, self._now(), place.server))

    async def _earlier_rematch(self, challenge: Challenge) -> Challenge | None:
        if challenge.rematch_of is None:
            return None
        user = challenge.challenger.id
        for earlier in await self._store.naming(user):
            if earlier.rematch_of != challenge.rematch_of or earlier.on_hold:
                continue
            if earlier.closed == "accepted" and await self._is_playing(user, earlier):
                raise refusals.RematchStarted
            if not earlier.closed and earlier.expires > self._now():
                if earlier.level:
                    raise refusals.RematchStarted
                if earlier.challenger.id == user:
                    raise refusals.RematchAlreadyAsked
                return earlier
        return None

    async def _is_playing(self, user: int, accepted: Challenge) -> bool:
        channel = accepted.place.channel
        running = await self._listings.running_of(user)
        return any(channel in (each.place.channel, each.place.parent) for each in running)

    async def _check_not_paired(self, challenge: Challenge, acceptor: Player) -> None:
        """A seek can be paired at any moment, and must not leave anyone with two live matches."""
        if challenge.level or challenge.terms.pace == "daily":
            return
        for user in (challenge.challenger.id, acceptor.id):
            live = await self._availability.live_matches(user)
            if any(match.terms.no_show == "void" for match in live):
                raise refusals.PlayerIsPaired

    async def _check_asked_once(self, challenge: Challenge) -> None:
        """An opponent from elsewhere may post one offer of a rematch in a player's channel."""
        match = challenge.rematch_of
        if not (match and challenge.challenger_home):
            return
        if not await self._shares.claim(match, challenge.place, "rematch"):
            raise refusals.RematchAskedOnce

    async def _check_limits(self, challenge: Challenge) -> None:
        user = challenge.challenger.id
        others = await self._store.open_of(user, self._now())
        others = [other for other in others if not other.on_hold]
        if challenge.level:
            running = await self._listings.running_of(user)
            # Those still open are about to start, and may be waiting for their threads.
            levels = [each.level for each in running] + [each.level for each in others]
            if sum(map(bool, levels)) >= COMPUTER_MATCHES:
                raise refusals.TooManyComputerMatches(COMPUTER_MATCHES)
        elif sum(not other.level for other in others) >= OPEN_CHALLENGES:
            raise refusals.TooManyChallenges(OPEN_CHALLENGES)


def check_acceptor(challenge: Challenge, user: int) -> None:
    if user == challenge.challenger.id:
        raise refusals.OwnChallenge
    if challenge.opponent not in (None, user):
        raise refusals.NotChallenged
