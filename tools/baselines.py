"""Two simple players to measure the computer against. They share no code with it."""

from random import Random

from engine import Attack, EndTurn, Face, Move, apply, legal_actions, no_blocks
from engine.board import distance, toward
from engine.forecast import strikes


def random_turn(game, seed):
    """A random unit does a random one of the five kinds of activation, and faces anywhere."""
    chance, side = Random(seed), game.turn
    units = sorted(unit.at for unit in game.usable())
    if not units:
        return [EndTurn()]
    at = chance.choice(units)
    # Nearly all legal turns both move and attack, so those two kinds come up most.
    kinds = chance.choices(
        [(Move, Attack), (Attack, Move), (Move,), (Attack,), ()], [8, 8, 2, 2, 1]
    )
    actions = []
    for kind in (*kinds[0], Face):
        if options := [action for action in legal_actions(game, at) if isinstance(action, kind)]:
            actions.append(chance.choice(options))
            game, _ = apply(game, actions[-1], no_blocks)
            if game.outcome or game.turn != side:
                return actions
            at = game.actor
    return [*actions, EndTurn()]


def greedy_turn(game, seed):
    """The best expected damage this turn, less any to its own side; failing that, it closes in."""
    chance, side = Random(seed), game.turn
    units = sorted(game.usable(), key=lambda unit: unit.at)
    foes = sorted(at for at, u in game.units.items() if u.side != side and not u.hero.inanimate)

    def nearest(tile):
        return min(foes, key=lambda foe: distance(tile, foe))

    def gap(tile):
        return distance(tile, nearest(tile))

    def damage(strike):
        return sum(
            min(hit.damage, hit.unit.hp) * (100 - hit.block) * (-1 if hit.unit.side == side else 1)
            for hit in strike.impacts
        )

    blows = [strike for unit in units for strike in strikes(game, unit.at) if damage(strike) > 0]
    steps = [
        action
        for unit in units
        for action in legal_actions(game, unit.at)
        if isinstance(action, Move) and gap(action.to) < gap(unit.at)
    ]
    if blows:
        activation = max(blows, key=lambda strike: (damage(strike), chance.random())).activation
    elif steps and not game.attacked:
        activation = [min(steps, key=lambda step: (gap(step.to), chance.random()))]
    else:
        return [EndTurn()]
    for action in activation:
        game, _ = apply(game, action, no_blocks)
    if game.outcome or game.turn != side:
        return list(activation)
    unit = game.units[game.actor]
    if not legal_actions(game, unit.at):
        return [*activation, EndTurn()]
    return [*activation, Face(unit.at, toward(unit.at, nearest(unit.at), unit.facing))]
