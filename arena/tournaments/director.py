"""What a tournament does by itself: it starts, pairs each round, and starts its matches."""

import asyncio
import contextlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace

from arena.armies.code import decode_army
from arena.armies.presets import fresh_army, mixable_or_default
from arena.avoiding.store import AvoidStore
from arena.matches.availability import Availability
from arena.matches.model import Destination, Match, Place, Terms
from arena.matches.pace import MINUTE
from arena.matches.service import MatchService
from arena.matches.turns import Seat
from arena.tournaments import arena_pairing, arenas, results, rounds, timetable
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
    _availability: Availability
    _avoid_lists: AvoidStore
    _now: Callable[[], float]

    async def advance(self, tournament_id: int) -> Update:
        """Take the next step if it is due. Calling it twice, or at once, takes it only once."""
        tournament = await self._tournaments.get(tournament_id)
        if tournament.is_arena and tournament.state == "running":
            return await self._advance_arena(tournament)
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
        if tournament.state == "running" and tournament.is_arena:
            return max(arenas.next_check(tournament, self._now()), self._now() + 1)
        if tournament.state == "running" and tournament.next_round_at is None:
            return self._now() + _RECHECK_SECONDS
        return tournament.next_round_at

    async def start_match(self, tournament_id: int, pairing: Pairing, place: Place) -> Match | None:
        """None if the pairing no longer waits for a match."""
        async with self._store.transaction():
            tournament = arenas.close_if_due(
                await self._tournaments.get(tournament_id), self._now()
            )
            if tournament.over or tournament.pairings.get(pairing.key) != pairing:
                return None
            entrants = (tournament.entrants[number] for number in pairing.entrants)
            if tournament.is_arena and await self._playing_elsewhere(entrants):
                await self._tournaments.update(tournament_id, lambda t: t.without_pairings(pairing))
                return None
            seats, roster = {}, await self._tournaments.roster_of(tournament)
            preset = tournament.preset if tournament.preset in preset_names(roster) else None
            shared = fresh_army(roster, preset) if preset else None
            for side, number in zip(SIDES, pairing.seats, strict=True):
                entrant = tournament.entrants[number]
                army = shared or _own_army(roster, entrant) or roster.armies[stand_in(roster)]
                seats[side] = Seat(entrant.player, army)
            terms = Terms(
                tournament.pace, preset, first="south", no_show="forfeit", arena=tournament.is_arena
            )
            in_thread = place != tournament.place
            # Someone may have begun a match of their own in an arena's idle thread.
            alone = in_thread and not await self._matches.is_busy(place.channel)
            destination = Destination(place, exclusive=alone)
            match = await self._matches.start(
                seats, terms, [destination], place.server, roster=roster
            )
            begun = replace(pairing, match=match.id, channel=place.channel)
            pooled = {pairing.board: place.channel} if tournament.is_arena and in_thread else {}
            await self._tournaments.update(
                tournament_id, lambda t: replace(t, threads=t.threads | pooled).with_pairings(begun)
            )
            if not match.running:
                await self._tournaments.enter_result(match)
        return match

    async def move_to_channel(self, match: Match) -> Place | None:
        """Where a match goes on without its thread, or deleting one would undo a defeat."""
        tournament_id = await self._store.playing(match.id)
        if tournament_id is None:
            # A match that outlasts its arena is still rated.
            last = match.destinations[-1].place
            return Place(last.server, last.parent) if match.terms.arena and last.parent else None
        tournament = await self._tournaments.get(tournament_id)
        if match.destination_in(tournament.place.channel):
            return None
        [pairing] = (each for each in tournament.undecided if each.match == match.id)
        moved = replace(pairing, channel=tournament.place.channel)
        await self._tournaments.update(tournament_id, lambda t: t.with_pairings(moved))
        return tournament.place

    async def _advance_arena(self, arena: Tournament) -> Update:
        if arenas.close_if_due(arena, self._now()).over:
            return await self._tournaments.update(arena.id, lambda t: t)
        arena = (update := await self._replace_lost_matches(arena)).tournament
        pairs = await self._arena_pairs(arena) if arenas.has_players_to_pair(arena) else []
        if not pairs:
            return update
        busy = {each.place.channel for each in await self._matches.running_on(arena.place.server)}
        return await self._tournaments.update(
            arena.id, lambda t: arenas.with_pairs(t, pairs, busy, self._now())
        )

    async def _arena_pairs(self, arena: Tournament) -> list[arena_pairing.Pair]:
        """Only pairs that are proposed are looked up in the avoid lists, and nearly all pass."""
        busy = await self._playing_elsewhere(arena_pairing.free_players(arena))
        checked: dict[frozenset[int], bool] = {}
        while True:
            apart = {key for key, avoids in checked.items() if avoids}
            pairs = arena_pairing.pair(arena, self._now(), busy, apart)
            for one, other in pairs:
                if (key := frozenset((one.number, other.number))) not in checked:
                    users = one.player.id, other.player.id
                    checked[key] = await self._avoid_lists.keeps_apart(*users)
            if sum(checked.values()) == len(apart):
                return pairs

    async def _playing_elsewhere(self, entrants: Iterable[Entrant]) -> set[int]:
        live_matches = self._availability.live_matches
        return {each.number for each in entrants if await live_matches(each.player.id)}

    async def _start_on_time(self, tournament_id: int) -> Update:
        """With too few players it stays open, for the organiser to start or cancel.

        A weekly one gives way to next week's.
        """
        async with self._store.transaction():
            tournament = await self._tournaments.get(tournament_id)
            if tournament.state != "open":
                return Update(tournament)
            if timetable.is_missed(tournament, self._now()):
                return await self._tournaments.update(tournament_id, rounds.skip, Notice("missed"))
            if len(tournament.active) >= 2 or tournament.is_arena:
                return await self._tournaments.start(tournament_id, None)
            if tournament.weekly:
                notice = Notice("called-off")
                return await self._tournaments.update(tournament_id, rounds.skip, notice)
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
