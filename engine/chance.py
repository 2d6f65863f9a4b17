"""Every way that the dice can fall."""

from collections.abc import Container, Iterator
from itertools import combinations

from engine.actions import Action
from engine.board import Tile
from engine.combat import Dice
from engine.events import Event, Rolled
from engine.game import Game
from engine.rules import apply


def blocks_on(tiles: Container[Tile]) -> Dice:
    """Dice with which the units on these tiles block, and others only if their chance is 100."""
    return lambda tile, chance: 1 if tile in tiles else 100


def all_results(game: Game, action: Action) -> Iterator[tuple[Game, list[Event]]]:
    """What `apply` can return: first with the fewest blocks, then from the most to the fewest."""
    after, events = apply(game, action, blocks_on(()))
    yield after, events
    # Everyone in an area is judged from one position, so no roll changes who else rolls.
    rolls = [event.at for event in events if isinstance(event, Rolled) and event.chance < 100]
    for count in range(len(rolls), 0, -1):
        for blockers in combinations(rolls, count):
            yield apply(game, action, blocks_on(blockers))
