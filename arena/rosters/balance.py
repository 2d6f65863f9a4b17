"""Measuring a draft: how armies with a hero score against armies without it.

Each game is between two random armies, played by `normal`. One army is sure to have the hero whose
turn it is, and the game also counts for every other hero that only one side has. The same seeds are
played with the published roster and with the draft. They are played on the glade, where games are
short and one hero is a larger share of an army, so the same time shows much more.
"""

import math
import os
import sys
import time
from collections.abc import Callable, Mapping
from random import Random
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

import ai
from arena.rosters.armies import army_with, army_without, map_for, recruits
from arena.rosters.refusals import TooFewHeroesToTest
from engine import Game, Roster, apply, new_game
from engine.board import SIDES
from engine.events import Blocked

GAMES: Final = 200
"""The test ends when each hero has this many games, before and after."""
FEWEST_GAMES: Final = 20
_TURN_LIMIT: Final = 300
"""Blows and healing can cancel out for ever. Such a game is stopped, and is a draw."""
_Z: Final = 1.96
_FAIR: Final = (0.4, 0.6)
_SMALL_CHANGE: Final = 0.15

Verdict = Literal["too-strong", "stronger", "unchanged", "weaker", "too-weak", "fair", "too-few"]
Scores = tuple[float, ...]
"""Of the armies with a hero, game by game: 1 for a win, and 0.5 for a draw."""


class Estimate(Struct, frozen=True):
    """A share of the points, with Wilson's 95% interval. Draws make that err on the wide side."""

    games: int
    share: float
    low: float
    high: float

    @classmethod
    def of(cls, scores: Scores) -> "Estimate | None":
        if not (games := len(scores)):
            return None
        share, scale = sum(scores) / games, 1 + _Z**2 / games
        centre = (share + _Z**2 / (2 * games)) / scale
        spread = _Z * math.sqrt(share * (1 - share) / games + (_Z / (2 * games)) ** 2) / scale
        return cls(games, share, max(0, centre - spread), min(1, centre + spread))


class HeroScores(Struct, frozen=True):
    """`before` is None for a hero that the published roster does not recruit."""

    before: Scores | None
    after: Scores = ()

    @property
    def games(self) -> int:
        return min(len(self.after), len(self.after if self.before is None else self.before))

    @property
    def verdict(self) -> Verdict:
        """A hero is too strong if it is surely stronger than it was, and surely above even."""
        before, after = Estimate.of(self.before or ()), Estimate.of(self.after)
        if after is None or self.games < FEWEST_GAMES:
            return "too-few"
        if before is None:
            return _verdict_of_new(after)
        if self.before == self.after:
            return "unchanged"
        # Newcombe's interval for the difference of two shares.
        change = after.share - before.share
        least = change - math.hypot(after.share - after.low, before.high - before.share)
        most = change + math.hypot(after.high - after.share, before.share - before.low)
        if least > 0:
            return "too-strong" if after.low > 0.5 and after.share > _FAIR[1] else "stronger"
        if most < 0:
            return "too-weak" if after.high < 0.5 and after.share < _FAIR[0] else "weaker"
        return "unchanged" if max(-least, most) <= _SMALL_CHANGE else "too-few"


class BalanceTest(Struct, frozen=True):
    """A test as far as it has come. Its results depend only on the number of rounds played."""

    old: Roster
    new: Roster
    scores: Mapping[str, HeroScores]
    goal: int
    rounds: int = 0

    @classmethod
    def begin(cls, old: Roster, new: Roster, kinds: list[str]) -> "BalanceTest":
        known = recruits(old, old.heroes) if _animate(old) > 1 else []
        measured = recruits(new, kinds) or recruits(new, new.heroes)
        if _animate(new) < 2:
            raise TooFewHeroesToTest
        scores = {kind: HeroScores(() if kind in known else None) for kind in measured}
        return cls(_figures(old), _figures(new), scores, GAMES)

    @property
    def progress(self) -> float:
        return min(1, min(each.games for each in self.scores.values()) / self.goal)

    def after_round(self, seconds: float = math.inf) -> "BalanceTest":
        """Play one seed with both rosters. One that takes over `seconds` of CPU is dropped."""
        deadline = time.process_time() + seconds
        kind = min(self.scores, key=lambda each: self.scores[each].games)
        try:
            after = before = _play(self.new, kind, self.rounds, deadline)
            if self.scores[kind].before is None:
                before = {}
            elif self.old != self.new:
                before = _play(self.old, kind, self.rounds, deadline)
        except TimeoutError:
            return replace(self, rounds=self.rounds + 1)
        scores = {
            each: HeroScores(
                None if own.before is None else own.before + before.get(each, ()),
                own.after + after.get(each, ()),
            )
            for each, own in self.scores.items()
        }
        return replace(self, scores=scores, rounds=self.rounds + 1)


def play_for(test: BalanceTest, seconds: float, longest_round: float) -> BalanceTest:
    """At least one round, and then more until the time is up."""
    until = time.perf_counter() + seconds
    test = test.after_round(longest_round)
    while test.progress < 1 and time.perf_counter() < until:
        test = test.after_round(longest_round)
    return test


def at_lowest_priority(work: Callable[[], BalanceTest]) -> BalanceTest:
    """For a worker process: lower even than the computer's, whose moves a player waits for."""
    if sys.platform != "win32":
        os.nice(19)
    return work()


def _verdict_of_new(after: Estimate) -> Verdict:
    if after.low > 0.5 and after.share > _FAIR[1]:
        return "too-strong"
    if after.high < 0.5 and after.share < _FAIR[0]:
        return "too-weak"
    return "fair" if after.high - after.low <= 2 * _SMALL_CHANGE else "too-few"


def _animate(roster: Roster) -> int:
    return sum(not roster.heroes[kind].inanimate for kind in recruits(roster, roster.heroes))


def _figures(roster: Roster) -> Roster:
    return Roster({kind: hero.figures() for kind, hero in roster.heroes.items()}, {})


def _play(roster: Roster, kind: str, seed: int, deadline: float) -> dict[str, Scores]:
    """The score of each hero that only one side has."""
    chance, map = Random(seed), map_for(roster, [kind])
    south = army_with(roster, [kind], chance.getrandbits(32), map)
    north = army_without(roster, kind, chance.getrandbits(32), map)
    game = new_game(roster, south, north, chance.choice(SIDES), map)
    while not game.outcome and game.number < _TURN_LIMIT:
        if time.process_time() > deadline:
            raise TimeoutError
        game = _after_plan(game, chance)
    winner = game.outcome.winner if game.outcome else None
    score = 0.5 if winner is None else float(winner == "south")
    ours, theirs = ({placed.kind for placed in army} for army in (south, north))
    return {each: (score if each in ours else 1 - score,) for each in ours ^ theirs}


def _after_plan(game: Game, chance: Random) -> Game:
    """A plan counts on its blow landing, so it is dropped after a block."""
    for action in ai.think(game, "normal", chance.getrandbits(32)).actions:
        game, events = apply(game, action, lambda tile, odds: chance.randint(1, 100))
        if game.outcome or any(isinstance(event, Blocked) for event in events):
            break
    return game
