"""How a pairing is decided: by its match, by forfeit, or by the organiser."""

from typing import Literal

from msgspec.structs import replace

from arena.matches.model import FORGOTTEN, Match
from arena.tournaments import arena_scores, arenas, knockout, refusals
from arena.tournaments.model import Pairing, Reason, Tournament
from engine.board import ENEMY, SIDES

Ruling = Literal["win", "draw", "loss", "both-lose"]
"""A result as the organiser gives it, for one of the two players."""


def after_match(tournament: Tournament, pairing: Pairing, match: Match) -> Tournament:
    outcome, seats = match.game.outcome, dict(zip(SIDES, pairing.seats, strict=True))
    assert outcome
    if tournament.is_arena:
        tournament = _absent(tournament, *arenas.absentees(pairing, match))
    if outcome.termination in ("no_show", "abandoned"):
        tournament = _absent(tournament, *pairing.entrants)
        return tournament.with_pairings(pairing.won_by(None, "forfeit"))
    if outcome.void:
        return after_void(tournament, pairing)
    if outcome.winner is None:
        return _after_draw(tournament, pairing)
    if outcome.termination == "forfeit":
        tournament = _absent(tournament, seats[ENEMY[outcome.winner]])
        return tournament.with_pairings(pairing.won_by(seats[outcome.winner], "forfeit"))
    return tournament.with_pairings(pairing.won_by(seats[outcome.winner], "played"))


def note_who_played(tournament: Tournament, pairing: Pairing, match: Match) -> Tournament:
    seats = zip(SIDES, pairing.seats, strict=True)
    played = (tournament.entrants[n] for side, n in seats if match.counters.played.get(side))
    tournament = tournament.with_entrants(*(replace(each, played=True) for each in played))
    if tournament.is_arena and (decided := tournament.pairings.get(pairing.key)):
        return tournament.with_pairings(replace(decided, fought=match.had_fighting))
    return tournament


def after_void(tournament: Tournament, pairing: Pairing) -> Tournament:
    """A match that was lost through no fault of its players is started again, once.

    In an arena they are simply free again.
    """
    if tournament.is_arena:
        return tournament.with_pairings(pairing.won_by(None, "void"))
    if not pairing.voids:
        return tournament.with_pairings(replace(pairing, match=None, channel=None, voids=1))
    if tournament.format == "knockout":
        return _to_higher_seed(tournament, pairing, "two-voids")
    return tournament.with_pairings(replace(pairing, result="draw", reason="two-voids"))


def forfeit(tournament: Tournament, entrant: int) -> Tournament:
    """The entrant loses their undecided pairing, if they have one."""
    if tournament.over:
        return tournament
    own = [each for each in tournament.undecided if entrant in each.entrants]
    if tournament.is_arena:
        own = [each for each in own if each.playing]
    return tournament.with_pairings(*(p.won_by(p.opponent(entrant), "forfeit") for p in own))


def with_walkovers(tournament: Tournament) -> Tournament:
    """Decide each pairing that waits for a match and lacks two players to play it."""
    decided = []
    for pairing in tournament.undecided:
        present = [each for each in pairing.entrants if tournament.entrants[each].active]
        if pairing.waiting and len(present) < 2:
            reason: Reason = "bye" if pairing.second is None else "forfeit"
            decided.append(pairing.won_by(present[0] if present else None, reason))
    return tournament.with_pairings(*decided)


def find_pairing(tournament: Tournament, entrant: int, round_number: int | None) -> Pairing:
    """The entrant's pairing in that round, or else their latest. A bye has no result to set."""
    for pairing in reversed(tournament.histories()[entrant]):
        real = pairing.match if tournament.is_arena else pairing.second
        if real is not None and round_number in (None, pairing.round):
            return pairing
    raise refusals.NoSuchPairing


def rule(tournament: Tournament, old: Pairing, entrant: int, ruling: Ruling) -> Tournament:
    """Set or correct a result. Rounds that have been paired since stay as they are."""
    if tournament.state == "cancelled":
        raise refusals.TournamentOver
    if ruling == "draw":
        if tournament.format == "knockout":
            raise refusals.KnockoutNeedsWinner
        new = replace(old, result="draw", reason="organiser")
    else:
        new = old.won_by({"win": entrant, "loss": old.opponent(entrant)}.get(ruling), "organiser")
    # In an arena, a ruling also makes a match with no fighting count.
    if new.result == old.result and (old.counts or not tournament.is_arena):
        raise refusals.SameResult
    if tournament.is_arena:
        ruled = tournament.with_pairings(new)
        return arena_scores.recounted(ruled, new) if new.scored else ruled
    tournament = _reinstate(tournament.with_pairings(new), new)
    if tournament.format == "knockout" and (new.round < tournament.round or tournament.over):
        return _redraw_next(tournament, new)
    return tournament


def _reinstate(tournament: Tournament, ruled: Pairing) -> Tournament:
    """Whoever is sent through a bracket, or excused a missed match, is paired again."""
    for number in set(ruled.entrants).difference(ruled.losers):
        entrant = tournament.entrants[number]
        if tournament.format == "knockout":
            if entrant.status == "removed" or entrant.player.id == FORGOTTEN:
                raise refusals.CannotGoThrough
        elif entrant.status != "absent" or tournament.histories()[number][-1] != ruled:
            continue
        tournament = tournament.with_status(number, "active")
    return tournament


def _redraw_next(tournament: Tournament, corrected: Pairing) -> Tournament:
    """In a bracket, the new winner takes the old one's place, unless that has been played out."""
    if corrected.round == tournament.rounds:
        return tournament
    key = corrected.round + 1, (corrected.board + 1) // 2
    old = tournament.pairings.get(key)
    played = old and old.result and (old.match or old.reason == "organiser")
    if played or key[0] < tournament.round:
        raise refusals.BracketMovedOn
    # It may have ended for want of players, and now has one again.
    tournament = replace(tournament, state="running")
    if key[0] > tournament.round:
        return tournament
    others = {other: each for other, each in tournament.pairings.items() if other != key}
    paired = knockout.pair(replace(tournament, round=corrected.round))
    redrawn = (replace(each, redrawn=True) for each in paired if each.key == key)
    return replace(tournament, pairings=others).with_pairings(*redrawn)


def _after_draw(tournament: Tournament, pairing: Pairing) -> Tournament:
    if tournament.format != "knockout":
        return tournament.with_pairings(replace(pairing, result="draw"))
    if pairing.draws:
        return _to_higher_seed(tournament, pairing, "two-draws")
    return tournament.with_pairings(replace(pairing, match=None, channel=None, draws=1))


def _to_higher_seed(tournament: Tournament, pairing: Pairing, reason: Reason) -> Tournament:
    higher = min(pairing.entrants, key=lambda entrant: tournament.entrants[entrant].seed)
    return tournament.with_pairings(pairing.won_by(higher, reason))


def _absent(tournament: Tournament, *entrants: int) -> Tournament:
    for entrant in entrants:
        if tournament.entrants[entrant].active:
            tournament = tournament.with_status(entrant, "absent")
    return tournament
