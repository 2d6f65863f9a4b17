"""Verdicts, and the armies that a draft is tried and measured with."""

from random import Random

import pytest
from msgspec.structs import replace

from arena.rosters.armies import army_with, army_without, map_for, recruits
from arena.rosters.balance import BalanceTest, Estimate, HeroScores
from arena.rosters.refusals import TooFewHeroesToTest
from engine import Roster, load_roster
from engine.army import check_army

ROSTER = load_roster()


def won(share, games=200):
    wins = round(share * games)
    return (1.0,) * wins + (0.0,) * (games - wins)


@pytest.mark.parametrize(
    ("before", "after", "verdict"),
    [
        (won(0.5), won(0.75), "too-strong"),
        (won(0.3), won(0.5), "stronger"),
        (won(0.5), won(0.52), "unchanged"),
        (won(0.7), won(0.71), "unchanged"),
        (won(0.7), won(0.5), "weaker"),
        (won(0.5), won(0.25), "too-weak"),
        (won(0.5), won(0.58), "too-few"),
        (won(0.5, 30), won(0.53, 30), "too-few"),
        (won(0, 10), won(1, 10), "too-few"),
        (None, won(0.7), "too-strong"),
        (None, won(0.52), "fair"),
        (None, won(0.3), "too-weak"),
        (None, won(0.5, 24), "too-few"),
    ],
)
def test_a_verdict_claims_only_what_the_games_show(before, after, verdict):
    assert HeroScores(before, after).verdict == verdict


def test_the_interval_is_wilsons():
    estimate = Estimate.of(won(81 / 263, 263))
    # Newcombe (1998), "Two-sided confidence intervals for the single proportion", table II.
    assert (round(estimate.low, 4), round(estimate.high, 4)) == (0.2553, 0.3662)


def test_armies_are_legal_and_hold_the_heroes_asked_for():
    for seed in range(200):
        chance = Random(seed)
        heroes = {
            kind: replace(hero, slots=chance.choice([1, 1, 1, 2, 3, 9]))
            for kind, hero in ROSTER.heroes.items()
        }
        roster = Roster(heroes, {})
        kinds = chance.sample(recruits(roster, heroes), chance.choice([1, 1, 2, 4, 15]))
        tiles = map_for(roster, kinds)
        army = army_with(roster, kinds, seed, tiles)
        check_army(roster, army, tiles)
        if sum(heroes[kind].slots for kind in kinds) <= 9:
            assert set(kinds) <= {placed.kind for placed in army}, seed
        assert kinds[0] not in dict(army_without(roster, kinds[0], seed, tiles))


def test_a_summoned_hero_is_measured_by_its_summoner():
    assert list(BalanceTest.begin(ROSTER, ROSTER, ["tombstone"]).scores) == ["necromancer"]


def test_one_animate_hero_cannot_be_measured():
    alone = Roster({kind: ROSTER.heroes[kind] for kind in ("knight", "cannon")}, {})
    with pytest.raises(TooFewHeroesToTest):
        BalanceTest.begin(ROSTER, alone, ["knight"])


def test_a_round_that_takes_too_long_is_not_counted():
    test = BalanceTest.begin(ROSTER, ROSTER, ["knight"]).after_round(seconds=-1)
    assert (test.rounds, test.progress) == (1, 0)
