"""The daily battle: made from a date and a secret, and played through before anyone sees it."""

import hmac
from collections.abc import Callable
from datetime import date
from itertools import count
from random import Random
from typing import Final

from msgspec import Struct

from ai import Level
from engine import Dice, Game, Roster, Setup
from missions.daily_setup import TURNS, daily_roster, random_setup
from missions.mission import PLAYER
from missions.play import Played, Player, computer, has_won, play, write_line
from missions.stars import health

LEVEL: Final[Level] = "normal"
"""It does not search, so it answers alike on a busy machine and on an idle one."""
FEWEST_TURNS: Final = 4
"""A battle that the computer wins for the player in fewer turns is too easy."""
_TRIES: Final = 2
_SHORTEST_SECRET: Final = 16

_POINTS_FOR_A_WIN: Final = 1000
_POINTS_FOR_A_TURN: Final = 300
"""More than any army has HP."""


class DailyBattle(Struct, frozen=True):
    """`solution` is a game of `par` turns that wins with these dice, as `write_line` has it."""

    day: date
    setup: Setup
    roster: Roster
    level: Level
    dice: bytes
    computer_seed: int
    par: int
    solution: str

    def __repr__(self) -> str:
        return f"<DailyBattle {self.day}>"


class Score(Struct, frozen=True):
    won: bool
    turns: int
    hp: int

    @property
    def points(self) -> int:
        """0 for a loss. A turn saved is worth more than any HP."""
        saved = TURNS - self.turns
        return _POINTS_FOR_A_WIN + _POINTS_FOR_A_TURN * saved + self.hp if self.won else 0


def daily_battle(
    day: date, secret: bytes, *, novice: Player, dice: Callable[[bytes], Dice]
) -> DailyBattle:
    """The first of the day's random battles that the computer can win and `novice` cannot.

    `dice` makes a match's dice from their seed. Without the secret, neither the date nor other
    days' seeds tell anything of this day's. The work is counted and never timed, so that every
    process finds the same battle.
    """
    if len(secret) < _SHORTEST_SECRET:
        raise ValueError(f"the secret needs at least {_SHORTEST_SECRET} bytes")

    def derived(purpose: str) -> bytes:
        return hmac.digest(secret, f"{purpose} {day.isoformat()}".encode(), "sha256")

    roster, seed = daily_roster(), derived("dice")
    computer_seed = int.from_bytes(derived("computer")[:3])

    def played(start: Game, player: Player) -> list[Played]:
        return list(play(start, player, computer(LEVEL, computer_seed), dice(seed)))

    for attempt in count():
        setup = random_setup(roster, day, Random(derived(f"setup {attempt}")))
        start = setup.start(roster)
        games = (played(start, computer(LEVEL, 1000 * number)) for number in range(_TRIES))
        win = next((game for game in games if has_won(game[-1].after)), None)
        if win is None or (par := daily_score(win[-1].after).turns) < FEWEST_TURNS:
            continue
        if not has_won(played(start, novice)[-1].after):
            return DailyBattle(day, setup, roster, LEVEL, seed, computer_seed, par, write_line(win))
    raise AssertionError


def daily_score(end: Game) -> Score:
    """The score of a finished daily battle."""
    turns = end.goal.turns_used(end) if end.goal else 0
    return Score(has_won(end), turns, health(end, PLAYER))
