"""What a tournament does by itself: it starts, pairs each round, and starts its matches."""

import asyncio
import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace

from arena.armies.code import decode_army
from arena.armies.presets import fresh_army, mixable_or_default
from arena.matches.model import Destination, Match, Place, Terms
from arena.matches.pace import MINUTE
from arena.matches.service import MatchService
from arena.matches.turns import Seat
from arena.tournaments import results, rounds
from arena.tournaments.jobs import Notice
from arena.tournaments.model import Entrant, Pairing, Tournament
from arena.tournaments.service import TournamentService, Update
from arena.tournaments.store import TournamentStore
from engine import Refusal, Roster
from engine.army import check_army
from engine.board import SIDES
from engine.presets import preset_names
from engine.roster import Army

_RECHECK_SECONDS: Final = 10 * MINUTE


@dataclass
class Director:
    _store: TournamentStore
    _tournaments: TournamentService
    _matches: MatchService
    _now: Callable[[], float]

    async def advance(self, tournament_id: int) -> Update:
        """Take the next step if it is due. Calling it twice, or at once, takes it only once."""
        tournament = await self._tournaments.get(tournament_id)
        if tournament.next_round_at is None or tournament.next_round_at > self._now():
            return await self._replace_lost_matches(tournament)
        if tournament.state == "open":
            return await self._start_on_time(tournament_id)
        pairings = await asyncio.to_thread(rounds.pair_next, tournament)

        def pair(stored: Tournament) -> Tournament:
            # If it has changed meanwhile, a round that is still due is paired at the next call.
            if stored.revision != tournament.revision:
                return stored
            return rounds.with_round(stored, pairings)

        return await self._tournaments.update(tournament_id, pair)

    def next_check(self, tournament: Tournament) -> float | None:
        """When `advance` should be called again."""
        if tournament.state == "running" and tournament.next_round_at is None:
            return self._now() + _RECHECK_SECONDS
        return tournament.next_round_at

    async def start_match(self, tournament_id: int, pairing: Pairing, place: Place) -> Match | None:
        """None if the pairing no longer waits for a match."""
        async with self._store.transaction():
            tournament = await self._tournaments.get(tournament_id)
            if tournament.over or tournament.pairings.get(pairing.key) != pairing:
                return None
            seats, roster = {}, await self._tournaments.roster_of(tournament)
            preset = tournament.preset if tournament.preset in preset_names(roster) else None
            shared = fresh_army(roster, preset) if preset else None
            for side, number in zip(SIDES, pairing.seats, strict=True):
                entrant = tournament.entrants[number]
                army = shared or _own_army(roster, entrant) or roster.armies[stand_in(roster)]
                seats[side] = Seat(entrant.player, army)
            terms = Terms(tournament.pace, preset, first="south", no_show="forfeit")
            destination = Destination(place, exclusive=place != tournament.place)
            match = await self._matches.start(
                seats, terms, [destination], place.server, roster=roster
            )
            begun = replace(pairing, match=match.id, channel=place.channel)
            await self._tournaments.update(tournament_id, lambda t: t.with_pairings(begun))
            if not match.running:
                await self._tournaments.enter_result(match)
        return match

    async def _start_on_time(self, tournament_id: int) -> Update:
        """With too few players it stays open, for the organiser to start or cancel."""
        async with self._store.transaction():
            tournament = await self._tournaments.get(tournament_id)
            if tournament.state != "open":
                return Update(tournament)
            if len(tournament.active) >= 2:
                return await self._tournaments.start(tournament_id, None)
            return await self._tournaments.update(
                tournament_id, lambda t: replace(t, next_round_at=None), Notice("too-few")
            )

    async def _replace_lost_matches(self, tournament: Tournament) -> Update:
        """A damaged match stops without a result, so no hook reports it."""
        lost = await self._store.stopped_matches(tournament.id)
        if not lost:
            return Update(tournament)

        def void(stored: Tournament) -> Tournament:
            for pairing in stored.undecided:
                if pairing.match in lost and not stored.over:
                    stored = results.after_void(stored, pairing)
            return stored

        return await self._tournaments.update(tournament.id, void)


def stand_in(roster: Roster) -> str:
    """The preset that takes the place of an army which an edit of the roster has made illegal."""
    return mixable_or_default(roster)


def needs_stand_in(roster: Roster, tournament: Tournament, entrant: Entrant) -> bool:
    if tournament.preset:
        return tournament.preset not in preset_names(roster)
    return _own_army(roster, entrant) is None


def _own_army(roster: Roster, entrant: Entrant) -> Army | None:
    with contextlib.suppress(Refusal):
        army = decode_army(entrant.army)
        check_army(roster, army)
        return army
    return None
