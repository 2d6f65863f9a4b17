"""Games of one mission with seeded dice, by the best player that we have and by a novice."""

from contextlib import suppress
from itertools import cycle, groupby

import ai
from ai.goals import GoalEvaluator
from ai.levels import MASTER_WIDTHS, canonical
from ai.search import Search
from ai.turns import certain_win
from arena.matches.dice import SeededDice
from engine import Attack, Move, Refusal, apply, no_blocks
from engine.danger import dangers
from engine.forecast import forecast
from missions.ideas import ideas_in
from missions.mission import PLAYER
from missions.play import Played, computer, has_won, play, replay
from missions.stars import health
from ui.novice import first_blue_button

BUDGET = 600
"""Positions a turn for the best player. Missions are small, so this sees a reply or two."""


class Trials:
    def __init__(self, mission):
        self.mission = mission
        self.plans = dict(self._plans())
        self.best = remembering(self._best_turn)
        self.novice = remembering(first_blue_button)

    def game(self, player, choice, seed):
        """The enemy is the mission's own level, and both it and the dice differ with the seed."""
        enemy = computer(self.mission.level, 1000 * seed)
        dice = SeededDice(f"{self.mission.id} {seed}".encode(), 0)
        return list(play(self.mission.start(choice), player, enemy, dice))

    def measure(self, games):
        """How many games the best player wins, the novice wins, and are won without the idea.

        The last are half as many, played by a `master` that shuns the idea. The games go through
        the choices of heroes in turn.
        """

        def wins(player, count):
            seeded = zip(range(count), cycle(self.mission.choices()))
            played = [self.game(player, choice, seed) for seed, choice in seeded]
            return [game for game in played if has_won(game[-1].after)]

        shunning = wins(remembering(self._turn_without_idea), games // 2)
        without_idea = sum(self.mission.idea not in ideas_in(game) for game in shunning)
        return len(wins(self.best, games)), len(wins(self.novice, games)), without_idea

    def solution(self, choice, tries):
        """The first game that wins every star by the mission's idea, or else the best win."""

        def merit(game):
            end = game[-1].after
            stars = sum(self.mission.stars_won(end))
            return self.mission.idea in ideas_in(game), stars, -end.number, health(end, PLAYER)

        wins = []
        # These seeds are not those of `measure`, so that no measured game is the stored one.
        for seed in range(-1, -1 - tries, -1):
            game = self.game(self.best, choice, seed)
            if has_won(game[-1].after):
                wins.append(game)
                if merit(game)[:2] == (True, len(self.mission.stars)):
                    break
        return max(wins, key=merit, default=None)

    def _best_turn(self, game):
        """The stored solution's turn while it still fits, and otherwise `master`'s."""
        if (plan := self.plans.get(own_side(game))) and not certain_win(game):
            steps, victims = plan
            with suppress(Refusal):
                if victims == victims_of(game, steps) and not can_lose(game, steps):
                    return steps
        return ai.think(game, "master", 0, BUDGET).actions

    def _turn_without_idea(self, game):
        game = canonical(game)
        search = Search(GoalEvaluator(game, sees_danger=True))
        options = search.options(game, MASTER_WIDTHS.first, MASTER_WIDTHS.variants)
        others = [o for o in options if self.mission.idea not in ideas_of(game, o.turn.actions)]
        return search.deepen(others or options, MASTER_WIDTHS, BUDGET // 2)[1].actions

    def _plans(self):
        """The player's turns of the stored solutions, by how the player's side stood before."""
        for choice, line in self.mission.solutions.items():
            game = []
            # After an edit of the mission, a solution may be legal only in part.
            with suppress(Refusal, KeyError, ValueError):
                for played in replay(self.mission.start(choice), line):
                    game.append(played)
            for _, turn in groupby(game, key=lambda played: played.before.number):
                first, *others = turn
                steps = [first.step, *(played.step for played in others)]
                if first.before.turn == PLAYER:
                    # A turn that went on after a block may not be playable without one.
                    with suppress(Refusal):
                        yield own_side(first.before), (steps, victims_of(first.before, steps))


def ideas_of(game, steps):
    turn = []
    for step in steps:
        after, events = apply(game, step, no_blocks)
        turn.append(Played(game, step, events, after))
        game = after
    return ideas_in(turn)


def own_side(game):
    units = [(u.at, u.hero.id, u.rest) for u in game.units.values() if u.side == PLAYER]
    return game.number, game.actor, frozenset(units)


def victims_of(game, steps):
    """Whom the turn's attack touches, and with what chance of a block."""
    activation = [step for step in steps if isinstance(step, Move | Attack)]
    impacts = forecast(game, activation).impacts if activation else ()
    return {(impact.unit.at, impact.unit.hero.id, impact.block, impact.dies) for impact in impacts}


def can_lose(game, steps):
    """Whether the enemy could win with its reply, if no blow is blocked."""
    for step in steps:
        game, _ = apply(game, step, no_blocks)
    if game.outcome or game.turn == PLAYER:
        return not has_won(game)
    return any(danger.loses for danger in dangers(game, PLAYER).values())


def remembering(player):
    """The same player, who thinks about each position only once."""
    plans = {}

    def plan(game):
        if game.key not in plans:
            plans[game.key] = player(game)
        return plans[game.key]

    return plan
