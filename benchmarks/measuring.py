"""Timing things side by side, and the mid-game matches to time them on."""

import random
import statistics
import time

from arena.matches.jobs import next_job
from arena.matches.model import Destination, Player, Terms
from arena.matches.turns import Seat
from engine import Attack, EndTurn, Face, Move, apply, legal_actions, no_blocks, tile_name
from engine.board import SIDES
from engine.targeting import area


async def side_by_side(rounds, *tasks):
    """Each task's median CPU seconds. They take turns, so a busy spell slows all alike."""
    times = [[] for _ in tasks]
    for number in range(rounds):
        for own, task in zip(times, tasks, strict=True):
            began = time.process_time()
            if (pending := task(number)) is not None and hasattr(pending, "__await__"):
                await pending
            own.append(time.process_time() - began)
    return [statistics.median(own) for own in times]


def report(what, figures, ratio, target, *, at_least=False):
    holds = ratio >= target if at_least else ratio <= target
    bound = f"{'at least' if at_least else 'at most'} {target}"
    print(f"{what}: {figures}; {ratio:.2f}, target {bound}: {'holds' if holds else 'MISSED'}")
    return holds


def ms(seconds):
    return f"{seconds * 1000:.2f} ms"


def quick_turn(game, chance):
    """A legal turn, cheap to find: a move, an attack on an enemy if one is in range, a facing."""
    unit = chance.choice(game.usable())
    actions, at = [], unit.at
    if moves := [action for action in legal_actions(game, at) if isinstance(action, Move)]:
        actions.append(min(chance.choices(moves, k=3), key=lambda move: abs(move.to // 11 - 5)))
        game, at = apply(game, actions[0], no_blocks)[0], actions[0].to
    attacks = [action for action in legal_actions(game, at) if isinstance(action, Attack)]
    chance.shuffle(attacks)
    for attack in attacks:
        if any(
            t in game.units and game.units[t].side != game.turn for t in area(game, at, attack.aim)
        ):
            actions.append(attack)
            break
    return [*actions, Face(at, chance.choice("NESW")) if unit.facing else EndTurn()]


def one_command(game, chance):
    """The name and options of a slash command that ends the turn."""
    *activation, finish = [None] if game.actor is not None else quick_turn(game, chance)
    if not activation or not isinstance(finish, Face):
        return "end", {}
    step = activation[0]
    options = {"unit": tile_name(step.unit), "face": finish.direction}
    if isinstance(step, Move):
        return "move", options | {"to": tile_name(step.to)}
    return "attack", options | ({} if step.aim is None else {"target": tile_name(step.aim)})


async def start_match(services, place, army="classic", turns=0):
    """A match between players 10 × channel + 1 and + 2, some quick turns in, with its board up."""
    seats = {
        side: Seat(Player(user, f"player{user}"), services.roster.armies[army])
        for user, side in enumerate(SIDES, place.channel * 10 + 1)
    }
    matches, chance = services.matches, random.Random(place.channel)
    async with matches._store.transaction():
        match = await matches.start(
            seats, Terms("classic", army), [Destination(place)], place.server
        )
        while match.running and match.game.number <= turns:
            match = await matches.act(match, match.mover.id, quick_turn(match.game, chance))
        match = await services.boards.posted(match, match.destinations[0], 1)
        if due := next_job(match, place.channel, services.now()):
            await matches._store.jobs.schedule(due)
    return match
