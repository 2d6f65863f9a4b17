"""The clock's rule: it gives back what the bot took, and nothing that a player can take.

A clock starts when its player is first shown the position, wherever that is, and nothing that
they do stops it. Only `given_back` adds time, and only for a fault of the bot's or of Discord's.
"""

import contextlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace

from arena.jobs.model import Shards
from arena.matches import turns
from arena.matches.model import Match
from arena.matches.pace import MINUTE
from arena.matches.refusals import MatchDamaged
from arena.matches.service import MatchService
from arena.matches.store.destinations import DestinationStore
from arena.matches.turns import Change

SHORT_BREAK: Final = 10
"""Discord asks for a reconnection now and then. A break this short gets no new board."""
# The length assumed for an outage that is found at a deadline, as its start is unknown.
_UNMEASURED_OUTAGE: Final = 10 * MINUTE
# Few enough that other writers never wait long for the transaction.
_MATCHES_AT_ONCE: Final = 50


def given_back(match: Match, lost: float, now: float, *, outage: bool) -> Match:
    """The match after its mover could not play for `lost` seconds.

    After an `outage` a live turn gets a full clock, as its player may have gone away. Otherwise,
    and in a daily match always, the turn gets the time lost, but never more than it has used.
    """
    if not match.running or match.private:
        return match
    board, start, home = match.board, match.clock_start, match.home_of(match.game.turn)
    afresh = outage and match.terms.pace != "daily"
    if start is None:
        waited = now - board.since
        excused = waited if afresh else min(board.excused + lost, waited)
        board = replace(board, excused=excused, after_downtime=board.after_downtime or outage)
        if outage and home and not match.is_pending(home):
            board = replace(board, serial=board.serial + 1)
        return replace(match, board=board)
    board = replace(board, extra_time=min(board.extra_time + lost, now - start))
    if afresh or (outage and lost > SHORT_BREAK):
        # A new board tells the new deadline. A live clock waits for it, if it can be posted.
        waits = afresh and not match.is_stranded(match.game.turn)
        board = replace(
            board,
            serial=board.serial + 1,
            since=now,
            opened_by=match.opened_by,
            after_downtime=True,
            seen_at=None if waits else now if afresh else start,
            extra_time=0 if afresh else board.extra_time,
            excused=0,
        )
    return replace(match, board=board)


@dataclass
class ClockService:
    _destinations: DestinationStore
    _matches: MatchService
    _now: Callable[[], float]

    async def start(self, seen: Match) -> None:
        """The mover has been shown this turn's position. Start the clock, unless a board has."""

        def change(match: Match) -> Change:
            if match.game.number != seen.game.number or not match.waits_to_show(seen.mover.id):
                return match, ()
            return replace(match, board=replace(match.board, seen_at=self._now())), ()

        await self._matches.update(seen.id, change)

    async def time_out(self, match_id: int, *, reachable: bool) -> Match:
        """End the turn if its time has run out, unless its player cannot reach the bot."""

        def change(match: Match) -> Change:
            now, deadline = self._now(), match.deadline
            if deadline is None or deadline > now:
                return match, ()
            if not reachable:
                return given_back(match, now - deadline + _UNMEASURED_OUTAGE, now, outage=True), ()
            return turns.play(match, [turns.time_out(match)], now, None)

        return await self._matches.update(match_id, change)

    async def give_back_on(
        self, shards: Shards, lost: float, *, outage: bool, server: int | None = None
    ) -> None:
        """To every mover who reaches the bot through these shards, or through that one server."""

        def harmed(match: Match) -> bool:
            servers = match.mover_servers
            return any(map(shards.has, servers)) if server is None else server in servers

        await self.give_back(
            await self._destinations.depending_on(shards), lost, outage=outage, harmed=harmed
        )

    async def give_back(
        self,
        match_ids: Iterable[int],
        lost: float,
        *,
        outage: bool,
        harmed: Callable[[Match], bool] = lambda match: True,
    ) -> None:
        def change(match: Match) -> Change:
            if not harmed(match):
                return match, ()
            return given_back(match, lost, self._now(), outage=outage), ()

        ordered = sorted(match_ids)
        for start in range(0, len(ordered), _MATCHES_AT_ONCE):
            async with self._destinations.transaction():
                for match_id in ordered[start : start + _MATCHES_AT_ONCE]:
                    # A damaged match is set aside when its own job runs.
                    with contextlib.suppress(MatchDamaged):
                        await self._matches.update(match_id, change)
