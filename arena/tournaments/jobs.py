"""A tournament's jobs, and which of them a change makes due."""

from collections.abc import Iterator
from typing import ClassVar, Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from arena.jobs.model import REPLY_GRACE, Due, Job
from arena.matches.pace import MINUTE
from arena.tournaments import arenas
from arena.tournaments.model import Pairing, Tournament
from arena.tournaments.standings import podium
from arena.tournaments.timetable import REMINDER_LEAD

MATCHES_AT_ONCE: Final = 6
"""A match takes five requests to start, and Discord allows the whole bot 50 a second."""
_BATCH_SECONDS: Final = 2
# An arena changes all the time, and Discord allows few edits of a message over an hour old.
_ARENA_EDIT_SECONDS: Final = 5
_NEWS_SECONDS: Final = 5 * MINUTE

Announcement = Literal[
    # What an organiser did.
    "started",
    "removed",
    "restored",
    "ruled",
    "paused",
    "resumed",
    "cancelled",
    "skipped",
    "stopped-repeating",
    # What happened by itself.
    "too-few",
    "called-off",
    "missed",
    "series-over",
    "begun",
    "round",
    "absent",
    "left",
    "forfeit",
    "settled",
    "finished",
    # What followed from a ruling.
    "reinstated",
    "redrawn",
    "reopened",
]


class Notice(Struct, frozen=True):
    """Something to say in public. `by` is the organiser, and `pairing` is as it was then."""

    topic: Announcement
    by: int | None = None
    entrant: int | None = None
    pairing: Pairing | None = None
    round: int = 0
    consequences: tuple["Notice", ...] = ()


class NextRound(Job, frozen=True, tag="tournament-round"):
    """Start the tournament or pair its next round. During a round, look for lost matches.

    In an arena it pairs whoever is free, and ends the event on time.
    """

    tournament: int


class StartMatches(Job, frozen=True, tag="tournament-matches"):
    """Start a round's matches, a few at a time, or the new match of one `board`."""

    # It finds the channel and its threads in the cache.
    needs_gateway: ClassVar[bool] = True

    tournament: int
    round: int
    board: int | None = None

    def next_in(self, tournament: Tournament) -> Pairing | None:
        """Each pairing belongs to one job only, so that it never gets two threads."""
        for pairing in [] if tournament.over else tournament.in_round(self.round):
            alone = tournament.is_arena or pairing.draws or pairing.voids or pairing.redrawn
            if pairing.waiting and self.board == (pairing.board if alone else None):
                return pairing
        return None


class ShowTournament(Job, frozen=True, tag="tournament-message"):
    tournament: int


class ShowFeatured(Job, frozen=True, tag="tournament-featured"):
    """Keep the featured board up to date, for as long as the tournament runs."""

    tournament: int


class Call(Job, frozen=True, tag="tournament-call"):
    """Ping the role, and with `soon` the entrants too. After `until` it is dropped unsent."""

    # It finds the role in the cache.
    needs_gateway: ClassVar[bool] = True

    tournament: int
    occasion: Literal["opened", "soon", "started"]
    until: float

    @property
    def key(self) -> str:
        return f"{self.tag()}:{self.tournament}:{self.occasion}"


class Announce(Job, frozen=True, tag="tournament-notice"):
    tournament: int
    revision: int
    number: int
    notice: Notice

    @property
    def key(self) -> str:
        return f"{self.tag()}:{self.tournament}:{self.revision}:{self.number}"


def first_jobs(new: Tournament, now: float) -> list[Due]:
    """The message comes after a command's own reply, or after last week's podium."""
    server, start, shown_at = new.place.server, new.next_round_at, now + REPLY_GRACE
    dues = [Due(ShowTournament(new.id), shown_at, server)]
    if start is not None:
        dues.append(Due(NextRound(new.id), start, server))
    if start is not None and start - REMINDER_LEAD >= now:
        dues.append(Due(Call(new.id, "soon", start), start - REMINDER_LEAD, server))
    if new.role:
        dues.append(Due(Call(new.id, "opened", now + _NEWS_SECONDS), shown_at + 2, server))
    return dues


def jobs_after(old: Tournament, new: Tournament, act: Notice | None, now: float) -> list[Due]:
    server, notices = new.place.server, _notices(old, new, act)
    dues = [Due(Announce(new.id, new.revision, *each), now, server) for each in enumerate(notices)]
    # If the message is behind, its job is already pending and will show this change too.
    if old.shown == old.revision:
        wait = _ARENA_EDIT_SECONDS if new.is_arena and old.state == new.state == "running" else 0
        dues.append(Due(ShowTournament(new.id), now + wait, server))
    if new.over:
        return dues
    started = old.state == "open" and new.state == "running"
    if started and new.role and now < (old.next_round_at or float("inf")) - REMINDER_LEAD:
        # Started by hand, before the role had its second ping.
        dues.append(Due(Call(new.id, "started", now + _NEWS_SECONDS), now, server))
    if started if new.is_arena else new.round != old.round or old.over:
        dues.append(Due(ShowFeatured(new.id), now + REPLY_GRACE, server))
    if new.is_arena and new.state == "running":
        return dues + _arena_jobs(old, new, now)
    return dues + _round_jobs(old, new, now)


def _arena_jobs(old: Tournament, new: Tournament, now: float) -> list[Due]:
    server, paired = new.place.server, (p for p in new.undecided if p.key not in old.pairings)
    dues = [Due(NextRound(new.id), arenas.next_check(new, now), server)]
    for count, each in enumerate(paired):
        at = now + _BATCH_SECONDS * (count // MATCHES_AT_ONCE)
        dues.append(Due(StartMatches(new.id, each.round, each.board), at, server))
    return dues


def _round_jobs(old: Tournament, new: Tournament, now: float) -> list[Due]:
    waiting = [each for each in new.undecided if each.waiting]
    if new.round != old.round:
        jobs = [StartMatches(new.id, new.round)] if waiting else []
    else:
        later = (each for each in waiting if each != old.pairings.get(each.key))
        jobs = [StartMatches(new.id, each.round, each.board) for each in later]
    dues = [Due(job, now, new.place.server) for job in jobs]
    if new.next_round_at is not None and new.next_round_at != old.next_round_at:
        dues.append(Due(NextRound(new.id), new.next_round_at, new.place.server))
    return dues


def _notices(old: Tournament, new: Tournament, act: Notice | None) -> list[Notice]:
    notices = list(_absences(old, new) if new.is_arena else _pairing_news(old, new))
    if act:
        notices = [replace(act, consequences=(*_after_ruling(old, new, act), *notices))]
    if new.round != old.round and new.undecided and not new.is_arena:
        notices.insert(0, Notice("round", round=new.round))
    if new.state == "finished" and (old.state != "finished" or _places(old) != _places(new)):
        notices.append(Notice("finished"))
    return notices


def _absences(old: Tournament, new: Tournament) -> Iterator[Notice]:
    for pairing in old.undecided:
        for number in pairing.entrants:
            if old.entrants[number].active and new.entrants[number].status == "absent":
                yield Notice("absent", entrant=number, pairing=pairing)


def _pairing_news(old: Tournament, new: Tournament) -> Iterator[Notice]:
    """A notice for each pairing that has just been decided without being played out."""
    for pairing in new.in_round(new.round):
        was = old.pairings.get(pairing.key)
        # Outside a bracket, the round's own notice lists who has no match.
        if pairing == was or not (was or new.format == "knockout"):
            continue
        if pairing.reason in ("two-draws", "two-voids"):
            yield Notice("settled", pairing=pairing)
        elif pairing.reason in ("forfeit", "bye") and pairing.losers:
            absent = all(new.entrants[each].status == "absent" for each in pairing.losers)
            yield Notice("absent" if absent else "forfeit", pairing=pairing)


def _after_ruling(old: Tournament, new: Tournament, act: Notice) -> Iterator[Notice]:
    if act.pairing is None or new.is_arena or (old.over and new.over):
        return
    if old.over:
        yield Notice("reopened")
    for number in () if new.over or act.pairing.round == new.rounds else act.pairing.entrants:
        if new.entrants[number].active and not old.entrants[number].active:
            yield Notice("reinstated", entrant=number)
    for was in old.in_round(act.pairing.round + 1):
        if was.playing and was != new.pairings.get(was.key):
            yield Notice("redrawn", pairing=was)


def _places(tournament: Tournament) -> list[tuple[int, int]]:
    return [(line.rank, line.entrant.number) for line in podium(tournament)]
