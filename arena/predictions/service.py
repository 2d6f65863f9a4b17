"""Taking predictions, settling them, and reading a server's table."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from arena.matches.model import Match, Place, Player
from arena.matches.refusals import NoMatch
from arena.matches.service import MatchService
from arena.predictions import refusals
from arena.predictions.model import (
    LAST_TURN,
    Prediction,
    counted_winner,
    is_between_people,
    is_open,
)
from arena.predictions.ranking import Predictor, rank
from arena.predictions.store import PredictionStore
from engine.board import Side


@dataclass
class PredictionService:
    _store: PredictionStore
    _matches: MatchService
    _now: Callable[[], float]

    async def check(self, match: Match, user: int) -> None:
        """A refusal, unless this user may predict the match now."""
        if match.side_of(user):
            raise refusals.OwnMatchPrediction
        if not match.running:
            raise refusals.PredictedMatchOver
        if side := await self._store.side_picked(match.id, user):
            raise refusals.AlreadyPredicted(match.players[side].name)
        if not is_between_people(match):
            raise refusals.NothingToPredict
        if not is_open(match):
            raise refusals.PredictionsClosed(LAST_TURN)

    async def predict(self, match_id: int, user: Player, side: Side, channel: int) -> None:
        """`channel` is where the user is: the match's own, or the one that its thread is in."""
        async with self._store.transaction():
            match = await self._matches.get(match_id)
            await self.check(match, user.id)
            await self._store.add(match.id, user, side, _watched_in(match, channel), self._now())

    async def settle(self, match: Match) -> None:
        """It runs in the transaction that ends the match."""
        if not match.level and (winner := counted_winner(match)):
            await self._store.settle(match.id, winner)

    async def void(self, match_id: int) -> None:
        await self._store.void(match_id)

    async def revealed(self, match: Match) -> list[Prediction]:
        """Nothing while the match runs, since any spectator could tell the players."""
        return [] if match.running or match.level else await self._store.of_match(match.id)

    async def table(self, server: int) -> list[Predictor]:
        return await asyncio.to_thread(rank, await self._store.calls_on(server))

    async def forget(self, user: int) -> None:
        await self._store.erase_user(user)

    async def erase_server(self, server: int) -> None:
        await self._store.erase_server(server)


def _watched_in(match: Match, channel: int) -> Place:
    places = [each.place for each in match.destinations]
    found = [p for p in places if p.channel == channel] or [
        p for p in places if p.parent == channel
    ]
    if not found:
        raise NoMatch
    return found[0]
