"""A tournament's jobs, and which of them a change makes due."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from arena.jobs.model import Due, Job
from arena.tournaments.model import Pairing, Tournament
from arena.tournaments.standings import podium

Announcement = Literal[
    # What an organiser did.
    "started",
    "removed",
    "restored",
    "ruled",
    "paused",
    "resumed",
    "cancelled",
    # What happened by itself.
    "too-few",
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
    """Start the tournament or pair its next round. During a round, look for lost matches."""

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
            own = pairing.board if pairing.draws or pairing.voids or pairing.redrawn else None
            if pairing.waiting and own == self.board:
                return pairing
        return None


class ShowTournament(Job, frozen=True, tag="tournament-message"):
    tournament: int


class Announce(Job, frozen=True, tag="tournament-notice"):
    tournament: int
    revision: int
    number: int
    notice: Notice

    @property
    def key(self) -> str:
        return f"{self.tag()}:{self.tournament}:{self.revision}:{self.number}"


def jobs_after(old: Tournament, new: Tournament, act: Notice | None, now: float) -> list[Due]:
    notices = list(_pairing_news(old, new))
    if act:
        notices = [replace(act, consequences=(*_after_ruling(old, new, act), *notices))]
    if new.round != old.round and new.undecided:
        notices.insert(0, Notice("round", round=new.round))
    if new.state == "finished" and (old.state != "finished" or _places(old) != _places(new)):
        notices.append(Notice("finished"))
    jobs: list[Job] = [Announce(new.id, new.revision, *each) for each in enumerate(notices)]
    # If the message is behind, its job is already pending and will show this change too.
    if old.shown == old.revision:
        jobs.append(ShowTournament(new.id))
    waiting = [each for each in new.undecided if each.waiting and not new.over]
    if new.round != old.round:
        jobs += [StartMatches(new.id, new.round)] if waiting else []
    else:
        later = (each for each in waiting if each != old.pairings.get(each.key))
        jobs += [StartMatches(new.id, each.round, each.board) for each in later]
    dues = [Due(job, now, new.place.server) for job in jobs]
    if new.next_round_at is not None and new.next_round_at != old.next_round_at:
        dues.append(Due(NextRound(new.id), new.next_round_at, new.place.server))
    return dues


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
    if act.pairing is None or (old.over and new.over):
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
