"""Games of the network against itself, as examples to fit it to."""

from itertools import starmap
from random import Random

import numpy as np
from msgspec.structs import replace

from ai.evaluate import Evaluator
from ai.features import HeroFeatures, UnitFeatures, describe, hero_features, inputs
from ai.fitted import MasterEvaluator
from ai.levels import canonical
from ai.search import Search
from ai.threat_map import ThreatMap
from engine import Roster, new_game
from engine.army import ARMY_SLOTS, HOME_RANKS, home_tiles
from engine.board import SIDES, coordinates
from engine.maps import WHOLE_BOARD
from engine.roster import Placement

UNIT_INPUTS = len(HeroFeatures.__struct_fields__) + len(UnitFeatures.__struct_fields__)
TURN_LIMIT = 200
EXPLORATION = 0.08
"""The share of turns that are picked at random, so that the network sees what mistakes cost."""


def scattered_army(heroes, chance, slots, map=WHOLE_BOARD):
    """A legal army of at most so many slots, which is at least 3, on random tiles."""
    pool = [hero for hero in heroes if not hero.summoned for _ in range(hero.max)]
    pool = [hero for hero in pool if hero.attack]
    chance.shuffle(pool)
    pool.insert(0, pool.pop(next(n for n, hero in enumerate(pool) if not hero.inanimate)))
    chosen = []
    for hero in pool:
        if hero.slots <= slots:
            chosen.append(hero.id)
            slots -= hero.slots
    ranks = chance.randint(HOME_RANKS - 2 if map == WHOLE_BOARD else HOME_RANKS - 1, HOME_RANKS)
    home = [tile for tile in home_tiles(map) if coordinates(tile)[1] < ranks]
    return tuple(starmap(Placement, zip(chosen, chance.sample(home, len(chosen)), strict=True)))


def edited(hero, chance):
    """The hero with other figures, so that the network learns figures and not names."""
    if hero.attack is None:
        return hero
    weapon = hero.attack
    if isinstance(weapon.power, int):
        weapon = replace(weapon, power=round(weapon.power * chance.uniform(0.7, 1.4)))
    return replace(
        hero,
        hp=max(1, round(hero.hp * chance.uniform(0.6, 1.6))),
        armour=min(100, max(0, hero.armour + chance.randint(-10, 10))),
        rest=max(1, hero.rest + chance.randint(-1, 1)),
        move=hero.move and max(1, hero.move + chance.randint(-1, 1)),
        attack=weapon,
    )


def random_start(roster, chance, map=WHOLE_BOARD):
    """One of the map's presets on both sides in a third of the games, or else random armies."""
    presets = [army for name, army in roster.armies.items() if roster.map_of(name) == map]
    if presets and chance.random() < 1 / 3:
        south = north = chance.choice(presets)
    else:
        if chance.random() < 0.3:
            roster = Roster({kind: edited(h, chance) for kind, h in roster.heroes.items()}, {})
        # Up to a slot for every seven tiles: 6 on the glade, and mostly full armies on the board.
        slots = min(ARMY_SLOTS, chance.randint(3, len(map) // 7))
        south, north = (scattered_army(roster.heroes.values(), chance, slots, map) for _ in SIDES)
        if chance.random() < 0.3:
            north = south
    return new_game(roster, south, north, chance.choice(SIDES), map)


def play(game, network, seed, by_hand):
    """One game, looking one turn ahead. `by_hand` picks turns with the hand-made evaluation.

    Returns a row for each position: its units' inputs, its overall inputs, and two numbers:
    the network's chance for the mover, and the same after the best turn.
    """
    chance, units, overall, chances = Random(seed), [], [], []
    while not game.outcome and game.number < TURN_LIMIT:
        game = canonical(game)
        fitted = MasterEvaluator(game, network)
        features = describe(ThreatMap(game, fitted.cache))
        evaluator = Evaluator(game, sees_danger=True) if by_hand else fitted
        options = Search(evaluator).options(game, 30, variants=4)
        best = played = options[0].turn
        if chance.random() < EXPLORATION:
            played = options[int(chance.random() * len(options))].turn
        expected = sum(odds * fitted.chance(after) for odds, after in best.branches) / 100
        units.append([_padded(features.movers), _padded(features.others)])
        overall.append(features.overall)
        chances.append((fitted.chance(game), expected))
        [game] = chance.choices(
            [b.game for b in played.branches], [b.chance for b in played.branches]
        )
    return np.array(units, np.uint8), np.array(overall, np.uint8), np.array(chances)


def _padded(units):
    rows = [inputs(hero_features(hero)) + inputs(unit) for hero, unit in units]
    return rows + [[0] * UNIT_INPUTS] * (ARMY_SLOTS - len(rows))


def targets(chances, decay):
    """What each position should have been called, by temporal differences: TD(λ).

    It is the chance after the best turn, corrected by how wrong the network was about the later
    positions. That averages over the dice, so it is far less noisy than the game's result.
    `decay` is λ: with 0 a target looks one turn ahead, and with 1 to the end of the game.
    """
    wanted, error = [], 0.0
    for called, expected in reversed(chances.tolist()):
        # The next position's error is from the other side's view.
        wanted.append(expected - decay * error)
        error = wanted[-1] - called
    return np.array(wanted[::-1], np.float32)


def examples(roster, network, map, seed, decay, by_hand):
    """The inputs and targets of one game."""
    chance = Random(seed)
    game = random_start(roster, chance, map)
    units, overall, chances = play(game, network, chance.getrandbits(32), by_hand)
    return units, overall, targets(chances, decay)
