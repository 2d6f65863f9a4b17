"""Playing a plan in the engine, and positions to plan from."""

from random import Random

from msgspec.structs import replace

import ai
from engine import TILES, Game, Unit, apply, no_blocks
from engine.board import DIRECTIONS, SIDES, distance
from engine.events import Event
from tools.baselines import greedy_turn, random_turn

THOUGHTFUL = ("normal", "hard", "master")


def carry_out(game: Game, actions, dice=no_blocks) -> tuple[Game, list[Event]]:
    """Play the actions, which must be legal and must end the turn or the game with their last."""
    side, events = game.turn, []
    for action in actions:
        assert game.turn == side, "an action follows the end of the turn"
        game, happened = apply(game, action, dice)
        events += happened
    assert game.outcome or game.turn != side, "the turn was left open"
    return game, events


def answer(game: Game, level: ai.Level, seed: int = 0) -> tuple[ai.Plan, Game]:
    """The computer's plan, and the position after it."""
    plan = ai.think(game, level, seed)
    return plan, carry_out(game, plan.actions)[0]


def scramble(roster, chance: Random, counts: tuple[int, int], most_hp: int = 999) -> Game:
    """So many random heroes for south and for north, crowded round the middle of the board."""
    tiles = [tile for tile in TILES.values() if distance(tile, TILES["f6"]) <= 4]
    chance.shuffle(tiles)
    heroes = list(roster.heroes.values())
    animate = [hero for hero in heroes if not hero.inanimate]
    units = {}
    for side, count in zip(SIDES, counts, strict=True):
        for hero in [chance.choice(animate), *chance.choices(heroes, k=count - 1)]:
            facing, at = None if hero.inanimate else chance.choice(DIRECTIONS), tiles.pop()
            units[at] = Unit(hero, side, at, facing, chance.randint(1, min(most_hp, hero.hp)))
    return Game(roster, units, "south")


def moments(game: Game, chance: Random, turns: int):
    """Each position of some careless play, those in the middle of a turn too."""
    for _ in range(turns):
        for action in chance.choice([random_turn, greedy_turn])(game, chance.getrandbits(32)):
            yield game
            game, _ = apply(game, action, no_blocks)
        if game.outcome:
            return


def with_heroes(roster, *heroes):
    return replace(roster, heroes={**roster.heroes, **{hero.id: hero for hero in heroes}})
