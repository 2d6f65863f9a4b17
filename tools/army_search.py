"""Search for the army that does best against a preset: `make armies ARGS="standard"`."""

import argparse
import json
from collections import defaultdict
from functools import partial
from random import Random

from ai.fitted import ChanceEvaluator
from ai.network import shipped_network
from engine import Refusal, Roster, new_game, tile_name
from engine.army import ARMY_SLOTS, check_army, home_tiles
from engine.board import SIDES, ring
from engine.maps import WHOLE_BOARD
from engine.roster import Placement
from tools import duel
from tools.self_play import scattered_army

GAMES_A_ROUND = 4
FINALISTS = 4


def mutated(roster, heroes, army, chance, map=WHOLE_BOARD, slots=ARMY_SLOTS):
    """A legal army that differs in one unit's tile or hero, with any spare slot filled."""
    home = home_tiles(map)
    for _ in range(100):
        units = list(army)
        kind, at = units.pop(chance.randrange(len(units)))
        if chance.random() < 0.4:
            units.append(Placement(chance.choice(heroes).id, at))
        else:
            at, left = chance.choice([tile for tile in ring(at, 1, 3) if tile in home]), at
            # Whoever stands on the new tile takes the old one.
            units = [Placement(unit.kind, left) if unit.at == at else unit for unit in units]
            units.append(Placement(kind, at))
        spare = slots - sum(roster.heroes[unit.kind].slots for unit in units)
        if spare < 0:
            units.pop(chance.randrange(len(units)))
        elif spare > 0 and chance.random() < 0.9:
            units.append(Placement(chance.choice(heroes).id, chance.choice(home)))
        try:
            check_army(roster, tuple(units), map)
        except Refusal:
            continue
        return tuple(sorted(units))
    return army


def first_impression(roster, army, opponent, map=WHOLE_BOARD):
    """What the network expects of the army before a move is made."""
    games = [new_game(roster, army, opponent, first, map) for first in SIDES]
    evaluator = ChanceEvaluator(games[0], shipped_network())
    return sum(evaluator.log_odds(game) for game in games)


def climbed(roster, heroes, opponent, map, slots, steps, seed):
    """A random army, improved one change at a time by the network's opinion. No game is played."""
    chance = Random(seed)
    army = tuple(sorted(scattered_army(heroes, chance, slots, map)))
    best = first_impression(roster, army, opponent, map)
    for _ in range(steps):
        changed = mutated(roster, heroes, army, chance, map, slots)
        if (opinion := first_impression(roster, changed, opponent, map)) > best:
            army, best = changed, opinion
    return army


def scores(roster, opponent, map, budget, games, entry):
    """The results of an army in so many games, with `master` on both sides."""
    army, seed = entry
    roster = Roster(roster.heroes, {"army": army, "opponent": opponent})
    entrants = duel.Entrant("master", "army", budget), duel.Entrant("master", "opponent", budget)
    return [
        duel.play_game(roster, entrants, seed, index, duel.OPENING_TURNS, map).score
        for index in range(games)
    ]


def search(roster, heroes, opponent, map, options):
    """Evolve armies: in each round all play, and changed copies replace the worst quarter.

    Returns the best army and its results in fresh games. Those that chose it would flatter it.
    """
    chance, results = Random(options.seed), defaultdict(list)

    def play(armies, games):
        entries = [(army, chance.getrandbits(32)) for army in armies]
        measure = partial(scores, roster, opponent, map, options.budget, games)
        return duel.in_processes(measure, entries, options.jobs)

    def ranked(armies, games):
        for army, new in zip(armies, play(armies, games), strict=True):
            results[army] += new
        # Eight imagined draws keep a lucky start from outranking a long good record.
        return sorted(armies, key=lambda a: -(sum(results[a]) + 4) / (len(results[a]) + 8))

    climb = partial(climbed, roster, heroes, opponent, map, options.slots, options.steps)
    seeds = [chance.getrandbits(32) for _ in range(options.armies)]
    armies = duel.in_processes(climb, seeds, options.jobs)
    quarter = max(1, options.armies // 4)
    for number in range(1, options.rounds + 1):
        if number > 1:
            changed = [
                mutated(roster, heroes, army, chance, map, options.slots)
                for army in armies[:quarter]
            ]
            # With no duplicates, or copies of the leader would crowd out the rest.
            armies = list(dict.fromkeys(armies[: options.armies - quarter] + changed))
        armies = ranked(armies, GAMES_A_ROUND)
        leader = results[armies[0]]
        print(f"round {number}: the leader has {sum(leader):g} of {len(leader)}", flush=True)
    best = ranked(armies[:FINALISTS], max(1, options.games // FINALISTS))[0]
    return best, play([best], options.games)[0]


def as_json(army):
    """The army as `roster.json` holds one."""
    tiles = defaultdict(list)
    for kind, at in army:
        tiles[kind].append(tile_name(at))
    return json.dumps(tiles)


def parse(arguments):
    parser = argparse.ArgumentParser(prog="armies", description=__doc__)
    add = parser.add_argument
    add("against", nargs="?", default="standard", help="the army to beat (default: standard)")
    add("--heroes", nargs="+", metavar="ID", help="the heroes to recruit from (default: all)")
    add("--armies", type=duel.positive, default=32, help="armies in a round (default: 32)")
    add("--steps", type=duel.count, default=300, help="changes tried with no game (default: 300)")
    add("--rounds", type=duel.positive, default=30, help="rounds of games (default: 30)")
    add("--games", type=duel.positive, default=400, help="to measure the best (default: 400)")
    add("--budget", type=duel.count, default=0, help="master's budget (default: 0, no search)")
    add("--slots", type=int, choices=range(3, ARMY_SLOTS + 1), default=ARMY_SLOTS, help="to fill")
    duel.add_map_argument(parser, "that of the army to beat")
    duel.add_common_arguments(parser)
    return parser, parser.parse_args(arguments)


def main(arguments=None):
    parser, options = parse(arguments)
    roster = duel.read_roster("armies", options.roster, [options.against])
    known = {kind: h for kind, h in roster.heroes.items() if h.attack and h.max and not h.summoned}
    kinds = dict.fromkeys(options.heroes or known)
    if unknown := [kind for kind in kinds if kind not in known]:
        parser.error(f"cannot recruit {unknown[0]!r}; choose from: {', '.join(known)}")
    heroes = [known[kind] for kind in kinds]
    if all(hero.inanimate for hero in heroes):
        parser.error("an army needs an animate hero; add one to --heroes")
    map = duel.read_map("armies", roster, options.map, [options.against])
    opponent = duel.army_on(roster, options.against, map, options.seed)
    army, results = search(roster, heroes, opponent, map, options)
    print(as_json(army))
    print(f"against {options.against}, in {len(results)} new games: {duel.percent(results)}")


if __name__ == "__main__":
    main()
