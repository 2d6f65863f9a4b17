"""Joining a tournament, and the ways of being out of one."""

from msgspec.structs import replace

from arena.matches.model import FORGOTTEN, Player
from arena.tournaments import knockout, refusals
from arena.tournaments.model import MOST_PLAYERS, Entrant, Tournament
from arena.tournaments.results import forfeit


def check_entry(tournament: Tournament, user: int) -> None:
    """Refuse a user who can neither join nor rejoin."""
    entrant, limit = tournament.entrant_of(user), MOST_PLAYERS[tournament.format]
    if tournament.over:
        raise refusals.TournamentOver
    if entrant and entrant.status == "removed":
        raise refusals.EntryBarred
    is_bracket = tournament.format == "knockout"
    if (
        entrant
        and is_bracket
        and knockout.is_out(entrant.number, tournament.histories()[entrant.number])
    ):
        raise refusals.KnockedOut
    if entrant and entrant.active:
        raise refusals.AlreadyEntered
    if entrant is None or not entrant.seed:
        if tournament.state == "running" and tournament.format != "swiss":
            raise refusals.EntriesClosed
        if len(tournament.field) >= limit:
            raise refusals.TournamentFull(limit)
    if tournament.round == tournament.rounds and not tournament.undecided_for(user):
        raise refusals.NoRoundsLeft


def needs_army(tournament: Tournament, user: int) -> bool:
    """An army is registered once: whoever rejoins after the start has the same one."""
    entrant = tournament.entrant_of(user)
    return tournament.preset is None and not (entrant and entrant.seed)


def join(tournament: Tournament, player: Player, rating: int, army: str = "") -> Tournament:
    """A late entry has no points and the last seed, and is paired from the next round."""
    check_entry(tournament, player.id)
    old = tournament.entrant_of(player.id)
    if old and old.seed:
        return tournament.with_entrants(replace(old, player=player, status="active"))
    number = old.number if old else max(tournament.entrants, default=0) + 1
    seed = len(tournament.field) + 1 if tournament.state == "running" else 0
    return tournament.with_entrants(Entrant(number, player, "active", seed, rating, army))


def leave(tournament: Tournament, user: int) -> Tournament:
    """A match that has begun goes on, so that a slip of the thumb loses nothing."""
    entrant = tournament.entrant_of(user)
    if tournament.over:
        raise refusals.TournamentOver
    if entrant is None or not entrant.active:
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


def remove(tournament: Tournament, user: int) -> Tournament:
    entrant = find_entrant(tournament, user)
    if tournament.over:
        raise refusals.TournamentOver
    if entrant.status == "removed":
        raise refusals.AlreadyRemoved
    return forfeit(tournament.with_status(entrant.number, "removed"), entrant.number)


def restore(tournament: Tournament, user: int) -> Tournament:
    """Lift a removal. It is for the player to rejoin."""
    entrant = find_entrant(tournament, user)
    if tournament.over:
        raise refusals.TournamentOver
    if entrant.status != "removed":
        raise refusals.NotRemoved
    return tournament.with_status(entrant.number, "withdrawn")


def left_server(tournament: Tournament, numbers: list[int]) -> Tournament:
    for number in numbers:
        if tournament.entrants[number].active and not tournament.over:
            tournament = tournament.with_status(number, "left")
    return tournament


def erase(tournament: Tournament, user: int) -> Tournament:
    """Their results stay, since their opponents' points and tie-breaks rest on them."""
    old = find_entrant(tournament, user)
    status = "withdrawn" if old.active and not tournament.over else old.status
    erased = tournament.with_entrants(Entrant(old.number, Player(FORGOTTEN), status, old.seed))
    return erased if tournament.over else forfeit(erased, old.number)


def find_entrant(tournament: Tournament, user: int) -> Entrant:
    entrant = tournament.entrant_of(user)
    if entrant is None:
        raise refusals.NotAnEntrant
    return entrant
