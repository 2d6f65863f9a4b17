"""Seeded random armies and games."""

import contextlib
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from engine import (
    MAPS,
    TILES,
    Action,
    Attack,
    Dice,
    EndTurn,
    Game,
    Map,
    Move,
    Refusal,
    Roster,
    Setup,
    apply,
    events,
    legal_actions,
    new_game,
)
from engine.army import check_army
from engine.board import SIDES, distance, ring
from engine.combat import immunity
from engine.events import Event
from engine.game import fresh_unit
from engine.roster import Army, Placement
from tools.harness.diagrams import ROSTER

HOME = [tile for name, tile in TILES.items() if int(name[1:]) <= 5]


class Played(NamedTuple):
    before: Game
    action: Action
    seed: int
    after: Game
    events: list[Event]


def seeded_dice(seed: int) -> Dice:
    rng = Random(seed)
    return lambda tile, chance: rng.randint(1, 100)


def random_army(rng: Random, roster: Roster) -> Army:
    """A legal army, grown from a Knight one random hero at a time."""
    first, *tiles = rng.sample(HOME, rng.randint(2, 14))
    army = (Placement("knight", first),)
    for tile in tiles:
        larger = (*army, Placement(rng.choice(list(roster.heroes)), tile))
        with contextlib.suppress(Refusal):
            check_army(roster, larger)
            army = larger
    return army


def random_map_game(rng: Random, roster: Roster = ROSTER) -> Game:
    """Up to six heroes a side, anywhere on a small map that is full of holes."""
    centre, radius, holes = rng.choice(list(TILES.values())), rng.randint(4, 7), rng.random() / 2
    near = [tile for tile in TILES.values() if distance(centre, tile) <= radius]
    rng.shuffle(near)
    tiles = near[: max(14, round(len(near) * (1 - holes)))]
    units = [
        fresh_unit(roster.heroes[kind], side, at)
        for side, places in (("south", tiles[:6]), ("north", tiles[6:12]))
        for (kind, _), at in zip(random_army(rng, roster), places, strict=False)
    ]
    return Setup(tuple(units), rng.choice(["south", "north"]), Map.of(tiles)).start(roster)


def random_endgame(rng: Random, roster: Roster = ROSTER) -> Game:
    """A few wounded units close together, with a focus wherever one can be, on friend or foe."""
    living = [hero for hero in roster.heroes.values() if not hero.inanimate]
    focusing = [hero for hero in roster.heroes.values() if hero.attack and hero.attack.rules.status]
    pools = [living, focusing, list(roster.heroes.values()), focusing]
    tiles, units = rng.sample(ring(TILES["f6"], 0, 3), 8), []
    for side in SIDES:
        for hero in map(rng.choice, pools[: rng.randint(1, 4)]):
            unit = fresh_unit(hero, side, tiles.pop(), rest=rng.choice([0, 0, 0, 1, 2]))
            facing = unit.facing and rng.choice("NESW")
            units.append(replace(unit, hp=rng.randint(1, hero.hp), facing=facing))
    game = Setup(tuple(units), rng.choice(SIDES), MAPS["glade"]).start(roster)
    for holder in units:
        held, weapon = rng.choice(units), holder.hero.attack
        if holder.hero in focusing and held != holder and not immunity(game, held, weapon.effect):
            game = events.after(game, [events.Held(held.at, weapon.rules.status, holder.at)])
    impossible = any(game.paralysed(hold.holder) for hold in game.holds)
    return random_endgame(rng, roster) if impossible or any(map(game.is_out, SIDES)) else game


def random_action(rng: Random, game: Game) -> Action:
    """Any legal action, with a leaning to close in and aim at units, so that things happen."""
    usable = game.usable()
    actions = legal_actions(game, rng.choice(usable).at) if usable else []
    if not actions or rng.random() < 0.05:
        return EndTurn()
    enemies = [unit.at for unit in game.units.values() if unit.side != game.turn]
    blows = [a for a in actions if isinstance(a, Attack) and (a.aim is None or a.aim in game.units)]
    moves = [a for a in actions if isinstance(a, Move)]
    if blows and rng.random() < 0.6:
        return rng.choice([blow for blow in blows if blow.aim in enemies] or blows)
    if moves and rng.random() < 0.6:
        prey = rng.choice(enemies)
        return min(moves, key=lambda move: distance(move.to, prey))
    return rng.choice(actions)


def random_steps(rng: Random, game: Game, most: int) -> Iterator[Played]:
    for _ in range(most):
        if game.outcome:
            return
        action, seed = random_action(rng, game), rng.getrandbits(32)
        after, happened = apply(game, action, seeded_dice(seed))
        yield Played(game, action, seed, after, happened)
        game = after


@cache
def random_game(seed: int) -> tuple[Played, ...]:
    """A whole game. The first seeds play the presets, and the others random armies."""
    rng, presets = Random(seed), list(ROSTER.armies.values())
    if seed < len(presets):
        armies = presets[seed], rng.choice(presets)
    else:
        armies = random_army(rng, ROSTER), random_army(rng, ROSTER)
    opening = new_game(ROSTER, *armies, rng.choice(["south", "north"]))
    return tuple(random_steps(rng, opening, most=5000))
