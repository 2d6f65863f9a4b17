"""Mine puzzles from the computer's games, or prove the shipped ones again.

python -m tools.puzzle_miner mine --games 3000 --count 420 --seed 1 new.jsonl
python -m tools.puzzle_miner prove [FILE]
"""

import argparse
import contextlib
import math
import time
from collections import Counter, defaultdict
from itertools import chain, zip_longest
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from engine import TILES, Attack, Face, Game, Move, Refusal, load_roster, new_game
from engine.army import HOME_RANKS, check_army
from engine.board import ENEMY, OPPOSITE, SIDES, coordinates, turned_round
from engine.game import Hold, in_order
from engine.roster import Placement
from puzzles import GOALS, GRADES, Puzzle, load_puzzles
from puzzles.collection import SHIPPED, save_puzzles
from puzzles.prover import certain_wins, refute
from puzzles.turns import all_plays, plays_of
from tools.baselines import greedy_turn
from tools.duel import play_turn, positive

HOME = [tile for tile in TILES.values() if coordinates(tile)[1] < HOME_RANKS]
PLAYERS = ("easy", "normal", "greedy")
KILLERS_KEPT = 4
LONGEST_GAME = 90
LAST_TURNS = 8
"""Puzzles are looked for among this many of a game's last turns."""
MOST_ANSWERS = 4
FEWEST_IDEAS = 10
FEWEST_UNITS = 4
SHARES = {"win-in-1": 0.3, "win-in-2": 0.35, "survive": 0.35}
OBVIOUS = 0.15
"""The share of each goal's puzzles that the greedy player solves, unless too few beat it."""


class Find(NamedTuple):
    """A puzzle with no number or grade yet, and what it is chosen and graded by."""

    puzzle: Puzzle
    ideas: int
    answers: int
    beats_greedy: bool

    @property
    def difficulty(self):
        """How unlikely a guess is to be right, in bits, and a bonus for what takes thought."""
        bits = math.log2(self.ideas / self.answers)
        if self.beats_greedy:
            bits += 2
        if self.puzzle.goal != "win-in-1":
            after = plays_of(self.puzzle.game, self.puzzle.solution)[0].after
            bits += 1 if after.must_wait() else 3
        return bits


def random_army(chance, roster, size):
    kinds = [kind for kind, hero in roster.heroes.items() if hero.attack and not hero.summoned]
    army = ()
    while len(army) < size:
        larger = (*army, Placement(chance.choice(kinds), chance.choice(HOME)))
        with contextlib.suppress(Refusal):
            check_army(roster, larger)
            army = larger
    return army


def last_positions(roster, chance):
    """The last turns of a game between random armies and players, if somebody won it."""
    armies = [random_army(chance, roster, chance.randint(3, 7)) for _ in SIDES]
    players = {side: chance.choice(PLAYERS) for side in SIDES}
    game, positions = new_game(roster, *armies, chance.choice(SIDES)), []
    while not game.outcome and game.number < LONGEST_GAME:
        positions.append(game)
        game = play_turn(game, players[game.turn], chance)
    return positions[-LAST_TURNS:] if game.outcome and game.outcome.winner else []


def for_south(game):
    """The position with south to play, and no draw near."""
    if game.turn == "south":
        return Game(game.roster, game.units, "south", game.holds)
    units = {}
    for unit in game.units.values():
        at = turned_round(unit.at)
        units[at] = replace(unit, side=ENEMY[unit.side], at=at, facing=OPPOSITE.get(unit.facing))
    holds = in_order(Hold(turned_round(h.holder), turned_round(h.at), h.status) for h in game.holds)
    return Game(game.roster, units, "south", holds)


def idea_of(turn):
    """To a player, turns are one idea if the same unit ends on the same tile. A pass is None."""
    activation = [step for step in turn if isinstance(step, Move | Attack)]
    if not activation:
        return None
    return activation[0].unit, next(
        (step.to for step in activation if isinstance(step, Move)), None
    )


def solutions(game, goal, turns):
    """Those of the turns that meet the goal."""
    # A reply that refuted one turn usually refutes the next as well.
    killers = []
    for turn in turns:
        refutation = refute(game, goal, turn, killers)
        if refutation is None:
            yield turn
        elif refutation.reply:
            killers = list(dict.fromkeys([refutation.reply.actions, *killers]))[:KILLERS_KEPT]


def is_sound(puzzle):
    """Whether the solution meets the goal, passing does not, and no quicker win is at hand."""
    game, goal = puzzle.game, puzzle.goal
    if goal != "win-in-1" and any(certain_wins(game)):
        return False
    # No block may cut the solution short, or its referee line would be illegal.
    if any(play.actions != puzzle.solution for play in plays_of(game, puzzle.solution)):
        return False
    return refute(game, goal, puzzle.solution) is None and refute(game, goal, ()) is not None


def examine(game, goal):
    """The position as a puzzle with this goal, or None if it has no answer or too many."""
    turns = sorted(dict.fromkeys(play.actions for play in all_plays(game)), key=len)
    # A facing only changes the odds of a block, and a puzzle must hold at any odds.
    turns = [turn for turn in turns if not isinstance(turn[-1], Face)]
    ideas, answers = set(map(idea_of, turns)), {}
    if len(ideas) < FEWEST_IDEAS:
        return None
    if goal == "win-in-1":
        turns = certain_wins(game)
    for turn in solutions(game, goal, (turn for turn in turns if idea_of(turn) not in answers)):
        answers[idea_of(turn)] = turn
        if None in answers or len(answers) > MOST_ANSWERS:
            return None
    for turn in answers.values():
        puzzle = Puzzle(0, goal, "easy", game, turn)
        if is_sound(puzzle):
            return Find(puzzle, len(ideas), len(answers), beats_greedy(puzzle))
    return None


def beats_greedy(puzzle):
    """Whether the greedy player's turn fails, with each of three ways to break its ties."""
    turns = {tuple(greedy_turn(puzzle.game, seed)) for seed in range(3)}
    return all(refute(puzzle.game, puzzle.goal, turn) for turn in turns)


def mine_game(roster, seed, index):
    """At most one puzzle of each goal from one game."""
    found = defaultdict(list)
    for game in map(for_south, last_positions(roster, Random(f"{seed}/{index}"))):
        if game.must_wait() or len(game.units) < FEWEST_UNITS:
            continue
        for goal in goals_to_try(game):
            if find := examine(game, goal):
                found[goal].append(find)
    return [max(finds, key=lambda find: find.difficulty) for finds in found.values()]


def goals_to_try(game):
    if any(certain_wins(game)):
        return ["win-in-1"]
    # Against one enemy there are mostly too many answers, and against three mostly none.
    goals = ["win-in-2"] if len(game.standing("north")) == 2 else []
    return [*goals, "survive"] if refute(game, "survive", ()) else goals


def varied(finds):
    """Each hero and order of activations in turn, and within those the hardest first."""
    groups = defaultdict(list)
    for find in sorted(finds, key=lambda find: -find.difficulty):
        game, solution = find.puzzle.game, find.puzzle.solution
        shape = tuple(type(step) for step in solution if isinstance(step, Move | Attack))
        groups[game.units[solution[0].unit].hero.id, shape].append(find)
    return interleaved(groups.values())


def interleaved(lists):
    return [item for item in chain.from_iterable(zip_longest(*lists)) if item]


def select(finds, count, seed):
    """Up to `count` puzzles, a third of each grade, in the order easy, medium, hard, easy…"""
    chosen = []
    for goal, share in SHARES.items():
        own, wanted = [f for f in finds if f.puzzle.goal == goal], round(count * share)
        tricky = varied(find for find in own if find.beats_greedy)
        obvious = varied(find for find in own if not find.beats_greedy)
        first = round(wanted * (1 - OBVIOUS))
        chosen += [*tricky[:first], *obvious, *tricky[first:]][:wanted]
    chosen.sort(key=lambda find: find.difficulty)
    chance, by_grade = Random(seed), defaultdict(list)
    for rank, find in enumerate(chosen):
        grade = GRADES[rank * len(GRADES) // len(chosen)]
        by_grade[grade].append(replace(find.puzzle, grade=grade))
    return interleaved(chance.sample(own, len(own)) for own in by_grade.values())


def mine(options):
    roster, finds = load_roster(), []
    for index in range(options.games):
        finds += mine_game(roster, options.seed, index)
    if not finds:
        raise SystemExit("These games hold no puzzle. Raise --games.")
    save_puzzles(select(finds, options.count, options.seed), options.file)
    return prove(options)


def prove(options):
    """Prove every puzzle of the file, and print what it holds. Returns the exit status."""
    try:
        puzzles = load_puzzles(options.file)
    except (OSError, ValueError, Refusal) as error:
        raise SystemExit(f"{options.file} is not a file of puzzles: {error}") from error
    unsound = [puzzle.number for puzzle in puzzles if not is_sound(puzzle)]
    for goal in GOALS:
        own = [puzzle for puzzle in puzzles if puzzle.goal == goal]
        grades = Counter(puzzle.grade for puzzle in own)
        counts = ", ".join(f"{grades[grade]} {grade}" for grade in GRADES)
        print(f"{goal}: {len(own)} ({counts}); greedy fails {sum(map(beats_greedy, own))}")
    print(
        f"{len(puzzles) - len(unsound)} of {len(puzzles)} proved; {time.process_time():.0f} s CPU"
    )
    if unsound:
        print("Not sound:", *unsound)
    return 1 if unsound else 0


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    commands = parser.add_subparsers(required=True)
    mining = commands.add_parser("mine", help="play games and write their best puzzles to a file")
    mining.add_argument("file", type=Path)
    mining.add_argument("--games", type=positive, default=3000)
    mining.add_argument("--count", type=positive, default=420)
    mining.add_argument("--seed", type=int, default=1)
    mining.set_defaults(run=mine)
    proving = commands.add_parser("prove", help="prove a file's puzzles, or the shipped ones")
    proving.add_argument("file", type=Path, nargs="?", default=SHIPPED)
    proving.set_defaults(run=prove)
    options = parser.parse_args(arguments)
    return options.run(options)


if __name__ == "__main__":
    raise SystemExit(main())
