"""A tournament's jobs, and which of them a change makes due."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from msgspec import Struct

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
    "settled",
    "finished",
]


class Notice(Struct, frozen=True):
    """Something to say in public. `by` is the organiser, and `pairing` is as it was then."""

    topic: Announcement
    by: int | None = None
    entrant: int | None = None
    pairing: Pairing | None = None
    round: int = 0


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
        """No pairing belongs to two jobs, or each of them would make it a thread."""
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
    notices = [*([act] if act else []), *_news(old, new)]
    jobs: list[Job] = [Announce(new.id, new.revision, *each) for each in enumerate(notices)]
    # Otherwise the job is there already and will see this change. Two would race to edit.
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


def _news(old: Tournament, new: Tournament) -> Iterator[Notice]:
    if new.round != old.round and new.undecided:
        yield Notice("round", round=new.round)
    for pairing in old.undecided:
        decided = new.pairings.get(pairing.key)
        if decided and decided.reason in ("two-draws", "two-voids"):
            yield Notice("settled", pairing=decided)
        for number in pairing.entrants:
            was, status = old.entrants[number].status, new.entrants[number].status
            if status != was and status in ("absent", "left"):
                yield Notice(status, entrant=number, pairing=decided)
    if new.state == "finished" and (old.state != "finished" or _places(old) != _places(new)):
        yield Notice("finished")


def _places(tournament: Tournament) -> list[tuple[int, int]]:
    return [(line.rank, line.entrant.number) for line in podium(tournament)]
