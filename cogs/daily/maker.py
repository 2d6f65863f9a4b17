"""Making a day's battle in a process of its own, so that no match waits for it."""

import logging
import operator
import secrets
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Final

from arena.daily.refusals import BattleNotReady
from arena.matches.dice import SeededDice
from missions import DailyBattle, daily_battle
from ui.novice import first_blue_button
from workers import WorkerFailed, Workers

log = logging.getLogger(__name__)

_MOST_SECONDS: Final = 300


def recipe(day: date, secret: bytes) -> Callable[[], DailyBattle]:
    dice = partial(SeededDice, rolled=0)
    return partial(daily_battle, day, secret, novice=first_blue_button, dice=dice)


async def make_battle(day: date) -> DailyBattle:
    """The secret is used once and not kept, so that no backup can tell a later day's dice."""
    workers: Workers[Callable[[], DailyBattle], DailyBattle] = Workers(
        operator.call, seconds=_MOST_SECONDS, background=True
    )
    try:
        return await workers.run(recipe(day, secrets.token_bytes(32)))
    except WorkerFailed as failure:
        log.warning("the daily battle's process %s", failure)
        raise BattleNotReady from failure
    finally:
        workers.close()
