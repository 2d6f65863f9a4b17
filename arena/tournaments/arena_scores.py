"""An arena's points. Each entrant carries a total, so scoring a result reads no history."""

from collections.abc import Iterable, Iterator
from typing import Final

from msgspec.structs import replace

from arena.tournaments.model import ArenaScore, Pairing, Tournament

WIN_POINTS: Final = 2
DRAW_POINTS: Final = 1
STREAK_BONUS: Final = 1
STREAK_LENGTH: Final = 3
"""From this many wins in a row, each earns the bonus."""
REST_SECONDS: Final = 5
"""After a match: time to see the result, or to pause."""


def after(score: ArenaScore, pairing: Pairing, entrant: int) -> ArenaScore:
    """The score with one more result in it."""
    if pairing.reason == "void":
        return score
    if not pairing.counts:
        # Giving up early neither ends the opponent's streak nor saves one's own.
        return score if pairing.winner == entrant else replace(score, streak=0)
    if pairing.winner == entrant:
        streak = score.streak + 1
        points = WIN_POINTS + (STREAK_BONUS if streak >= STREAK_LENGTH else 0)
        return replace(score, points=score.points + points, wins=score.wins + 1, streak=streak)
    if pairing.result == "draw":
        return replace(score, points=score.points + DRAW_POINTS, draws=score.draws + 1, streak=0)
    return replace(score, losses=score.losses + 1, streak=0)


def running_scores(entrant: int, history: Iterable[Pairing]) -> Iterator[ArenaScore]:
    """The entrant's score after each of their pairings."""
    score = ArenaScore()
    for pairing in history:
        score = after(score, pairing, entrant) if pairing.result else score
        yield score


def with_results(arena: Tournament, now: float) -> Tournament:
    """Add each new result to its players' scores."""
    for pairing in [each for each in arena.pairings.values() if each.result and not each.scored]:
        for number in pairing.entrants:
            entrant = arena.entrants[number]
            seating = replace(
                entrant.seating,
                ready_at=now + REST_SECONDS,
                opponent=pairing.opponent(number),
                board=pairing.board,
                first_moves=entrant.seating.first_moves + (1 if number == pairing.first else -1),
                moved_first=number == pairing.first,
            )
            score = after(entrant.score, pairing, number)
            arena = arena.with_entrants(replace(entrant, score=score, seating=seating))
        arena = arena.with_pairings(replace(pairing, scored=True))
    return arena


def recounted(arena: Tournament, corrected: Pairing) -> Tournament:
    """A correction can make or break a streak. `arena` must hold both players' whole history."""
    histories = arena.histories()
    for number in corrected.entrants:
        *_, score = running_scores(number, (each for each in histories[number] if each.scored))
        arena = arena.with_entrants(replace(arena.entrants[number], score=score))
    return arena
