"""Play computer players or armies against each other: `make duel ARGS="hard normal"`."""

import argparse
import math
import re
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import ai
from ai.network import load_network
from engine import (
    MAPS,
    EndTurn,
    Move,
    Refusal,
    apply,
    legal_actions,
    load_roster,
    new_game,
    no_blocks,
    tile_name,
)
from engine.army import check_army
from engine.board import ENEMY, SIDES
from engine.events import Blocked
from engine.presets import RANDOM, preset_names
from engine.random_army import random_army
from tools import other_version
from tools.baselines import greedy_turn, random_turn

BASELINES = {"random": random_turn, "greedy": greedy_turn}
PLAYERS = (*ai.LEVELS, *BASELINES)
ROSTER = Path(__file__).parent.parent / "roster.json"
TURN_LIMIT = 400
"""The rules let blows and healing cancel out for ever. Such a game is stopped, and is a draw."""
OPENING_TURNS = 4


class Entrant(NamedTuple):
    player: str
    army: str
    budget: int | None = None
    checkout: Path | None = None
    weights: Path | None = None


class GameResult(NamedTuple):
    """One game. `score` is the first entrant's: 1, 0.5 or 0. `seconds` has each one's turns."""

    score: float
    moved_first: bool
    turns: int
    seconds: tuple[list[float], list[float]]
    focused: bool = False


def plan(player, game, seed, budget, checkout, weights):
    if player in BASELINES:
        return BASELINES[player](game, seed)
    if checkout:
        return other_version.think(checkout, game, player, seed).actions
    return ai.think(game, player, seed, budget, weights and read_network("duel", weights)).actions


def play_turn(game, player, chance, budget=None, checkout=None, weights=None):
    """Play one whole turn with real dice, thinking again after a block, as the bot does."""
    number = game.number
    while not game.outcome and game.number == number:
        for action in plan(player, game, chance.getrandbits(32), budget, checkout, weights):
            game, events = apply(game, action, lambda tile, odds: chance.randint(1, 100))
            if any(isinstance(event, Blocked) for event in events):
                break
    return game


def random_opening(game, turns, chance):
    """The game after so many turns in each of which a random unit makes a random move."""
    for _ in range(turns):
        units = sorted(unit.at for unit in game.usable() if unit.hero.move)
        actions = legal_actions(game, chance.choice(units)) if units else []
        if moves := sorted(action.to for action in actions if isinstance(action, Move)):
            game, _ = apply(game, Move(actions[0].unit, chance.choice(moves)), no_blocks)
        if not game.outcome:
            game, _ = apply(game, EndTurn(), no_blocks)
    return game


def army_on(roster, preset, map, seed=0):
    """A preset's army. `random` is made to fit the map."""
    if preset == RANDOM and preset not in roster.armies:
        return random_army(roster, seed, map)
    return roster.armies[preset]


def play_game(roster, entrants, seed, index, opening=0, map=None):
    """In every four games, each entrant has each side once moving first and once second.

    Two games in a row have the same first side and opening, with the entrants' seats swapped.
    The map is by default that of the first entrant's army.
    """
    chance = Random(f"{seed}/{index}")
    first, moved_first = SIDES[index // 2 % 2], index % 2 == 0
    home = first if moved_first else ENEMY[first]
    seats = {home: 0, ENEMY[home]: 1}
    map = map or roster.map_of(entrants[0].army)
    army_seed = Random(f"{seed}/army/{index // 2}").getrandbits(32)
    south, north = (army_on(roster, entrants[seats[side]].army, map, army_seed) for side in SIDES)
    game = new_game(roster, south, north, first, map)
    game = random_opening(game, opening, Random(f"{seed}/opening/{index // 2}"))
    seconds, focused = ([], []), False
    while not game.outcome and game.number < TURN_LIMIT:
        seat, waits, began = seats[game.turn], game.must_wait(), time.process_time()
        player, _, budget, checkout, weights = entrants[seat]
        game = play_turn(game, player, chance, budget, checkout, weights)
        focused = focused or bool(game.holds)
        # Another checkout's CPU is spent in another process.
        if not waits and not checkout:
            seconds[seat].append(time.process_time() - began)
    score = {home: 1.0, None: 0.5, ENEMY[home]: 0.0}[game.outcome and game.outcome.winner]
    return GameResult(score, moved_first, game.number, seconds, focused)


def interval(share, games):
    """Wilson's 95% interval. Draws only lessen a score's variance, so with them it errs wide."""
    z = 1.96
    centre = share + z * z / (2 * games)
    spread = z * math.sqrt(share * (1 - share) / games + z * z / (4 * games * games))
    scale = 1 + z * z / games
    return max(0, (centre - spread) / scale), min(1, (centre + spread) / scale)


def percent(scores):
    share = sum(scores) / len(scores)
    low, high = interval(share, len(scores))
    return f"{share:.1%} (95%: {low:.1%} to {high:.1%})"


def report(entrants, results):
    names = [f"{entrant.player} with {entrant.army}" for entrant in entrants]
    scores = [result.score for result in results]
    won, drawn, lost = (scores.count(score) for score in (1, 0.5, 0))
    lengths = sorted(result.turns for result in results)
    stopped = sum(length >= TURN_LIMIT for length in lengths)
    lines = [
        f"{names[0]} against {names[1]}: {won} won, {drawn} drawn, {lost} lost",
        f"score        {percent(scores)}",
        f"first mover  {percent([r.score if r.moved_first else 1 - r.score for r in results])}",
        f"drawn        {percent([score == 0.5 for score in scores])}",
        f"with a focus {percent([result.focused for result in results])}",
        f"turns a game median {statistics.median(lengths):.0f}"
        f", nine in ten at most {lengths[math.ceil(0.9 * len(lengths)) - 1]}"
        f", {stopped} stopped at {TURN_LIMIT}",
    ]
    for seat, name in enumerate(names):
        if turns := [1000 * spent for result in results for spent in result.seconds[seat]]:
            mean = sum(turns) / len(turns)
            lines.append(f"CPU a turn   {mean:.0f} ms, at most {max(turns):.0f} ms: {name}")
    return "\n".join(lines)


def in_words(refusal):
    """A refusal's name and facts on one line: `bad army (army 'mine', shared tile (at e4))`."""

    def fact(name, value):
        if isinstance(value, Refusal):
            return in_words(value)
        return f"{name} {tile_name(value) if name == 'at' else repr(value)}"

    words = re.findall("[A-Z][a-z]*", type(refusal).__name__.removeprefix("Roster"))
    facts = ", ".join(fact(name, value) for name, value in vars(refusal).items())
    return " ".join(words).lower() + (f" ({facts})" if facts else "")


def positive(text):
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def count(text):
    return 0 if text == "0" else positive(text)


def add_common_arguments(parser):
    add = parser.add_argument
    add("--roster", type=Path, default=ROSTER, help="a roster file (default: roster.json)")
    add("--seed", type=int, default=0, help="the same seed plays the same games (default: 0)")
    add("--jobs", type=positive, default=1, help="processes to play in (default: 1)")


def read_roster(program, path, armies=()):
    """The roster, which must have these armies; otherwise the program stops with one line."""
    try:
        roster = load_roster(path)
    except Refusal as refusal:
        sys.exit(f"{program}: cannot use {path}: {in_words(refusal)}")
    for army in armies:
        if army not in preset_names(roster):
            known = ", ".join(preset_names(roster))
            sys.exit(f"{program}: {path} has no army {army!r}; it has: {known}")
    return roster


@cache
def read_network(program, path):
    try:
        return load_network(path)
    except (OSError, ValueError) as error:
        sys.exit(f"{program}: {path} is not a file of weights: {error}")


def add_map_argument(parser, default):
    parser.add_argument("--map", choices=MAPS, help=f"the map to play on (default: {default})")


def read_map(program, roster, name, armies):
    """The named map or the first army's. The program stops if an army does not fit it."""
    map = MAPS[name] if name else roster.map_of(armies[0])
    for army in armies:
        try:
            check_army(roster, army_on(roster, army, map), map)
        except Refusal as refusal:
            sys.exit(f"{program}: {army} cannot play on the {map.name}: {in_words(refusal)}")
    return map


def check_writable(parser, path):
    """Refuse a bad output file before the long run, and not after it."""
    if path and (path.is_dir() or not path.parent.is_dir()):
        parser.error(f"cannot write {path}: give a file's name in a folder that exists")


def in_processes(function, items, jobs):
    if jobs == 1:
        return list(map(function, items))
    with ProcessPoolExecutor(jobs) as pool:
        return list(pool.map(function, items))


def parse(arguments):
    parser = argparse.ArgumentParser(prog="duel", description=__doc__)
    for name in ("player", "opponent"):
        parser.add_argument(name, nargs="?", default="normal", choices=PLAYERS)
    add = parser.add_argument
    add("--army", default="skirmish", help="the player's army (default: skirmish)")
    add("--against", metavar="ARMY", help="the opponent's army (default: the same)")
    add("--games", type=positive, default=200, help="best a multiple of 4 (default: 200)")
    add("--opening", type=count, default=OPENING_TURNS, help="random turns first (default: 4)")
    add("--budget", type=count, help="positions that the player searches (default: its level's)")
    add("--opponent-budget", type=count, metavar="BUDGET", help="the same for the opponent")
    add("--weights", type=Path, metavar="FILE", help="the player's network, from `make fit`")
    add("--opponent-from", type=Path, metavar="DIR", help="another checkout, whose level plays")
    add_map_argument(parser, "that of --army")
    add_common_arguments(parser)
    options = parser.parse_args(arguments)
    if options.opponent_from and not (options.opponent_from / "ai").is_dir():
        parser.error(f"{options.opponent_from} is not a checkout: it has no folder ai")
    if options.opponent_from and options.opponent_budget is not None:
        parser.error("--opponent-from plays at its own budget; leave out --opponent-budget")
    if options.weights and options.player != "master":
        parser.error("only master uses weights; make it the first player, or leave out --weights")
    if options.opening > 20:
        parser.error("--opening may be at most 20, or the opening alone would draw the game")
    return options


def main(arguments=None):
    options = parse(arguments)
    entrants = (
        Entrant(options.player, options.army, options.budget, weights=options.weights),
        Entrant(
            options.opponent,
            options.against or options.army,
            options.opponent_budget,
            options.opponent_from,
        ),
    )
    armies = [entrant.army for entrant in entrants]
    roster = read_roster("duel", options.roster, armies)
    map = read_map("duel", roster, options.map, armies)
    play = partial(play_game, roster, entrants, options.seed, opening=options.opening, map=map)
    try:
        print(report(entrants, in_processes(play, range(options.games), options.jobs)))
    except other_version.NoAnswer as error:
        sys.exit(f"duel: {error}")


if __name__ == "__main__":
    main()
