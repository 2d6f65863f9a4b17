"""The one way that a match changes, whether a player, the clock or the computer asks."""

import contextlib
import logging
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from arena import refusals, turns
from arena.match import History, Match
from arena.store import Store
from arena.store.matches import Listing
from engine import Action, Declare
from engine.board import ENEMY, Side
from engine.game import Termination
from engine.refusals import GameOver

log = logging.getLogger(__name__)


class MatchService:
    """Each method is one transaction, and returns the match as it was committed."""

    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._store = store
        self._now = now
        # Matches in which the store failed someone: that must not cost them their turn.
        self._wronged: set[int] = set()

    async def get(self, match_id: int) -> Match:
        return await self._store.matches.get(match_id)

    async def history(self, match: Match) -> History:
        return await self._store.matches.history(match)

    async def recent(self, server: int, user: int, channel: int, limit: int) -> list[Listing]:
        return await self._store.matches.recent(server, user, channel, limit)

    async def act(
        self, seen: Match, user: int, actions: Sequence[Action], interaction: int | None = None
    ) -> Match:
        """Make a player's actions, if the match is still as they saw it.

        A refusal undoes them all, unless a die has been rolled: then what was done stands.
        """
        try:
            async with self._store.transaction():
                if interaction and await self._store.matches.has_acted(interaction):
                    raise refusals.Repeated
                match = await self._store.matches.get(seen.id)
                if match.version != seen.version:
                    raise refusals.Outdated
                check_turn(match, user)
                opened_by = match.posting.opened_by
                if interaction and (opened_by is None or interaction <= opened_by):
                    raise refusals.Outdated
                return await self._commit(match, actions, interaction)
        except refusals.StoreFailed:
            self._wronged.add(seen.id)
            raise

    async def surrender(self, match_id: int, user: int, interaction: int | None = None) -> Match:
        async with self._store.transaction():
            match = await self._store.matches.get(match_id)
            winner = ENEMY[check_player(match, user)]
            return await self._commit(match, [Declare(winner, "surrender")], interaction)

    async def close(self, match_id: int, why: Termination, interaction: int | None = None) -> Match:
        """End a match with no result."""
        async with self._store.transaction():
            match = await self._store.matches.get(match_id)
            return await self._commit(match, [Declare(None, why)], interaction)

    async def draw(self, match_id: int, user: int, interaction: int, *, may_offer: bool) -> Match:
        """Accept the opponent's offer of a draw, or else make one."""
        async with self._store.transaction():
            match = await self._store.matches.get(match_id)
            side = check_player(match, user)
            if match.terms.level:
                raise refusals.ComputerPlaysOn
            offerer, made = match.tally.draw_offer or (None, 0)
            if offerer and match.game.number <= made + turns.DRAW_OFFER_TURNS:
                if offerer == side:
                    raise refusals.DrawAlreadyOffered
                return await self._commit(match, [Declare(None, "agreement")], interaction)
            if not may_offer:
                raise refusals.NoDrawOffer
            match = replace(match, tally=replace(match.tally, draw_offer=(side, match.game.number)))
            await self._store.matches.save(match, [], None)
            return match

    async def time_out(self, match_id: int, *, reachable: bool) -> Match:
        """End the turn if its time has run out, unless the player could not have played it."""
        try:
            async with self._store.transaction():
                match = await self._store.matches.get(match_id)
                deadline = match.posting.deadline
                if deadline is None or deadline > self._now():
                    return match
                if reachable and match_id not in self._wronged:
                    return await self._commit(match, [turns.time_out(match)], None)
                await self._store.postings.renew(self._now(), match_id)
                self._wronged.discard(match_id)
                return await self._store.matches.get(match_id)
        except refusals.StoreFailed:
            self._wronged.add(match_id)
            raise

    async def forget(self, user: int) -> None:
        """Surrender the user's running matches, then erase the user from the store."""
        async with self._store.transaction():
            for match_id in await self._store.matches.running_of(user):
                try:
                    await self.surrender(match_id, user)
                except refusals.MatchDamaged:
                    continue
            await self._store.erasure.erase_user(user)
        with contextlib.suppress(refusals.StoreFailed):
            await self._store.scrub()

    async def _commit(
        self, old: Match, actions: Sequence[Action], interaction: int | None
    ) -> Match:
        match, steps = turns.play(old, actions, self._now(), interaction)
        await self._store.matches.save(match, steps, interaction)
        if outcome := match.game.outcome:
            await self._store.ladder.enter(match)
            log.info("match %d: ends by %s", match.id, outcome.termination)
        if match.posting.serial != old.posting.serial:
            self._wronged.discard(match.id)
        return match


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
        raise refusals.NotYourTurn(match.mover.name)
