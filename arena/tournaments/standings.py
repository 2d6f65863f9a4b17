"""The table: points, tie-breaks and ranks, from the pairings or from an arena's scores."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from arena.ladder.rating import Score
from arena.tournaments.model import Entrant, Pairing, Tournament


class Line(Struct, frozen=True):
    """One entrant in the table. Those whom nothing separates share a rank."""

    rank: int
    entrant: Entrant
    points: float
    # The points of all their opponents.
    buchholz: float
    # The points of those whom they beat, and half the points of those they drew with.
    sonneborn_berger: float
    # Against opponents: a bye is not in it.
    score: Score
    history: list[Pairing]


def standings(tournament: Tournament) -> list[Line]:
    """In order of rank, and then of seed. A removed player comes last.

    In a final table, those who never played a turn come after those who did.
    """
    histories = tournament.histories()
    points = {n: sum(each.points(n) for each in history) for n, history in histories.items()}
    if tournament.is_arena:
        lines = [_arena_line(each, histories[each.number]) for each in tournament.field]
    else:
        lines = [_line(each, histories[each.number], points) for each in tournament.field]
    breaks_ties = has_tie_breaks(tournament)

    def merit(line: Line) -> tuple[float, ...]:
        kept = line.entrant.status != "removed"
        if tournament.format == "knockout":
            return kept, line.points
        played = line.entrant.played or tournament.state != "finished"
        if tournament.is_arena:
            return kept, played, line.points, line.score.wins
        tie_breaks = (line.buchholz, line.sonneborn_berger) if breaks_ties else ()
        return kept, played, line.points, *tie_breaks

    ranks: dict[tuple[float, ...], int] = {}
    return [
        replace(line, rank=ranks.setdefault(merit(line), place))
        for place, line in enumerate(sorted(lines, key=merit, reverse=True), 1)
    ]


def has_tie_breaks(tournament: Tournament) -> bool:
    """Until two rounds are over, the opponents' points only mirror a player's own result."""
    paired = max((each.round for each in tournament.pairings.values()), default=0)
    complete = paired - bool(tournament.undecided)
    return not tournament.is_arena and (complete >= 2 or tournament.state == "finished")


def winners(tournament: Tournament) -> list[Entrant]:
    return [line.entrant for line in podium(tournament) if line.rank == 1]


def podium(tournament: Tournament) -> list[Line]:
    """Those of the first three ranks who played a turn. Empty unless it has ended with a winner."""
    if tournament.state != "finished":
        return []
    lines = standings(tournament)
    # Somebody must have won the final, or scored. If they are removed, the next takes the title.
    needed = (tournament.rounds or 1) if tournament.format == "knockout" else 0.5
    eligible = [line for line in lines if line.entrant.played and line.entrant.status != "removed"]
    if all(line.points < needed for line in lines) or all(line.rank > 1 for line in eligible):
        return []
    return [
        each for each in eligible if each.rank <= 3 and (each.points or not tournament.is_arena)
    ]


def _arena_line(entrant: Entrant, history: list[Pairing]) -> Line:
    own = entrant.score
    score = Score(wins=own.wins, losses=own.losses, draws=own.draws)
    return Line(0, entrant, own.points, 0, 0, score, history)


def _line(entrant: Entrant, history: list[Pairing], points: Mapping[int, float]) -> Line:
    own = entrant.number
    games = [
        (each.points(own), points[opponent])
        for each in history
        if each.result and (opponent := each.opponent(own)) is not None
    ]
    scored = [gained for gained, _ in games]
    return Line(
        rank=0,
        entrant=entrant,
        points=points[own],
        buchholz=sum(theirs for _, theirs in games),
        sonneborn_berger=sum(gained * theirs for gained, theirs in games),
        score=Score(wins=scored.count(1), losses=scored.count(0), draws=scored.count(0.5)),
        history=history,
    )
