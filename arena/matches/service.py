"""The one way that a match starts, changes and ends, whoever or whatever asks."""

import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from msgspec.structs import replace

from arena.jobs.model import REPLY_GRACE, Due, Shards
from arena.jobs.store import JobStore
from arena.matches import refusals, turns
from arena.matches.dice import is_sealed, with_rolls_hidden
from arena.matches.jobs import AnnounceDraw, CloseDraw, board_job, clock_job, private_reply_job
from arena.matches.model import Destination, History, Listing, Match, Origin, Place, Terms
from arena.matches.store.destinations import DestinationStore
from arena.matches.store.listings import ListingStore
from arena.matches.store.matches import MatchStore
from arena.matches.store.shares import ShareStore
from arena.matches.turns import Change, Seat
from arena.rosters.service import RosterService
from arena.store.refusals import Stale
from engine import Action, Declare, EndTurn, Refusal, Roster
from engine.board import ENEMY, Side
from engine.game import Termination
from engine.refusals import GameOver
from engine.setups import Setup, check_position

log = logging.getLogger(__name__)


@dataclass
class MatchService:
    """Each change is one transaction, and returns the match as it was committed."""

    _store: MatchStore
    _destinations: DestinationStore
    _jobs: JobStore
    _listings: ListingStore
    _shares: ShareStore
    _rosters: RosterService
    _now: Callable[[], float]
    _entropy: Callable[[], bytes]
    _start_hooks: list[Callable[[Match], Awaitable[None]]] = field(default_factory=list)
    _result_hooks: list[Callable[[Match], Awaitable[None]]] = field(default_factory=list)
    _private_hooks: list[Callable[[Match], Awaitable[None]]] = field(default_factory=list)

    def on_start(self, hook: Callable[[Match], Awaitable[None]]) -> None:
        """Have `hook` called with each new public match, in the transaction that stores it."""
        self._start_hooks.append(hook)

    def on_end(self, hook: Callable[[Match], Awaitable[None]]) -> None:
        """Have `hook` called with each public match that ends, in the same transaction."""
        self._result_hooks.append(hook)

    def on_private_end(self, hook: Callable[[Match], Awaitable[None]]) -> None:
        self._private_hooks.append(hook)

    async def get(self, match_id: int) -> Match:
        return await self._store.get(match_id)

    async def history(self, match: Match) -> History:
        """While the match is sealed, this does not tell what the dice showed."""
        history = await self._store.history(match)
        if is_sealed(match, self._now()):
            return replace(history, events=with_rolls_hidden(history.events))
        return history

    async def latest_in(self, channel: int) -> Match | None:
        return await self._store.latest_in(channel)

    async def is_busy(self, channel: int) -> bool:
        return await self._destinations.is_busy(channel)

    async def count_running(self) -> int:
        return len(await self._destinations.depending_on(Shards()))

    async def running_on(self, server: int) -> list[Listing]:
        return await self._listings.running_on(server)

    async def recent(self, server: int, user: int, channel: int, limit: int) -> list[Listing]:
        return await self._listings.recent(server, user, channel, limit)

    async def claim_share(self, match_id: int, place: Place, what: str) -> bool:
        """True only for the first who asks to share this in the channel."""
        return await self._shares.claim(match_id, place, what)

    async def is_shared(self, match_id: int, channel: int) -> bool:
        return await self._shares.exists(match_id, channel)

    async def release_share(self, match_id: int, channel: int, what: str) -> None:
        await self._shares.release(match_id, channel, what)

    async def start(
        self,
        seats: Mapping[Side, Seat],
        terms: Terms,
        destinations: Sequence[Destination],
        server: int,
        origin: Origin | None = None,
        *,
        setup: Setup | None = None,
        roster: Roster | None = None,
        dice: bytes | None = None,
    ) -> Match:
        """Store a new match, with its first board due at each destination.

        It starts from `setup`, or else from the seats' armies. The roster is the server's
        unless one is given, and the seed of the dice is fresh unless `dice` is.
        """
        roster, seed = roster or await self._rosters.of(server), dice or self._entropy()
        match = turns.new_match(
            roster, seats, terms, destinations, server, seed, self._now(), setup
        )
        interaction = origin.interaction if origin else None
        match = replace(match, board=replace(match.board, opened_by=interaction))
        async with self._store.transaction():
            for destination in destinations:
                if destination.exclusive and await self.is_busy(destination.place.channel):
                    raise refusals.ChannelBusy
            match = await self._store.add(match)
            for hook in () if match.private else self._start_hooks:
                await hook(match)
            if match.game.must_wait():
                # An army of slow heroes alone has nothing to open with.
                match = await self.declare(match.id, EndTurn(), origin)
            else:
                await self._schedule_boards(match, origin)
        log.info("match %d: begins in channel %d", match.id, destinations[0].place.channel)
        return match

    async def act(
        self, seen: Match, user: int, actions: Sequence[Action], origin: Origin | None = None
    ) -> Match:
        """Make a player's actions, if the match is still as they saw it.

        A refusal undoes them all, unless a die has been rolled: then what was done stands.
        """

        def play(match: Match) -> Change:
            if match.version != seen.version:
                raise refusals.Outdated
            check_turn(match, user)
            opened_by = match.opened_by
            if origin and (opened_by is None or origin.interaction <= opened_by):
                raise refusals.Outdated
            return self._play(match, actions, origin)

        # Nearly always nothing has changed since it was read, and this saves reading it again.
        try:
            new, steps = play(seen)
        except Refusal:
            return await self.update(seen.id, play, origin)
        # Only an ending touches more than this one match.
        with suppress(Stale):
            async with self._store.transaction(exclusive=not new.running):
                return await self._save(seen, (new, steps), origin)
        return await self.update(seen.id, play, origin)

    async def surrender(self, match_id: int, user: int, origin: Origin | None = None) -> Match:
        def give_up(match: Match) -> Change:
            winner = ENEMY[check_player(match, user)]
            return self._play(match, [Declare(winner, "surrender")], origin)

        return await self.update(match_id, give_up, origin)

    async def abort(self, match_id: int, moderator: int, origin: Origin) -> Match:
        def stop(match: Match) -> Change:
            side = match.side_of(moderator)
            # A tournament would start the match again, or score it as a draw.
            if side and match.running and match.terms.no_show == "forfeit":
                raise refusals.OwnTournamentMatch
            if side and match.running and match.rated:
                raise refusals.OwnRatedMatch
            counters = replace(match.counters, aborted_by=side)
            return self._play(replace(match, counters=counters), [Declare(None, "aborted")], origin)

        return await self.update(match_id, stop, origin)

    async def close(self, match_id: int, why: Termination, origin: Origin | None = None) -> Match:
        """End a match with no result."""
        return await self.declare(match_id, Declare(None, why), origin)

    async def declare(self, match_id: int, action: Action, origin: Origin | None = None) -> Match:
        """Make an action that is no player's."""
        return await self.update(match_id, lambda m: self._play(m, [action], origin), origin)

    async def draw(self, match_id: int, user: int, origin: Origin, *, may_offer: bool) -> Match:
        """Accept the opponent's offer of a draw, or else make one."""

        def answer(match: Match) -> Change:
            side, offerer = check_player(match, user), turns.draw_offered_by(match)
            if match.level:
                raise refusals.ComputerPlaysOn
            if offerer == side:
                raise refusals.DrawAlreadyOffered
            if offerer:
                return self._play(match, [Declare(None, "agreement")], origin)
            if not may_offer:
                raise refusals.NoDrawOffer
            offer = side, match.game.number
            counters = replace(match.counters, draw_offer=offer, draw_message=None)
            return replace(match, counters=counters), ()

        async with self._store.transaction():
            match = await self.update(match_id, answer, origin)
            offerer = turns.draw_offered_by(match)
            if offerer and (home := match.home_of(ENEMY[offerer])):
                job = AnnounceDraw(match.id, home.place.channel)
                await self._jobs.schedule(Due(job, self._now() + REPLY_GRACE, home.place.server))
        return match

    async def draw_announced(self, seen: Match, offerer: Side, message: int) -> None:
        """Note the offer's message, so that it is closed with the offer."""

        def note(match: Match) -> Change:
            if match.counters.draw_offer != seen.counters.draw_offer:
                return match, ()
            return replace(match, counters=replace(match.counters, draw_message=message)), ()

        async with self._store.transaction():
            match = await self.update(seen.id, note)
            if match.counters.draw_message != message or not turns.draw_offered_by(match):
                await self._close_offer(seen, offerer, message)

    async def update(
        self, match_id: int, change: Callable[[Match], Change], origin: Origin | None = None
    ) -> Match:
        """Read a match, change it and store it. If another process wrote first, do it again."""
        async with self._store.transaction():
            while True:
                if origin and await self._store.has_acted(origin.interaction):
                    raise refusals.Repeated
                old = await self._store.get(match_id)
                with suppress(Stale):
                    return await self._save(old, change(old), origin)

    def _play(self, match: Match, actions: Sequence[Action], origin: Origin | None) -> Change:
        return turns.play(match, actions, self._now(), origin.interaction if origin else None)

    async def _save(self, old: Match, change: Change, origin: Origin | None) -> Match:
        """`Stale` follows if the stored match is no longer `old`, or `origin` has acted."""
        new, steps = change
        if new is old:
            return old
        if new.game is not old.game:
            _check(new)
        offerer = turns.draw_offered_by(old)
        if offerer and old.counters.draw_message and not turns.draw_offered_by(new):
            await self._close_offer(old, offerer, old.counters.draw_message)
        match = await self._store.save(old, new, steps, origin)
        if match.board.serial != old.board.serial:
            await self._schedule_boards(match, origin)
        if match.board.seen_at != old.board.seen_at and (due := clock_job(match)):
            await self._jobs.schedule(due)
        if old.running and (outcome := match.game.outcome):
            await self._destinations.free(match.id)
            for hook in self._private_hooks if match.private else self._result_hooks:
                await hook(match)
            log.info("match %d: ends by %s", match.id, outcome.termination)
        return match

    async def _schedule_boards(self, match: Match, origin: Origin | None) -> None:
        if match.private and match.computer_to_play:
            # The process that shows the match starts this sooner: only it can edit the message.
            await self._jobs.schedule(private_reply_job(match, self._now() + REPLY_GRACE))
        pending = filter(match.is_pending, match.destinations)
        await self._jobs.schedule(*(board_job(match, d, self._now(), origin) for d in pending))

    async def _close_offer(self, match: Match, offerer: Side, message: int) -> None:
        if home := match.home_of(ENEMY[offerer]):
            job = CloseDraw(match.id, home.place.channel, message)
            await self._jobs.schedule(Due(job, self._now(), home.place.server))


def _check(match: Match) -> None:
    try:
        check_position(match.game)
    except Refusal as cause:
        log.error("match %d: an impossible position was not stored: %r", match.id, cause)
        raise refusals.BadPosition from cause


def check_player(match: Match, user: int) -> Side:
    """The user's side in a running match, or a refusal."""
    side = match.side_of(user)
    if side is None:
        raise refusals.NotPlaying
    if not match.running:
        raise GameOver
    return side


def check_turn(match: Match, user: int) -> None:
    if check_player(match, user) != match.game.turn:
        if match.computer_to_play:
            raise refusals.ComputerIsThinking
        raise refusals.NotYourTurn(match.mover.name)
