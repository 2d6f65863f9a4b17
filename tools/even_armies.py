"""Find small armies for the glade whose games are short, and even for the first mover."""

import argparse
import json
import math
import statistics
from functools import partial
from pathlib import Path
from random import Random

from engine import MAPS, TILES, Roster
from engine.board import SIZE
from engine.roster import Placement
from tools import duel
from tools.army_search import as_json
from tools.self_play import scattered_army

GLADE = MAPS["glade"]
LONGEST_MEDIAN = 35


def is_plain(roster, army):
    """Four or five fighters near the middle. One can focus, and one who blocks well is in front."""
    heroes = {at: roster.heroes[kind] for kind, at in army}
    front = max(at // SIZE for at in heroes)
    return (
        len(heroes) in (4, 5)
        and all(hero.attack.rules.hostile for hero in heroes.values())
        and all(at % SIZE in GLADE.files[1:-1] for at in heroes)
        and sum(bool(hero.attack.rules.status) for hero in heroes.values()) in (1, 2)
        and any(hero.block[0] > 50 and at // SIZE == front for at, hero in heroes.items())
    )


def random_armies(roster, count, chance):
    """Different plain armies of the rulebook's heroes."""
    heroes = [roster.heroes[kind] for kind in roster.rulebook if kind in roster.heroes]
    draws = (
        scattered_army(heroes, chance, chance.randint(4, 6), GLADE) for _ in range(200 * count)
    )
    return list(dict.fromkeys(tuple(sorted(a)) for a in draws if is_plain(roster, a)))[:count]


def read_armies(path):
    """Each line begins with an army as `roster.json` holds one, as this program prints them."""
    entries = (json.JSONDecoder().raw_decode(line)[0] for line in path.read_text().splitlines())
    return [
        tuple(Placement(kind, TILES[at]) for kind, tiles in entry.items() for at in tiles)
        for entry in entries
    ]


def first_movers_score(results):
    return statistics.mean(r.score if r.moved_first else 1 - r.score for r in results)


def may_suit(results):
    """False once the games so far make it unlikely that the army is short, even and focuses."""
    error = 0.5 / math.sqrt(len(results))
    return (
        abs(first_movers_score(results) - 0.5) <= 0.02 + 1.5 * error
        and statistics.median(result.turns for result in results) <= LONGEST_MEDIAN * (1 + error)
        and statistics.mean(result.focused for result in results) >= 0.9 - error
    )


def trial(roster, options, army):
    """Print the army, unless it is dropped on the way. The games double after each look."""
    roster, results = Roster(roster.heroes, {"army": army}), []
    entrants = [duel.Entrant(options.level, "army", options.budget, weights=options.weights)] * 2
    while len(results) < options.games:
        indices = range(len(results), min(options.games, max(8, 2 * len(results))))
        results += [duel.play_game(roster, entrants, options.seed, n, map=GLADE) for n in indices]
        if not may_suit(results):
            return
    median = statistics.median(result.turns for result in results)
    score = first_movers_score(results)
    print(f"{as_json(army)} first mover {score:.0%}, median {median:.0f}", flush=True)


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="even_armies", description=__doc__)
    add = parser.add_argument
    add("level", nargs="?", default="normal", choices=duel.PLAYERS, help="of both players")
    add("--armies", type=duel.positive, default=200, help="random armies to try (default: 200)")
    add("--among", type=Path, metavar="FILE", help="try those that an earlier run printed")
    add("--games", type=duel.positive, default=256, help="for an army that stays (default: 256)")
    add("--budget", type=duel.count, help="positions to search (default: the level's)")
    add("--weights", type=Path, metavar="FILE", help="master's network, from `make fit`")
    duel.add_common_arguments(parser)
    options = parser.parse_args(arguments)
    roster = duel.read_roster("even_armies", options.roster)
    if options.among:
        armies = read_armies(options.among)
    else:
        armies = random_armies(roster, options.armies, Random(options.seed))
    duel.in_processes(partial(trial, roster, options), armies, options.jobs)


if __name__ == "__main__":
    main()
