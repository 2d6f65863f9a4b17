"""The one way that a tournament is made and changed."""

import contextlib
import functools
import logging
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from arena.accounts.model import Sanction
from arena.accounts.store.sanctions import SanctionStore
from arena.accounts.store.servers import ServerStore
from arena.challenges.model import ArchiveThread
from arena.jobs.model import Due
from arena.jobs.store import JobStore
from arena.ladder.rating import Skill
from arena.ladder.service import LadderService
from arena.matches.model import Match, Place, Player
from arena.matches.pace import MINUTE
from arena.matches.refusals import MatchDamaged, NoMatch, Repeated
from arena.matches.service import MatchService
from arena.rosters.service import RosterService
from arena.tournaments import arena_scores, arenas, entries, refusals, results, rounds, timetable
from arena.tournaments.jobs import Announce, Notice, first_jobs, jobs_after
from arena.tournaments.model import MOST_ROUNDS, Heading, Pairing, Tournament
from arena.tournaments.results import Ruling
from arena.tournaments.store import TournamentStore
from engine import Declare, Roster
from engine.board import SIDES

log = logging.getLogger(__name__)

NAME_LENGTH: Final = 60
OPEN_TOURNAMENTS: Final = 10

Change = Callable[[Tournament], Tournament]


class Update(Struct, frozen=True):
    """A tournament as it was committed, and the jobs that were stored with it."""

    tournament: Tournament
    jobs: list[Due] = []


@dataclass
class TournamentService:
    """Each change is one transaction, with the jobs that follow from it and the matches it ends."""

    _store: TournamentStore
    _jobs: JobStore
    _servers: ServerStore
    _sanctions: SanctionStore
    _matches: MatchService
    _ladder: LadderService
    _rosters: RosterService
    _now: Callable[[], float]

    async def get(self, tournament_id: int, *, whole: bool = False) -> Tournament:
        """`whole` also reads every match that an arena has scored."""
        tournament = await self._store.get(tournament_id, whole=whole)
        if tournament is None:
            raise refusals.NoTournament
        return tournament

    async def roster_of(self, tournament: Tournament) -> Roster:
        """The server's roster until the tournament starts, and from then on the one it began with.

        That one may be gone if a ruling reopens the tournament long after its end.
        """
        begun = tournament.state != "open"
        kept = await self._rosters.version(tournament.roster_version) if begun else None
        return kept or await self._rosters.of(tournament.place.server)

    async def latest(self, server: int, name: str | None = None) -> list[Heading]:
        """A server's newest tournaments, or those with this name, newest first."""
        return await self._store.latest(server, name and _on_one_line(name))

    async def unfinished(self, server: int) -> list[Heading]:
        return await self._store.unfinished(server)

    async def entered_by(self, user: int) -> list[int]:
        return await self._store.entered_by(user)

    async def played_in(self, place: Place) -> list[int]:
        """The tournament that has a match in this thread, if any."""
        return await self._store.played_in(place) if place.parent else []

    async def as_seen_by(self, tournament: Tournament, user: int) -> Tournament:
        """With the user back in their own entry, if they left it by `/forget`."""
        number = await self._sanctions.get(_former_entry(tournament), user)
        if entrant := tournament.entrants.get(int(number or 0)):
            return tournament.with_entrants(replace(entrant, player=Player(user)))
        return tournament

    async def entrant_number(self, tournament: Tournament, user: int) -> int:
        entrant = (await self.as_seen_by(tournament, user)).entrant_of(user)
        if entrant is None:
            raise refusals.NotAnEntrant
        return entrant.number

    async def won_by(self, server: int, user: int) -> list[Heading]:
        """The user's titles there, newest first. Name one only to those who can see its place."""
        return await self._store.won_by(server, user)

    async def create(self, draft: Tournament) -> Tournament:
        tournament = replace(draft, name=_on_one_line(draft.name), revision=1)
        _check_terms(tournament)
        server = tournament.place.server
        async with self._store.transaction():
            if await self._store.get(tournament.id):
                raise Repeated
            others = await self.unfinished(server)
            if any(other.name.casefold() == tournament.name.casefold() for other in others):
                raise refusals.TournamentNameTaken(tournament.name)
            if len(others) >= OPEN_TOURNAMENTS:
                raise refusals.TooManyTournaments(OPEN_TOURNAMENTS)
            await self._servers.add(server)
            await self._store.save(None, tournament)
            await self._jobs.schedule(*first_jobs(tournament, self._now()))
        return tournament

    async def update(
        self, tournament_id: int, change: Change, notice: Notice | None = None
    ) -> Update:
        async with self._store.transaction():
            old, now = await self.get(tournament_id), self._now()
            # An arena is over when its time is, even if its job has not run yet.
            new = rounds.settle(change(arenas.close_if_due(old, now)), now)
            if new == old:
                return Update(old)
            released = await self._released_matches(old, new)
            for was, match in released:
                new = results.note_who_played(new, was, match)
            new = await self._with_roster_kept(old, new)
            if new.is_arena:
                new = arena_scores.with_results(new, now)
            new = replace(timetable.with_expected_end(old, new, now), revision=old.revision + 1)
            if new.over:
                await self._open_next_week(new, now)
                new = replace(new, weekly=None, organiser=None)
            await self._store.save(old, new)
            jobs = jobs_after(old, new, notice, now)
            await self._jobs.schedule(*jobs)
            for was, match in released:
                pairing = new.pairings.get(was.key)
                plays_on = new.is_arena and new.state == "finished" and pairing and pairing.playing
                if match.running and not plays_on:
                    await self._matches.declare(match.id, _ending(was, pairing))
            if new.over:
                await self._sanctions.lift_all(_former_entry(new))
        if new.state != old.state or (new.round != old.round and not new.is_arena):
            log.info("tournament %d: %s, round %d", new.id, new.state, new.round)
        return Update(new, jobs)

    async def join(self, tournament: Heading, player: Player, army: str = "") -> Update:
        rating = await self._rating(tournament, player.id)
        async with self._store.transaction():
            old = await self.as_seen_by(await self.get(tournament.id), player.id)
            await self._sanctions.lift(_former_entry(old), player.id)

            def join(stored: Tournament) -> Tournament:
                stored = replace(stored, entrants=old.entrants)
                return entries.join(stored, player, rating, army, self._now())

            return await self.update(old.id, join)

    async def start(self, tournament_id: int, by: int | None) -> Update:
        async with self._store.transaction():
            tournament = await self.get(tournament_id)
            users = [each.player.id for each in tournament.active]
            ratings = {user: await self._rating(tournament, user) for user in users}
            notice = Notice("started", by) if by else None
            if tournament.is_arena and not by:
                notice = Notice("begun")
            return await self.update(
                tournament_id, lambda t: rounds.begin(t, ratings, self._now()), notice
            )

    async def rule(
        self, tournament_id: int, entrant: int, ruling: Ruling, round_number: int | None, by: int
    ) -> Update:
        """Set or correct the result of one of the entrant's pairings."""
        async with self._store.transaction():
            # This closes an arena whose time is up, so that the ruling is made on what is stored.
            stored = (await self.update(tournament_id, lambda t: t)).tournament
            old = await self._with_history(stored, entrant)
            pairing = results.find_pairing(old, entrant, round_number)
            old = await self._with_history(old, pairing.opponent(entrant) or entrant)
            new = results.rule(old, pairing, entrant, ruling)
            unchanged = (p for p in old.pairings.values() if p.scored and p != pairing)
            new = new.without_pairings(*unchanged)
            if pairing.channel and pairing.channel != old.place.channel:
                # The ruling is posted in the match's thread, which reopens an archived one.
                archive, at = ArchiveThread(pairing.channel), self._now() + 10 * MINUTE
                await self._jobs.schedule(Due(archive, at, old.place.server))
            notice = Notice("ruled", by, pairing=new.pairings[pairing.key])
            return await self.update(tournament_id, lambda _: new, notice)

    async def mark_shown(self, shown: Tournament, message: int | None) -> bool:
        """Note what the public message shows. False if the tournament has changed since."""
        # Wait for any change in progress: it schedules no job while `shown` is behind.
        async with self._store.transaction():
            return await self._store.mark_shown(shown, message) == shown.revision

    async def enter_result(self, match: Match) -> None:
        """It runs in the transaction that ends the match."""
        tournament_id = await self._store.playing(match.id)
        if tournament_id is None:
            return

        def enter(tournament: Tournament) -> Tournament:
            if tournament.over:
                return tournament
            [pairing] = (each for each in tournament.undecided if each.match == match.id)
            return results.after_match(tournament, pairing, match)

        await self.update(tournament_id, enter)

    async def forget(self, user: int) -> None:
        await self._store.forget_organiser(user)
        for tournament_id in await self.entered_by(user):
            number = await self.entrant_number(await self.get(tournament_id), user)
            erase = functools.partial(entries.erase, number=number)
            if not (tournament := (await self.update(tournament_id, erase)).tournament).over:
                await self._sanctions.impose(_former_entry(tournament), user, str(number))

    async def erase(self, server: int) -> None:
        await self._store.erase(server)

    async def _with_history(self, tournament: Tournament, entrant: int) -> Tournament:
        if not tournament.is_arena:
            return tournament
        return tournament.with_pairings(*await self._store.pairings_of(tournament.id, entrant))

    async def _open_next_week(self, ended: Tournament, now: float) -> None:
        """In the transaction that ends this week's event, so there is never a second one."""
        if ended.weekly is None:
            return
        following = timetable.next_week(ended, now)
        if following is None:
            last_word = Announce(ended.id, ended.revision, -1, Notice("series-over"))
            await self._jobs.schedule(Due(last_word, now + 2, ended.place.server))
            return
        while await self._store.get(following.id):
            following = replace(following, id=following.id + 1)
        await self._store.save(None, following)
        await self._jobs.schedule(*first_jobs(following, now))

    async def _rating(self, tournament: Heading, user: int) -> int:
        standing = await self._ladder.standing(tournament.place.server, user)
        return (standing.skill if standing else Skill()).rating

    async def _with_roster_kept(self, old: Tournament, new: Tournament) -> Tournament:
        if old.state == "open" != new.state:
            newest = await self._rosters.newest(new.place.server)
            new = replace(new, roster_version=newest.id if newest else None)
        if old.state != "running" == new.state:
            await self._rosters.hold(new.roster_version)
        elif old.state == "running" != new.state:
            await self._rosters.release(new.roster_version)
        return new

    async def _released_matches(
        self, old: Tournament, new: Tournament
    ) -> list[tuple[Pairing, Match]]:
        """Those that the tournament waited for before the change, and does not after it."""
        found = []
        for was in [] if old.over else old.undecided:
            kept = new.pairings.get(was.key)
            if was.match and (new.over or not kept or replace(kept, channel=was.channel) != was):
                with contextlib.suppress(MatchDamaged, NoMatch):
                    found.append((was, await self._matches.get(was.match)))
        return found


def _former_entry(tournament: Heading) -> Sanction:
    """Its value is a forgotten user's entrant number. It keeps their losses and any removal."""
    return Sanction("tournament-entry", tournament.id, tournament.place.server)


def _ending(was: Pairing, pairing: Pairing | None) -> Declare:
    """How a running match ends when its pairing has been decided, changed or dropped."""
    if pairing is None or pairing.match != was.match or pairing.result is None:
        return Declare(None, "aborted")
    if pairing.result == "neither":
        return Declare(None, "double_loss")
    winner = SIDES[was.seats.index(pairing.winner)] if pairing.winner else None
    return Declare(winner, "forfeit" if pairing.reason == "forfeit" else "ruling")


def _on_one_line(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).replace("\0", "").split())


def _check_terms(tournament: Tournament) -> None:
    visible = any(unicodedata.category(c)[0] in "LNPS" for c in tournament.name)
    if len(tournament.name) > NAME_LENGTH or not visible:
        raise refusals.BadTournamentName(NAME_LENGTH)
    if tournament.rounds is not None:
        if tournament.format != "swiss":
            raise refusals.RoundsAreForSwiss
        if not 1 <= tournament.rounds <= MOST_ROUNDS:
            raise refusals.BadRounds(MOST_ROUNDS)
    if not tournament.is_arena:
        if tournament.minutes is not None:
            raise refusals.MinutesAreForArena
    elif not 1 <= (tournament.minutes or 0) <= arenas.MOST_MINUTES:
        raise refusals.BadMinutes(arenas.MOST_MINUTES)
    elif tournament.pace == "daily":
        raise refusals.ArenaIsLive
