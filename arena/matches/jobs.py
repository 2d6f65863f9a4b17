"""What is due next in a match. Each destination has one job, which changes kind as a turn goes."""

from typing import Final

from arena.jobs.model import LEASE_SECONDS, Due, Job
from arena.matches.model import NO_SERVER, PRIVATE_CHANNEL, Destination, Match, MatchId, Origin
from arena.matches.pace import MINUTE, REMINDER_LEAD
from engine.board import Side

# At a relaxed pace a player is often still looking at the channel, and needs no DM.
_NOTICE_DELAYS: Final = {"relaxed": MINUTE, "daily": 1}
_NO_CHANNEL: Final = 0


class MatchJob(Job, frozen=True):
    match: MatchId
    channel: int

    @property
    def key(self) -> str:
        """One key for all kinds, so that a new board replaces the last turn's deadline."""
        return f"match:{self.match}:{self.channel}"


class PostBoard(MatchJob, frozen=True, tag="board"):
    # The board that it was scheduled for. A newer one has a job of its own.
    serial: int | None = None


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


class CloseDraw(MatchJob, frozen=True, tag="close-draw"):
    """Take the button off an offer that has lapsed, or whose match is over."""

    message: int

    @property
    def key(self) -> str:
        return f"close-draw:{self.message}:{self.channel}"


class Relocate(Job, frozen=True, tag="relocate"):
    """Find a new place for a side that has lost its own, or in the end have it forfeit."""

    match: MatchId
    side: Side


def board_job(
    match: Match, destination: Destination, at: float, origin: Origin | None = None
) -> Due:
    """A board for the origin's own channel is leased to it, to go out as its reply."""
    server, channel = _job_server(destination), destination.place.channel
    if origin and origin.channel == channel:
        at, lease = at + LEASE_SECONDS, origin.interaction
    else:
        lease = None
    return Due(PostBoard(match.id, channel, match.board.serial), at, server, channel, lease)


def private_reply_job(match: Match, at: float) -> Due:
    """The computer's turn in a private match. It is bound to no server's shard."""
    return Due(ComputerTurn(match.id, PRIVATE_CHANNEL), at, NO_SERVER)


def next_job(match: Match, channel: int, now: float) -> Due | None:
    """What this destination waits for, if anything."""
    if match.private:
        return private_reply_job(match, now) if match.computer_to_play else None
    destination, deadline = match.destination_in(channel), match.deadline
    if destination is None:
        return clock_job(match) if channel == _NO_CHANNEL else None
    if match.is_pending(destination):
        return board_job(match, destination, now)
    if not match.running or destination != match.home_of(match.game.turn):
        return None
    server = _job_server(destination)
    if deadline is None:
        return Due(ComputerTurn(match.id, channel), now, server)
    if (notice := _notice_time(match, destination)) is not None:
        return Due(ConsiderNotice(match.id, channel), notice, server)
    if match.terms.pace == "daily" and now < deadline - REMINDER_LEAD:
        return Due(Remind(match.id, channel), deadline - REMINDER_LEAD, server)
    return Due(TimeOut(match.id, channel), deadline, server)


def clock_job(match: Match) -> Due | None:
    """A time-out of its own, for a clock that runs whether or not the mover's board is up."""
    home, deadline = match.home_of(match.game.turn), match.deadline
    if match.board.seen_at is None or deadline is None:
        return None
    return Due(TimeOut(match.id, _NO_CHANNEL), deadline, _job_server(home) if home else NO_SERVER)


def _job_server(destination: Destination) -> int:
    """On a server without the bot, only the process that got an interaction can post."""
    return destination.place.foreign_server or destination.place.server


def _notice_time(match: Match, home: Destination) -> float | None:
    """When to DM the mover. There is no DM against the computer, or if the board is in a DM."""
    delay = _NOTICE_DELAYS.get(match.terms.pace)
    if delay is None or home.shown_at is None or match.level or home.place.is_dm:
        return None
    return home.shown_at + delay if home.notified_turn < match.game.number else None
