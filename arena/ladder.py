"""Results and ratings, for each server."""

import time
from collections.abc import Callable

from arena.match import Match
from arena.rating import Aftermath, Score, Skill, Standing, after_match
from arena.store import Store
from engine.board import ENEMY, SIDES


class LadderService:
    def __init__(self, store: Store, now: Callable[[], float] = time.time) -> None:
        self._ladder = store.ladder
        self._now = now

    async def enter(self, match: Match) -> None:
        """Count a finished match. It runs in the transaction that ends the match."""
        outcome = match.game.outcome
        if outcome is None or outcome.void:
            return
        scores = [{side: 1, ENEMY[side]: 0, None: 0.5}[outcome.winner] for side in SIDES]
        found = [await self.standing(match.server, match.players[side].id) for side in SIDES]
        old = [standing.skill if standing else Skill() for standing in found]
        new = after_match(old[0], old[1], scores[0])
        for side, score, was, now in zip(SIDES, scores, old, new, strict=True):
            await self._ladder.add_result(match, side, score, (was, now) if match.rated else None)

    async def standing(self, server: int, user: int) -> Standing | None:
        return await self._ladder.standing(server, user)

    async def rank(self, server: int, standing: Standing) -> int:
        """Players with the same rating share a rank."""
        return await self._ladder.count_above(server, standing.skill.rating) + 1

    async def top(self, server: int, limit: int, skip: int) -> list[tuple[int, Standing]]:
        """A page of the leaderboard, with each player's rank."""
        page = await self._ladder.top(server, limit, skip)
        ranks = {page[0].skill.rating: await self.rank(server, page[0])} if page else {}
        return [
            (ranks.setdefault(standing.skill.rating, place), standing)
            for place, standing in enumerate(page, skip + 1)
        ]

    async def between(self, server: int, user: int, opponent: int) -> Score:
        return await self._ladder.between(server, user, opponent)

    async def curve(self, server: int, user: int) -> list[int]:
        """The player's rating at the start, and after each rated match."""
        return [Skill().rating, *await self._ladder.ratings(server, user)]

    async def aftermath(self, match: Match) -> Aftermath:
        south, north = (match.players[side].id for side in SIDES)
        score = await self.between(match.server, south, north)
        return Aftermath(score, await self._ladder.changes(match.id))
