"""Games of one mission with seeded dice, by the best player that we have and by a novice."""

from contextlib import suppress
from itertools import cycle, groupby

import ai
from ai.turns import certain_win
from arena.matches.dice import SeededDice
from engine import Attack, Move, Refusal, apply, no_blocks
from engine.danger import dangers
from engine.forecast import forecast
from missions.ideas import ideas_in
from missions.mission import PLAYER
from missions.play import computer, has_won, play, replay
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
        """The wins of the best player, of the novice, of both, and of both without the idea.

        The games go through the choices of heroes in turn.
        """
        counts, without_idea = [], 0
        for player in (self.best, self.novice):
            seeded = zip(range(games), cycle(self.mission.choices()))
            played = [self.game(player, choice, seed) for seed, choice in seeded]
            won = [game for game in played if has_won(game[-1].after)]
            counts.append(len(won))
            without_idea += sum(self.mission.idea not in ideas_in(game) for game in won)
        return *counts, sum(counts), without_idea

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
