"""Games of one mission with seeded dice, by the best player that we have and by a novice."""

from contextlib import suppress
from itertools import cycle, groupby

import ai
from arena.matches.dice import SeededDice
from engine import Refusal
from missions.ideas import ideas_in
from missions.mission import PLAYER
from missions.play import computer, has_won, play, replay
from missions.stars import health
from ui.novice import first_blue_button

BUDGET = 600
"""Positions a turn for the best player. Missions are small, so this looks several turns ahead."""


class Trials:
    def __init__(self, mission):
        self.mission = mission
        self.best = remembering(
            lambda game: ai.think(game, "master", 0, BUDGET).actions, self._book()
        )
        self.novice = remembering(first_blue_button, {})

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

    def _book(self):
        """The player's turns of the stored solutions, by the position that each was played in."""
        book = {}
        for choice, line in self.mission.solutions.items():
            game = []
            # After an edit of the mission, a solution may be legal only in part.
            with suppress(Refusal, KeyError, ValueError):
                for played in replay(self.mission.start(choice), line):
                    game.append(played)
            for _, turn in groupby(game, key=lambda played: played.before.number):
                steps = list(turn)
                for index, played in enumerate(steps):
                    book[played.before.key] = [each.step for each in steps[index:]]
        return book


def remembering(player, plans):
    """The same player, who thinks about each position only once."""

    def plan(game):
        if game.key not in plans:
            plans[game.key] = player(game)
        return plans[game.key]

    return plan
