"""The computer gives no advice on a position that the asker has against a person.

A player could otherwise copy a running match into another one, and have that reviewed, ask for a
hint in it, or let the computer answer there.
"""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Final

from arena.matches.model import FORGOTTEN, Match
from arena.matches.refusals import MatchDamaged, NoMatch
from arena.matches.service import MatchService
from arena.matches.store.listings import ListingStore
from arena.reviews.refusals import PositionInPlay
from engine import Game
from engine.board import SIDES, SIZE, coordinates

_OPENING_TURNS: Final = 2
_EARLY_TURNS: Final = 6
"""Up to this turn, unrelated games often differ by one unit only."""


@dataclass
class FairPlay:
    _listings: ListingStore
    _matches: MatchService

    async def check(self, match: Match, positions: Sequence[Game], *askers: int) -> None:
        if await self.copies_running_match(match, positions, *askers):
            raise PositionInPlay

    async def copies_running_match(
        self, match: Match, positions: Sequence[Game], *askers: int
    ) -> bool:
        """Whether an asker, or a player of `match`, has one of its positions against a person."""
        players = (player.id for player in match.players.values() if not player.level)
        for person in {*askers, *players} - {FORGOTTEN}:
            for each in await self._listings.running_of(person):
                with contextlib.suppress(NoMatch, MatchDamaged):
                    if not each.level and has_copy(positions, await self._matches.get(each.id)):
                        return True
        return False


def has_copy(positions: Sequence[Game], running: Match) -> bool:
    """Whether the same heroes stand on the same tiles as they do in `running`, or did a turn ago.

    Facings, HP, rests, counters and whose turn it is are ignored: a copy has had other dice, and
    can change the rest at no cost. Past the early turns, so is one unit's tile.
    """
    layouts = [next(_layouts(game)) for game in positions if game.number > _OPENING_TURNS]
    return running.game.number > _OPENING_TURNS and any(
        max(len(layout - original), len(original - layout)) <= (game.number > _EARLY_TURNS)
        for game in (running.before, running.turn_start, running.game)
        for original, layout in product(_layouts(game), layouts)
    )


def _layouts(game: Game) -> Iterator[set[object]]:
    """Who stands where: as it is, and then mirrored, turned round and with the sides swapped."""
    units = [(unit, *coordinates(at)) for at, unit in game.units.items()]
    for east, north, side in product((0, SIZE - 1), (0, SIZE - 1), SIDES):
        yield {(u.hero.id, u.side == side, abs(east - x), abs(north - y)) for u, x, y in units}
