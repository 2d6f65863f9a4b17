"""Play computer players or armies against each other: `make duel ARGS="hard normal"`."""

import argparse
import math
import re
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import ai
from engine import (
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
from engine.board import ENEMY, SIDES
from engine.events import Blocked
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


class GameResult(NamedTuple):
    """One game. `score` is the first entrant's: 1, 0.5 or 0. `seconds` has each one's turns."""

    score: float
    moved_first: bool
    turns: int
    seconds: tuple[list[float], list[float]]


def plan(player, game, seed, budget, checkout):
    if player in BASELINES:
        return BASELINES[player](game, seed)
    if checkout:
        return other_version.think(checkout, game, player, seed).actions
    return ai.think(game, player, seed, budget).actions


def play_turn(game, player, chance, budget=None, checkout=None):
    """Play one whole turn with real dice, thinking again after a block, as the bot does."""
    number = game.number
    while not game.outcome and game.number == number:
        for action in plan(player, game, chance.getrandbits(32), budget, checkout):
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


def play_game(roster, entrants, seed, index, opening=0):
    """In every four games, each entrant has each side once moving first and once second.

    Two games in a row have the same first side and opening, with the entrants' seats swapped.
    """
    chance = Random(f"{seed}/{index}")
    first, moved_first = SIDES[index // 2 % 2], index % 2 == 0
    home = first if moved_first else ENEMY[first]
    seats = {home: 0, ENEMY[home]: 1}
    south, north = (roster.armies[entrants[seats[side]].army] for side in SIDES)
    game = new_game(roster, south, north, first)
    game = random_opening(game, opening, Random(f"{seed}/opening/{index // 2}"))
    seconds = [], []
    while not game.outcome and game.number < TURN_LIMIT:
        seat, waits, began = seats[game.turn], game.must_wait(), time.process_time()
        player, _, budget, checkout = entrants[seat]
        game = play_turn(game, player, chance, budget, checkout)
        # Another checkout's CPU is spent in another process.
        if not waits and not checkout:
            seconds[seat].append(time.process_time() - began)
    score = {home: 1.0, None: 0.5, ENEMY[home]: 0.0}[game.outcome and game.outcome.winner]
    return GameResult(score, moved_first, game.number, seconds)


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
    stopped = sum(result.turns >= TURN_LIMIT for result in results)
    lines = [
        f"{names[0]} against {names[1]}: {won} won, {drawn} drawn, {lost} lost",
        f"score        {percent(scores)}",
        f"first mover  {percent([r.score if r.moved_first else 1 - r.score for r in results])}",
        f"drawn        {percent([score == 0.5 for score in scores])}",
        f"turns a game {sum(result.turns for result in results) / len(results):.0f}"
        f", with {stopped} stopped at {TURN_LIMIT}",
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
        if army not in roster.armies:
            known = ", ".join(roster.armies) or "none"
            sys.exit(f"{program}: {path} has no army {army!r}; it has: {known}")
    return roster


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
    add("--opponent-from", type=Path, metavar="DIR", help="another checkout, whose level plays")
    add_common_arguments(parser)
    options = parser.parse_args(arguments)
    if options.opponent_from and not (options.opponent_from / "ai").is_dir():
        parser.error(f"{options.opponent_from} is not a checkout: it has no folder ai")
    if options.opponent_from and options.opponent_budget is not None:
        parser.error("--opponent-from plays at its own budget; leave out --opponent-budget")
    if options.opening > 20:
        parser.error("--opening may be at most 20, or the opening alone would draw the game")
    return options


def main(arguments=None):
    options = parse(arguments)
    entrants = (
        Entrant(options.player, options.army, options.budget),
        Entrant(
            options.opponent,
            options.against or options.army,
            options.opponent_budget,
            options.opponent_from,
        ),
    )
    roster = read_roster("duel", options.roster, [entrant.army for entrant in entrants])
    play = partial(play_game, roster, entrants, options.seed, opening=options.opening)
    try:
        print(report(entrants, in_processes(play, range(options.games), options.jobs)))
    except other_version.NoAnswer as error:
        sys.exit(f"duel: {error}")


if __name__ == "__main__":
    main()
