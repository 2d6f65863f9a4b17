"""The daily battle."""

import pickle
import subprocess
import sys
from datetime import date, timedelta
from functools import cache, partial
from random import Random

import msgspec
import pytest

from arena.matches.dice import SeededDice
from engine.bitboard import flood
from missions import Score, daily_battle, daily_score
from missions.daily_setup import TURNS, daily_roster, random_setup
from missions.play import computer, has_won, play, replay
from missions.stars import health
from tools.harness.diagrams import ROSTER, ROSTER_PATH
from ui.novice import first_blue_button

DAY, SECRET = date(2027, 1, 11), b"x" * 32
PLAYERS = {"novice": first_blue_button, "dice": partial(SeededDice, rolled=0)}


@cache
def battle(day=DAY, secret=SECRET):
    return daily_battle(day, secret, **PLAYERS)


def last_position(today, player):
    start, enemy = today.setup.start(today.roster), computer(today.level, today.computer_seed)
    return list(play(start, player, enemy, SeededDice(today.dice, 0)))[-1].after


@pytest.mark.parametrize("day", [DAY, DAY + timedelta(1)])
def test_it_can_be_won_with_the_days_dice_and_not_by_the_first_blue_button(day):
    today = battle(day)
    turns = {
        p.before.key: [p.step] for p in replay(today.setup.start(today.roster), today.solution)
    }
    score = daily_score(last_position(today, lambda game: turns[game.key]))
    assert score.won and 4 <= score.turns == today.par <= TURNS and score.points >= 1000
    lost = last_position(today, first_blue_button)
    assert not has_won(lost) and daily_score(lost).points == 0


def test_another_process_makes_the_same_battle():
    code = (
        "import msgspec, sys; from tests.missions.test_daily import battle;"
        "sys.stdout.buffer.write(msgspec.msgpack.encode([battle().solution, battle().dice]))"
    )
    made = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, cwd=ROSTER_PATH.parent, check=True
    )
    assert msgspec.msgpack.decode(made.stdout) == [battle().solution, battle().dice]
    assert pickle.loads(pickle.dumps(battle())) == battle()


def test_the_dice_depend_on_the_secret_and_the_day_and_are_not_shown():
    others = battle(DAY + timedelta(1)), battle(DAY, b"y" * 32)
    assert len({each.dice for each in (battle(), *others)}) == 3
    assert repr(battle()) == "<DailyBattle 2027-01-11>"
    with pytest.raises(ValueError, match="secret"):
        daily_battle(DAY, b"", **PLAYERS)


def test_every_setup_is_possible_and_has_only_the_rulebooks_heroes():
    roster, goals = daily_roster(), set()
    assert set(roster.heroes) <= set(ROSTER.rulebook)
    for number in range(200):
        game = random_setup(roster, DAY + timedelta(number), Random(number)).start(roster)
        assert len(game.units) == 8 and game.goal.winner(game) is None
        assert flood(1 << min(game.map), game.map.mask, 50) == game.map.mask
        # A turn saved must be worth more than all of the army's HP.
        assert Score(True, 5, 1).points > Score(True, 6, health(game, "south")).points
        goals.add((game.goal.kind, bool(game.goal.wards)))
    assert len(goals) == 4


def test_with_equal_turns_more_hp_scores_more():
    assert Score(True, 5, 101).points > Score(True, 5, 100).points > Score(False, 1, 200).points
