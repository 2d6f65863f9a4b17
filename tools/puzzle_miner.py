"""Mine puzzles from the computer's games, or prove the shipped ones again.

python -m tools.puzzle_miner mine --games 3000 --count 420 --seed 1 new.jsonl
python -m tools.puzzle_miner prove [FILE]
"""

import argparse
import time
from collections import Counter, defaultdict
from itertools import chain, zip_longest
from pathlib import Path
from random import Random

import msgspec
from msgspec.structs import replace

from engine import Attack, Move, Refusal, Roster, load_roster
from engine.position import Position, Snapshot
from puzzles import GOALS, GRADES, Goal, Puzzle, load_puzzles
from puzzles.collection import SHIPPED, save_puzzles
from puzzles.turns import Turn
from tools.duel import check_writable, positive
from tools.puzzle_search import Find, beats_greedy, is_sound, lacks_defence, mine_game

SHARES = {"win-in-1": 0.35, "win-in-2": 0.3, "survive": 0.35}
OBVIOUS = 0.15
"""The share of each goal's puzzles that the greedy player solves, unless too few beat it."""


class MinedGame(msgspec.Struct):
    """A line of the progress file: one game, and each find with the figures of a `Find`."""

    seed: int
    index: int
    finds: list[tuple[Goal, Position, Turn, int, int, bool]]


def mined(roster, seed, games, progress):
    """The finds of so many games. Those in the progress file are not played again."""
    lines = progress.read_bytes().splitlines() if progress.exists() else []
    stored = (msgspec.json.decode(line, type=MinedGame) for line in lines)
    done = {game.index: game for game in stored if game.seed == seed}
    for index in range(games):
        if index not in done:
            finds = [
                (puzzle.goal, Snapshot.of(puzzle.game).position, puzzle.solution, *figures)
                for puzzle, *figures in mine_game(roster, seed, index)
            ]
            done[index] = MinedGame(seed, index, finds)
            with progress.open("ab") as file:
                file.write(msgspec.json.encode(done[index]) + b"\n")
        for goal, position, solution, *figures in done[index].finds:
            yield Find(Puzzle(0, goal, "easy", position.to_game(roster), solution), *figures)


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
    shipped = load_roster()
    heroes = {kind: shipped.heroes[kind] for kind in shipped.rulebook}
    roster = Roster(heroes, {}, rulebook=shipped.rulebook)
    progress = options.file.with_name(options.file.name + ".progress")
    finds = mined(roster, options.seed, options.games, progress)
    finds = [find for find in finds if not lacks_defence(find.puzzle)]
    if not finds:
        raise SystemExit("These games hold no puzzle. Raise --games.")
    first = options.first or max(puzzle.number for puzzle in load_puzzles()) + 1
    chosen = enumerate(select(finds, options.count, options.seed), first)
    save_puzzles([replace(puzzle, number=number) for number, puzzle in chosen], options.file)
    return prove(options)


def prove(options):
    """Prove every puzzle of the file, and print what it holds. Returns the exit status."""
    try:
        puzzles = load_puzzles(options.file)
    except (OSError, ValueError, Refusal) as error:
        raise SystemExit(f"{options.file} is not a file of puzzles: {error}") from error
    unsound = [each.number for each in puzzles if not is_sound(each) or lacks_defence(each)]
    for goal in GOALS:
        own = [puzzle for puzzle in puzzles if puzzle.goal == goal]
        grades = Counter(puzzle.grade for puzzle in own)
        counts = ", ".join(f"{grades[grade]} {grade}" for grade in GRADES)
        on_glade = sum(puzzle.game.map.name == "glade" for puzzle in own)
        fails = sum(map(beats_greedy, own))
        print(f"{goal}: {len(own)} ({counts}); {on_glade} on the glade; greedy fails {fails}")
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
    mining.add_argument(
        "--first", type=positive, help="the first number (default: after the last one shipped)"
    )
    mining.set_defaults(run=mine)
    proving = commands.add_parser("prove", help="prove a file's puzzles, or the shipped ones")
    proving.add_argument("file", type=Path, nargs="?", default=SHIPPED)
    proving.set_defaults(run=prove)
    options = parser.parse_args(arguments)
    if options.run is mine:
        check_writable(parser, options.file)
    return options.run(options)


if __name__ == "__main__":
    raise SystemExit(main())
