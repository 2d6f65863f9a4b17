"""Which of a tournament's matches its channel is shown."""

import contextlib
from dataclasses import dataclass

from msgspec.structs import replace

from arena.matches.model import Match
from arena.matches.refusals import MatchDamaged, NoMatch
from arena.matches.service import MatchService
from arena.tournaments.model import Featured, Tournament
from arena.tournaments.standings import standings
from arena.tournaments.store import TournamentStore


@dataclass
class FeaturedBoards:
    _store: TournamentStore
    _matches: MatchService

    async def get(self, tournament_id: int) -> Featured | None:
        return await self._store.featured(tournament_id)

    async def save(self, tournament_id: int, featured: Featured | None) -> None:
        await self._store.save_featured(tournament_id, featured)

    async def to_show(self, tournament: Tournament, shown: Featured | None) -> Match | None:
        """The shown match until it ends, then the top one, as it stood at the start of this turn.

        None if there is nothing new that may be shown.
        """
        current = await self._find(shown.match) if shown else None
        if current and current.running:
            return _turn_start(current)
        for match_id in _best_first(tournament):
            match = await self._find(match_id)
            if match and match.running:
                return _turn_start(match)
        return current

    async def _find(self, match_id: int) -> Match | None:
        with contextlib.suppress(MatchDamaged, NoMatch):
            return await self._matches.get(match_id)
        return None


def _turn_start(match: Match) -> Match | None:
    """None until the mover's clock runs, or they could study the position here for free."""
    if match.clock_start is None:
        return None
    return replace(match, game=match.turn_start, this_turn=())


def _best_first(tournament: Tournament) -> list[int]:
    """By the better player's place. A match with no thread is in the channel already."""
    places = {line.entrant.number: place for place, line in enumerate(standings(tournament))}
    pairings = sorted(
        tournament.undecided, key=lambda each: min(map(places.__getitem__, each.seats))
    )
    return [p.match for p in pairings if p.match and p.channel != tournament.place.channel]
