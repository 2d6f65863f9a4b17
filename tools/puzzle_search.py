"""Finding puzzles near the end of the computer's games, and deciding whether one is sound."""

import contextlib
import math
from collections import defaultdict
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from engine import MAPS, Attack, Game, Move, Refusal, new_game
from engine.army import check_army, home_tiles
from engine.board import ENEMY, OPPOSITE, SIDES, turned_round
from engine.game import Hold, in_order
from engine.maps import Map
from engine.roster import Placement
from puzzles import Puzzle
from puzzles.prover import certain_wins, parries, refute, threats
from puzzles.turns import all_plays, plays_of
from tools.baselines import greedy_turn
from tools.duel import play_turn

PLAYERS = ("easy", "normal", "greedy")
ARMY_SIZES = {"glade": (3, 5), "board": (3, 7)}
MAP_ORDER = ("glade", "glade", "board")
"""The maps of games in a row. Games on the glade are shorter, and read better on a phone."""
KILLERS_KEPT = 4
LONGEST_GAME = 90
LAST_TURNS = 10
"""Puzzles are looked for among this many of a game's last turns."""
MOST_ANSWERS = 4
FEWEST_IDEAS = 10
FEWEST_REPLIES = 4
FEWEST_UNITS = 4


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


def rulebook_army(chance, roster, size, map):
    """So many of the rulebook's heroes, on random tiles."""
    heroes = [roster.heroes[kind] for kind in roster.rulebook]
    kinds = [hero.id for hero in heroes if hero.attack and not hero.summoned]
    army, home = (), home_tiles(map)
    while len(army) < size:
        larger = (*army, Placement(chance.choice(kinds), chance.choice(home)))
        with contextlib.suppress(Refusal):
            check_army(roster, larger, map)
            army = larger
    return army


def last_positions(roster, map, chance):
    """The last turns of a game between random armies and players, if somebody won it."""
    sizes = ARMY_SIZES[map.name]
    armies = [rulebook_army(chance, roster, chance.randint(*sizes), map) for _ in SIDES]
    players = {side: chance.choice(PLAYERS) for side in SIDES}
    game, positions = new_game(roster, *armies, chance.choice(SIDES), map), []
    while not game.outcome and game.number < LONGEST_GAME:
        positions.append(game)
        game = play_turn(game, players[game.turn], chance)
    return positions[-LAST_TURNS:] if game.outcome and game.outcome.winner else []


def for_south(game):
    """The position with south to play, and no draw near."""
    if game.turn == "south":
        return Game(game.roster, game.units, "south", game.holds, map=game.map)
    units = {}
    for unit in game.units.values():
        at = turned_round(unit.at)
        units[at] = replace(unit, side=ENEMY[unit.side], at=at, facing=OPPOSITE.get(unit.facing))
    holds = in_order(Hold(turned_round(h.holder), turned_round(h.at), h.status) for h in game.holds)
    return Game(game.roster, units, "south", holds, map=Map.of(map(turned_round, game.map)))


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
    # A pass refutes most turns, and a reply that refuted one usually refutes the next as well.
    killers = []
    for turn in turns:
        refutation = refute(game, goal, turn, [(), *killers])
        if refutation is None:
            yield turn
        elif refutation.reply and idea_of(refutation.reply.actions):
            killers = list(dict.fromkeys([refutation.reply.actions, *killers]))[:KILLERS_KEPT]


def meets_defence(game, turn):
    """Whether, however the dice fall, north has a choice of replies and one parries the threat."""
    for play in plays_of(game, turn):
        if play.after.outcome:
            return False
        replies = list(all_plays(play.after, faces=False))
        if len({idea_of(reply.actions) for reply in replies} - {None}) < FEWEST_REPLIES:
            return False
        threatened = threats(play.after)
        if not any(parries(reply, threatened) for reply in replies):
            return False
    return True


def lacks_defence(puzzle):
    """Whether it is a win-in-2 of which any solution, stored or not, meets no defence."""
    if puzzle.goal != "win-in-2":
        return False
    found = solutions(puzzle.game, puzzle.goal, plain_turns(puzzle.game))
    return not all(meets_defence(puzzle.game, turn) for turn in found)


def plain_turns(game):
    """Every turn but for its facing, which only changes the odds of a block. Shortest first."""
    return sorted(dict.fromkeys(play.actions for play in all_plays(game, faces=False)), key=len)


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
    turns = plain_turns(game)
    ideas, answers = set(map(idea_of, turns)), {}
    if len(ideas) < FEWEST_IDEAS:
        return None
    if goal == "win-in-1":
        turns = certain_wins(game)
    for turn in solutions(game, goal, (turn for turn in turns if idea_of(turn) not in answers)):
        answers[idea_of(turn)] = turn
        if None in answers or len(answers) > MOST_ANSWERS:
            return None
        if goal == "win-in-2" and not meets_defence(game, turn):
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
    found, tiles = defaultdict(list), MAPS[MAP_ORDER[index % len(MAP_ORDER)]]
    for game in map(for_south, last_positions(roster, tiles, Random(f"{seed}/{index}"))):
        if game.must_wait() or len(game.units) < FEWEST_UNITS:
            continue
        for goal in goals_to_try(game):
            if find := examine(game, goal):
                found[goal].append(find)
    return [max(finds, key=lambda find: find.difficulty) for finds in found.values()]


def goals_to_try(game):
    if any(certain_wins(game)):
        return ["win-in-1"]
    # Against three enemies there is hardly ever an answer. An enemy who must wait has no defence.
    goals = ["win-in-2"] if len(game.standing("north")) <= 2 and game.ready("north") else []
    return [*goals, "survive"] if refute(game, "survive", ()) else goals
