"""Everyone meets once, by the circle method: one place stays put, and the others turn."""

from arena.tournaments.model import Pairing, Tournament


def rounds_for(players: int) -> int:
    return players if players % 2 else players - 1


def pair(tournament: Tournament) -> list[Pairing]:
    """In an odd field the fixed place is empty, and whoever would meet it sits the round out."""
    field, turn = [each.number for each in tournament.field], tournament.round
    size = rounds_for(len(field))
    pairs = []
    if size < len(field):
        pairs.append((field[-1], field[turn]) if turn % 2 else (field[turn], field[-1]))
    for step in range(1, size // 2 + 1):
        ahead, behind = field[(turn + step) % size], field[(turn - step) % size]
        pairs.append((ahead, behind) if step % 2 else (behind, ahead))
    return [Pairing(turn + 1, board, *seats) for board, seats in enumerate(pairs, 1)]
