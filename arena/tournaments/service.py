"""The one way that a tournament is made and changed."""

import contextlib
import logging
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from arena.accounts.store.servers import ServerStore
from arena.jobs.model import REPLY_GRACE, Due
from arena.jobs.store import JobStore
from arena.ladder.rating import Skill
from arena.ladder.service import LadderService
from arena.matches.model import Match, Player
from arena.matches.refusals import MatchDamaged, NoMatch, Repeated
from arena.matches.service import MatchService
from arena.tournaments import entries, refusals, results, rounds
from arena.tournaments.jobs import NextRound, Notice, ShowTournament, jobs_after
from arena.tournaments.model import MOST_ROUNDS, Heading, Pairing, Tournament
from arena.tournaments.results import Ruling
from arena.tournaments.store import TournamentStore
from engine import Declare
from engine.board import SIDES

log = logging.getLogger(__name__)

NAME_LENGTH: Final = 60
OPEN_TOURNAMENTS: Final = 10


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
    _matches: MatchService
    _ladder: LadderService
    _now: Callable[[], float]

    async def get(self, tournament_id: int) -> Tournament:
        tournament = await self._store.get(tournament_id)
        if tournament is None:
            raise refusals.NoTournament
        return tournament

    async def latest(self, server: int, name: str | None = None) -> list[Heading]:
        """A server's newest tournaments, or those with this name, newest first."""
        return await self._store.latest(server, name and _on_one_line(name))

    async def unfinished(self, server: int) -> list[Heading]:
        return await self._store.unfinished(server)

    async def titles(self, server: int, user: int) -> list[str]:
        """The names of the tournaments that the user has won there, newest first."""
        return [each.name for each in await self.won_by(server, user)]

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
            jobs = [Due(ShowTournament(tournament.id), self._now() + REPLY_GRACE, server)]
            if tournament.next_round_at is not None:
                jobs.append(Due(NextRound(tournament.id), tournament.next_round_at, server))
            await self._jobs.schedule(*jobs)
        return tournament

    async def update(
        self,
        tournament_id: int,
        change: Callable[[Tournament], Tournament],
        notice: Notice | None = None,
    ) -> Update:
        async with self._store.transaction():
            old, now = await self.get(tournament_id), self._now()
            new = rounds.settle(change(old), now)
            if new == old:
                return Update(old)
            new = replace(new, revision=old.revision + 1)
            await self._store.save(old, new)
            jobs = jobs_after(old, new, notice, now)
            await self._jobs.schedule(*jobs)
            await self._stop_matches(old, new)
        if (new.state, new.round) != (old.state, old.round):
            log.info("tournament %d: %s, round %d", new.id, new.state, new.round)
        return Update(new, jobs)

    async def join(self, tournament: Heading, player: Player, army: str = "") -> Update:
        rating = await self._rating(tournament, player.id)
        return await self.update(tournament.id, lambda t: entries.join(t, player, rating, army))

    async def start(self, tournament_id: int, by: int | None) -> Update:
        async with self._store.transaction():
            tournament = await self.get(tournament_id)
            users = [each.player.id for each in tournament.active]
            ratings = {user: await self._rating(tournament, user) for user in users}
            notice = Notice("started", by) if by else None
            return await self.update(
                tournament_id, lambda t: rounds.begin(t, ratings, self._now()), notice
            )

    async def rule(
        self, tournament_id: int, user: int, ruling: Ruling, round_number: int | None, by: int
    ) -> Update:
        """Set or correct the result of one of the user's pairings."""
        async with self._store.transaction():
            old = await self.get(tournament_id)
            entrant = entries.find_entrant(old, user).number
            pairing = results.find_pairing(old, entrant, round_number)
            new = results.rule(old, pairing, entrant, ruling)
            notice = Notice("ruled", by, pairing=new.pairings[pairing.key])
            return await self.update(tournament_id, lambda _: new, notice)

    async def mark_shown(self, shown: Tournament, message: int | None) -> bool:
        """Note what the public message shows. False if the tournament has changed since."""
        # A change that is under way has read `shown`, and counts on this job to see it.
        async with self._store.transaction():
            return await self._store.mark_shown(shown, message) == shown.revision

    async def enter_result(self, match: Match) -> None:
        """It runs in the transaction that ends the match."""
        tournament_id = await self._store.playing(match.id)
        if tournament_id is None:
            return

        def enter(tournament: Tournament) -> Tournament:
            [pairing] = (each for each in tournament.undecided if each.match == match.id)
            return results.after_match(tournament, pairing, match)

        await self.update(tournament_id, enter)

    async def forget(self, user: int) -> None:
        for tournament_id in await self._store.entered_by(user):
            await self.update(tournament_id, lambda t: entries.erase(t, user))

    async def erase(self, server: int) -> None:
        await self._store.erase(server)

    async def _rating(self, tournament: Heading, user: int) -> int:
        standing = await self._ladder.standing(tournament.place.server, user)
        return (standing.skill if standing else Skill()).rating

    async def _stop_matches(self, old: Tournament, new: Tournament) -> None:
        """End the matches that the tournament no longer waits for."""
        for was in old.undecided:
            pairing = new.pairings.get(was.key)
            if old.over or was.match is None or (pairing == was and not new.over):
                continue
            with contextlib.suppress(MatchDamaged, NoMatch):
                if (await self._matches.get(was.match)).running:
                    await self._matches.declare(was.match, _ending(was, pairing))


def _ending(was: Pairing, pairing: Pairing | None) -> Declare:
    if pairing and pairing.match == was.match and pairing.reason == "forfeit" and pairing.winner:
        return Declare(SIDES[was.seats.index(pairing.winner)], "forfeit")
    return Declare(None, "aborted")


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
