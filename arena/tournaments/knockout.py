"""A seeded bracket. The winners of boards 1 and 2 meet on board 1 of the next round, and so on."""

from arena.tournaments.first_move import in_order
from arena.tournaments.model import Pairing, Tournament


def rounds_for(players: int) -> int:
    """Enough that at most one player wins every match. A Swiss has as many by default."""
    return (players - 1).bit_length()


def seed_order(rounds: int) -> list[int]:
    """The seeds from the top of the bracket down. Those beyond the field are byes."""
    order = [1]
    for _ in range(rounds):
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    return order


def lines(tournament: Tournament, number: int) -> list[int | None]:
    """Who stands on each line of the bracket in this round, two lines to a board."""
    assert tournament.rounds
    if number == 1:
        seeded = {each.seed: each.number for each in tournament.field}
        return [seeded.get(seed) for seed in seed_order(tournament.rounds)]
    boards = range(1, 2 ** (tournament.rounds - number + 1) + 1)
    earlier = (tournament.pairings.get((number - 1, board)) for board in boards)
    return [pairing.winner if pairing else None for pairing in earlier]


def pair(tournament: Tournament) -> list[Pairing]:
    """The next round. A board that nobody has reached is left out."""
    number = tournament.round + 1
    placed, pairings = lines(tournament, number), []
    histories = {
        entrant: [each for each in history if each.round < number]
        for entrant, history in tournament.histories().items()
    }
    for board, two in enumerate(zip(placed[::2], placed[1::2], strict=True), 1):
        present = [entrant for entrant in two if entrant is not None]
        present.sort(key=lambda entrant: tournament.entrants[entrant].seed)
        if len(present) == 2:
            seats = in_order(present[0], present[1], histories, board)
            pairings.append(Pairing(number, board, *seats))
        elif present:
            pairings.append(Pairing(number, board, present[0], None))
    return pairings


def knocked_out(tournament: Tournament) -> set[int]:
    """Nobody, in another format."""
    pairings = tournament.pairings.values() if tournament.format == "knockout" else ()
    return {loser for pairing in pairings for loser in pairing.losers}
