"""Whole turns, with every way that the dice can fall in them."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from engine import Attack, EndTurn, Face, Game, Move, Refusal, all_legal_actions
from engine.actions import Step
from engine.chance import all_results
from engine.events import Event
from engine.knockouts import possible_knockouts
from engine.targeting import area

Turn = tuple[Step, ...]


class Play(Struct, frozen=True):
    """One turn with one fall of the dice. `events` lead from `before` to `after`."""

    before: Game
    actions: Turn
    events: tuple[Event, ...]
    after: Game

    @property
    def over(self) -> bool:
        """Whether the turn has ended."""
        return self.after.outcome is not None or self.after.turn != self.before.turn

    @property
    def won(self) -> bool:
        """Whether the side that played it has won."""
        return self.after.outcome is not None and self.after.outcome.winner == self.before.turn

    def then(self, action: Step) -> list["Play"]:
        """The turn with one more action, for each fall of the dice."""
        return [
            Play(self.before, (*self.actions, action), (*self.events, *events), after)
            for after, events in all_results(self.after, action)
        ]


def plays_of(game: Game, turn: Sequence[Step]) -> list[Play]:
    """A turn played to its end with each fall of the dice, the fewest blocks first.

    It ends early where a step is refused, as a move is onto the tile of a victim who blocked.
    """
    return _finish(Play(game, (), (), game), turn)


def _finish(play: Play, steps: Sequence[Step]) -> list[Play]:
    if play.over:
        return [play]
    try:
        results = play.then(steps[0] if steps else EndTurn())
    except Refusal:
        return play.then(EndTurn())
    return [end for result in results for end in _finish(result, steps[1:])]


def all_plays(game: Game, faces: bool = True) -> Iterator[Play]:
    """Every position that the side to play can leave, with a turn that leads to it.

    Without `faces`, turns that end with a facing are left out.
    """
    return _continuations(Play(game, (), (), game), faces)


def _continuations(play: Play, faces: bool) -> Iterator[Play]:
    if play.over:
        yield play
        return
    for action in _distinct_actions(play.after):
        if faces or not isinstance(action, Face):
            for result in play.then(action):
                yield from _continuations(result, faces)


def _distinct_actions(game: Game) -> list[Step]:
    """The legal actions, plainest first, less those that only repeat another's result."""
    facings: list[Step] = []
    moves: list[Step] = []
    attacks: dict[object, Step] = {}
    for action in all_legal_actions(game):
        if isinstance(action, Move):
            moves.append(action)
        elif isinstance(action, Attack):
            effect = _effect_of(game, action)
            # Aiming at a unit reads better than aiming past it.
            if effect not in attacks or action.aim in game.units:
                attacks[effect] = action
        elif action.direction != game.units[action.unit].facing:
            facings.append(action)
    return [EndTurn(), *facings, *moves, *attacks.values()]


def _effect_of(game: Game, attack: Attack) -> object:
    """Equal for aims that differ only in the facing they give, which the unit can then change."""
    weapon = game.units[attack.unit].hero.attack
    summons = bool(weapon and weapon.summons)
    covered = area(game, attack.unit, attack.aim)
    touched = frozenset([tile for tile in covered if (tile in game.units) != summons])
    # A unit that hits itself may lose the chance to turn.
    return attack if attack.unit in touched else (attack.unit, touched)


def finishing_blows(game: Game) -> Iterator[list[Play]]:
    """The falls of each attack, after a move or none, that might leave the enemy out."""
    for *way, attack in possible_knockouts(game):
        play = Play(game, (), (), game)
        for move in way:
            [play] = play.then(move)
        yield [play] if play.over else play.then(attack)
