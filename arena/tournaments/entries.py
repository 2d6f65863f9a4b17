"""Joining a tournament, and the ways of being out of one."""

from typing import Final

from msgspec.structs import replace

from arena.matches.model import FORGOTTEN, Player
from arena.tournaments import knockout, refusals
from arena.tournaments.model import MOST_PLAYERS, Entrant, Seating, Tournament
from arena.tournaments.results import forfeit
from engine import Refusal

ON_A_BREAK: Final = ("paused", "absent")


def check_entry(tournament: Tournament, user: int) -> None:
    """Refuse a user who can neither join nor rejoin."""
    entrant, limit = tournament.entrant_of(user), MOST_PLAYERS[tournament.format]
    if tournament.over:
        raise refusals.TournamentOver
    if entrant and entrant.status == "removed":
        raise refusals.EntryBarred
    if entrant and entrant.number in knockout.knocked_out(tournament):
        raise refusals.KnockedOut
    if entrant and entrant.active:
        raise refusals.AlreadyEntered
    if entrant is None or not entrant.seed:
        if tournament.state == "running" and tournament.format not in ("swiss", "arena"):
            raise refusals.EntriesClosed
        if len(tournament.field) >= limit:
            raise refusals.TournamentFull(limit)
    if tournament.round == tournament.rounds and not tournament.undecided_for(user):
        raise refusals.NoRoundsLeft


def can_join(tournament: Tournament, user: int) -> bool:
    try:
        check_entry(tournament, user)
    except Refusal:
        return False
    return True


def needs_army(tournament: Tournament, user: int) -> bool:
    """An army is registered once: whoever rejoins after the start has the same one."""
    entrant = tournament.entrant_of(user)
    return tournament.preset is None and not (entrant and entrant.seed and entrant.army)


def join(
    tournament: Tournament, player: Player, rating: int, army: str = "", now: float = 0
) -> Tournament:
    """A late entry has no points and the last seed, and is paired from the next round."""
    check_entry(tournament, player.id)
    old = tournament.entrant_of(player.id)
    if old and old.seed:
        seating = replace(old.seating, ready_at=max(now, old.seating.ready_at))
        back = replace(old, player=player, status="active", army=old.army or army, seating=seating)
        return tournament.with_entrants(back)
    number = old.number if old else max(tournament.entrants, default=0) + 1
    entrant = Entrant(number, player, "active", 0, rating, army, played=False)
    if tournament.state == "running":
        seed = max((each.seed for each in tournament.entrants.values()), default=0) + 1
        entrant = replace(entrant, seed=seed, seating=Seating(ready_at=now))
    return tournament.with_entrants(entrant)


def pause(arena: Tournament, user: int) -> Tournament:
    """A match that has begun goes on, and counts."""
    entrant = arena.entrant_of(user)
    if arena.state != "running":
        raise refusals.TournamentOver if arena.over else refusals.TournamentNotStarted
    if entrant and entrant.status in ON_A_BREAK:
        raise refusals.AlreadyOnBreak
    if entrant is None or not entrant.active or not arena.is_arena:
        raise refusals.NotEntered
    return arena.with_status(entrant.number, "paused")


def leave(tournament: Tournament, user: int) -> Tournament:
    """A match that has begun goes on, so that pressing Leave by mistake loses nothing."""
    entrant = tournament.entrant_of(user)
    if tournament.over:
        raise refusals.TournamentOver
    on_break = entrant and tournament.is_arena and entrant.status in ON_A_BREAK
    if entrant is None or not (entrant.active or on_break):
        raise refusals.NotEntered
    if entrant.seed:
        return tournament.with_status(entrant.number, "withdrawn")
    others = {n: each for n, each in tournament.entrants.items() if n != entrant.number}
    return replace(tournament, entrants=others)


def concede(tournament: Tournament, user: int, round_number: int) -> Tournament:
    """A player who has left gives up the match that they were playing."""
    entrant, pairing = tournament.entrant_of(user), tournament.undecided_for(user)
    same_match = pairing and pairing.round == round_number and not tournament.over
    if entrant is None or entrant.active or not same_match:
        raise refusals.NothingToForfeit
    return forfeit(tournament, entrant.number)


def left_server(tournament: Tournament, numbers: list[int]) -> Tournament:
    for number in numbers:
        if tournament.entrants[number].active and not tournament.over:
            tournament = tournament.with_status(number, "left")
    return tournament


def remove(tournament: Tournament, number: int) -> Tournament:
    """After the end, it takes away the entrant's place and title."""
    if tournament.state == "cancelled":
        raise refusals.TournamentOver
    if tournament.entrants[number].status == "removed":
        raise refusals.AlreadyRemoved
    return forfeit(tournament.with_status(number, "removed"), number)


def restore(tournament: Tournament, number: int) -> Tournament:
    """Lift a removal. Before the end, it is for the player to rejoin."""
    if tournament.state == "cancelled":
        raise refusals.TournamentOver
    if tournament.entrants[number].status != "removed":
        raise refusals.NotRemoved
    return tournament.with_status(number, "active" if tournament.over else "restored")


def erase(tournament: Tournament, number: int) -> Tournament:
    """Their results stay, since others' places rest on them. With none, they leave a Swiss."""
    old = tournament.entrants[number]
    erased = replace(old, player=Player(FORGOTTEN), rating=None, army="")
    if tournament.over:
        return tournament.with_entrants(erased)
    if tournament.format == "swiss" and not tournament.histories()[number]:
        erased = replace(erased, seed=0)
    erased = replace(erased, status="withdrawn" if old.active else old.status)
    return forfeit(tournament.with_entrants(erased), number)
