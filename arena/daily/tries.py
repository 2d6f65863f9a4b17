"""Starting and scoring tries of the daily battle.

Starting the scored try uses it up, and nothing else can be started until it has ended. So no
player meets the day's dice before the try that counts.
"""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from arena.accounts.model import Sanction
from arena.accounts.store.sanctions import SanctionStore
from arena.daily.model import KIND, FirstTry, TryTag, result_of, setup_of
from arena.daily.store import DailyStore
from arena.matches.model import Listing, Match, Origin, Player, Private
from arena.matches.private import PrivateService
from arena.matches.refusals import MatchDamaged
from arena.matches.service import MatchService
from arena.puzzles.model import day_of, end_of
from engine import Roster
from missions import DailyBattle


@dataclass
class TryService:
    _store: DailyStore
    _sanctions: SanctionStore
    _private: PrivateService
    _matches: MatchService
    _now: Callable[[], float]

    async def first_try(self, user: int, day: date) -> FirstTry:
        stored = await self._store.scored_try(user, day)
        if stored is None:
            return FirstTry(used=await self._sanctions.holds(_used_up(day), user))
        match_id, result = stored
        running = result is None and any(each.id == match_id for each in await self.running(user))
        return FirstTry(True, match_id if running else None, result)

    async def running(self, user: int) -> list[Listing]:
        return await self._private.running(user, KIND)

    async def start(
        self,
        battle: DailyBattle,
        players: tuple[Player, Player],
        looks: Roster,
        origin: Origin,
        *,
        scored: bool,
    ) -> Match | None:
        """A new try, or the scored one if that is still running.

        None if the try would not be what the player asked for: scored, or practice. A practice
        try that is under way is given up, and so is any try of an earlier day.
        """
        user, day = players[0].id, battle.day
        async with self._store.transaction():
            first = await self.first_try(user, day)
            if first.running:
                return await self._matches.get(first.running)
            if scored == first.used or day != day_of(self._now()):
                return None
            for each in await self.running(user):
                if TryTag.of(each).day != day:
                    with contextlib.suppress(MatchDamaged):
                        await self._matches.surrender(each.id, user)
            private = Private(KIND, str(TryTag(day, scored)), battle.computer_seed, end_of(day))
            setup, roster = setup_of(battle, looks)
            match = await self._private.start(
                players, private, setup, roster, origin, dice=battle.dice, replace=True
            )
            if scored:
                await self._store.add_try(user, day, match.id)
        return match

    async def score(self, match: Match) -> None:
        """For a match that has just ended. Once its day is over the dice are known to all."""
        user, day = match.players["south"].id, TryTag.of(match).day
        if self._now() < end_of(day):
            await self._store.set_result(user, day, match.id, result_of(match.game))

    async def forget(self, user: int) -> None:
        """Keep a hash of the user until midnight, so that `/forget` gives no second try."""
        today = day_of(self._now())
        if await self._store.scored_try(user, today):
            await self._sanctions.impose(_used_up(today), user, expires=end_of(today))
        await self._store.erase_user(user)


def _used_up(day: date) -> Sanction:
    return Sanction("daily-battle", day.toordinal())
