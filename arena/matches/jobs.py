"""What is due next in a match. Each destination has one job, which changes kind as a turn goes."""

from typing import Final

from arena.jobs.model import LEASE_SECONDS, Due, Job
from arena.matches.model import Destination, Match, MatchId, Origin
from arena.matches.pace import MINUTE, REMINDER_LEAD
from engine.board import Side

# At a relaxed pace a player is often still looking at the channel, and needs no DM.
_NOTICE_DELAYS: Final = {"relaxed": MINUTE, "daily": 1}


class MatchJob(Job, frozen=True):
    match: MatchId
    channel: int

    @property
    def key(self) -> str:
        """One key for all kinds, so that a new board replaces the last turn's deadline."""
        return f"match:{self.match}:{self.channel}"


class PostBoard(MatchJob, frozen=True, tag="board"):
    pass


class ConsiderNotice(MatchJob, frozen=True, tag="consider-notice"):
    pass


class Remind(MatchJob, frozen=True, tag="reminder"):
    needs_gateway = True


class TimeOut(MatchJob, frozen=True, tag="deadline"):
    needs_gateway = True


class ComputerTurn(MatchJob, frozen=True, tag="computer"):
    pass


class AnnounceDraw(MatchJob, frozen=True, tag="draw"):
    @property
    def key(self) -> str:
        """It runs beside the turn's own job."""
        return f"draw:{self.match}:{self.channel}"


class Relocate(Job, frozen=True, tag="relocate"):
    """Find a new place for a side that has lost its own, or in the end have it forfeit."""

    match: MatchId
    side: Side


def board_job(
    match: Match, destination: Destination, at: float, origin: Origin | None = None
) -> Due:
    """A board for the origin's own channel is leased to it, to go out as its reply."""
    server, channel = destination.place.server, destination.place.channel
    if origin and origin.channel == channel:
        at, lease = at + LEASE_SECONDS, origin.interaction
    else:
        lease = None
    return Due(PostBoard(match.id, channel), at, server, channel, lease)


def next_job(match: Match, channel: int, now: float) -> Due | None:
    """What this destination waits for, if anything."""
    destination, deadline = match.destination_in(channel), match.deadline
    if destination is None:
        return None
    if match.is_pending(destination):
        return board_job(match, destination, now)
    if not match.running or destination != match.home_of(match.game.turn):
        return None
    server = destination.place.server
    if deadline is None:
        return Due(ComputerTurn(match.id, channel), now, server)
    if (notice := _notice_time(match, destination)) is not None:
        return Due(ConsiderNotice(match.id, channel), notice, server)
    if match.terms.pace == "daily" and now < deadline - REMINDER_LEAD:
        return Due(Remind(match.id, channel), deadline - REMINDER_LEAD, server)
    return Due(TimeOut(match.id, channel), deadline, server)


def _notice_time(match: Match, home: Destination) -> float | None:
    """The computer answers while its opponent watches, and a board in a DM is its own notice."""
    delay = _NOTICE_DELAYS.get(match.terms.pace)
    if delay is None or home.shown_at is None or match.level or home.place.is_dm:
        return None
    return home.shown_at + delay if home.notified_turn < match.game.number else None
