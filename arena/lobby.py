"""From a challenge to a match."""

import logging
from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from arena import refusals
from arena.army_code import decode_army
from arena.challenge import Challenge
from arena.dice import first_mover
from arena.match import Match, MatchId, Place, Player, Posting, Seed, Tally, Version
from arena.pace import challenge_length
from arena.store import Store
from arena.turns import REPLY_GRACE, play
from engine import EndTurn, Roster, new_game
from engine.roster import Army

log = logging.getLogger(__name__)

OPEN_CHALLENGES: Final = 10


class Lobby:
    def __init__(
        self, store: Store, roster: Roster, now: Callable[[], float], entropy: Callable[[], bytes]
    ) -> None:
        self._store = store
        self._roster = roster
        self._now = now
        self._entropy = entropy

    @property
    def default_army(self) -> str:
        return "classic" if "classic" in self._roster.armies else next(iter(self._roster.armies))

    async def open(self, challenge: Challenge) -> Challenge:
        now, challenges = self._now(), self._store.challenges
        challenge = replace(challenge, expires=now + challenge_length(challenge.terms.pace))
        async with self._store.transaction():
            if await challenges.get(challenge.id):
                raise refusals.Repeated
            await self._check_limit(challenge.challenger.id)
            await self._store.servers.enrol(challenge.place.server)
            await challenges.add(challenge)
        return challenge

    async def find(self, challenge_id: int, channel: int) -> Challenge:
        challenge = await self._store.challenges.get(challenge_id)
        if not challenge or challenge.expires <= self._now() or challenge.place.channel != channel:
            raise refusals.ChallengeGone
        return challenge

    async def move_to_thread(self, challenge_id: int, channel: int, user: int) -> Challenge:
        """The challenger takes the offer of a thread, which can be done once."""
        async with self._store.transaction():
            challenge = await self.find(challenge_id, channel)
            if challenge.challenger.id != user or challenge.in_thread:
                raise refusals.ChallengeGone
            await self._check_limit(user)
            challenge = replace(challenge, in_thread=True)
            await self._store.challenges.update(challenge)
        return challenge

    async def decline(self, seen: Challenge, user: int) -> None:
        """The one challenged declines, or the challenger withdraws."""
        if user not in (seen.challenger.id, seen.opponent):
            raise refusals.NotChallenged
        if not await self._store.challenges.remove(seen.id):
            raise refusals.ChallengeGone

    async def accept(
        self, seen: Challenge, player: Player, army: Army | None, place: Place, interaction: int
    ) -> Match:
        """Start the match in `place`: the challenge's channel, or a thread made for it.

        The caller has checked both armies, since it must know before it makes a thread.
        """
        check_acceptor(seen, player.id)
        south = decode_army(seen.army_code)
        north = south if seen.terms.preset else army or self._roster.armies[self.default_army]
        seed, now = self._entropy(), self._now()
        game = new_game(self._roster, south, north, first_mover(seed))
        match = Match(
            id=MatchId(0),
            place=place,
            players={"south": seen.challenger, "north": player},
            terms=seen.terms,
            seed=Seed(seed),
            started=now,
            version=Version(0),
            game=game,
            before=game,
            last_turn=(),
            this_turn=(),
            tally=Tally(),
            posting=Posting(1, owed_since=now, due=now + REPLY_GRACE, opened_by=interaction),
        )
        async with self._store.transaction():
            if not await self._store.challenges.remove(seen.id):
                raise refusals.ChallengeGone
            if await self._store.matches.is_busy(place.channel):
                raise refusals.ChannelBusy
            match = await self._store.matches.add(match)
            if game.must_wait():
                # An army of slow heroes alone has nothing to open with.
                match, steps = play(match, [EndTurn()], now, interaction)
                match = replace(match, tally=Tally())
                await self._store.matches.save(match, steps, None)
        log.info("match %d: begins in channel %d", match.id, place.channel)
        return match

    async def _check_limit(self, user: int) -> None:
        if await self._store.challenges.count_open(user, self._now()) >= OPEN_CHALLENGES:
            raise refusals.TooManyChallenges(OPEN_CHALLENGES)


def check_acceptor(challenge: Challenge, user: int) -> None:
    if user == challenge.challenger.id:
        raise refusals.OwnChallenge
    if challenge.opponent not in (None, user):
        raise refusals.NotChallenged
