"""The rating formula against ways to farm it, in seeded simulations."""

import itertools
import math
import random
import statistics
from collections import defaultdict

import pytest

from arena.ladder.rating import DRAW, LOSS, LOWEST_CEILING, WIN, Meeting, Skill, rate

FARMER = -1


class Ladder:
    def __init__(self):
        self.skills, self.meetings = defaultdict(Skill), defaultdict(list)

    def play(self, one, other, score):
        old = {user: self.skills[user] for user in (one, other)}
        for user, meeting in ((one, Meeting(other, score)), (other, Meeting(one, 1 - score))):
            self.skills[user] = rate(old[user], old[meeting.opponent], meeting, self.meetings[user])
            self.meetings[user].append(meeting)
        return self.skills[one].rating

    def order(self):
        return sorted(self.skills, key=lambda user: -self.skills[user].proven)


def honest_ladder(seed, players=12, matches=240):
    """Random pairs. The last player is the best, and beats an average one four times in five."""
    chance, ladder = random.Random(seed), Ladder()
    for _ in range(matches):
        one, other = chance.sample(range(players), 2)
        odds = math.exp(2.8 * (one - other) / (players - 1))
        ladder.play(one, other, WIN if chance.random() < odds / (1 + odds) else LOSS)
    return ladder


def test_twelve_wins_over_one_opponent_count_for_less_and_less():
    ladder = Ladder()
    ratings = [1500, *(ladder.play(FARMER, 100, WIN) for _ in range(12))]
    gains = [after - before for before, after in itertools.pairwise(ratings)]
    assert gains[:4] == [158, 52, 26, 16] and min(gains) > 0 and max(gains[8:]) <= 3
    assert ratings[-1] == 1789
    assert ladder.play(FARMER, 100, LOSS) < 1789 - 10, "an upset is not discounted as a run is"


def test_twelve_wins_over_an_average_regular_stay_under_1900():
    ladder = Ladder()
    ladder.skills[100] = Skill(25, 3)
    assert 1800 < max(ladder.play(FARMER, 100, WIN) for _ in range(12)) < 1900


FARMS = {
    "one account": [(FARMER, 100, WIN)] * 200,
    "ten accounts in turn": [(FARMER, 100 + n % 10, WIN) for n in range(200)],
    "a fresh account each time": [(FARMER, 100 + n, WIN) for n in range(200)],
    "alternating wins": [(FARMER, 100, n % 2) for n in range(200)],
    "draws": [(FARMER, 100, DRAW)] * 200,
    "draws, then wins": [(FARMER, 100, DRAW if n < 100 else WIN) for n in range(200)],
    "a loss to end each run": [(FARMER, 100, WIN if n % 6 else LOSS) for n in range(200)],
    "wins and draws with ten": [(FARMER, 100 + n % 10, WIN if n % 3 else DRAW) for n in range(200)],
}


@pytest.fixture(scope="module")
def honest():
    return [honest_ladder(seed) for seed in range(5)]


@pytest.mark.parametrize("farm", FARMS)
def test_two_hundred_farmed_matches_do_not_reach_the_top(farm, honest):
    ladder = Ladder()
    assert max(ladder.play(*match) for match in FARMS[farm]) <= LOWEST_CEILING
    for rivals in honest:
        assert ladder.skills[FARMER].proven < rivals.skills[rivals.order()[0]].proven - 100


@pytest.mark.parametrize("padding", [1, 3, 20])
def test_three_accounts_do_not_reach_the_top_though_one_keeps_starting_afresh(padding, honest):
    """Wins over the third account once pushed the other two out of each other's recent matches."""
    ladder, cycle = Ladder(), [(1, 3), (2, 3)] * padding + [(1, 2), (2, 1)] * 2
    for winner, loser in itertools.islice(itertools.cycle(cycle), 1000):
        ladder.play(winner, loser, WIN)
        ladder.skills.pop(3, None), ladder.meetings.pop(3, None)
    assert max(skill.proven for skill in ladder.skills.values()) < 1100
    assert all(rivals.skills[rivals.order()[0]].proven > 1200 for rivals in honest)


def test_two_hundred_wins_over_a_willing_regular_do_not_reach_the_top():
    ladder = honest_ladder(0)
    for _ in range(200):
        ladder.play(FARMER, 6, WIN)
    assert ladder.order().index(FARMER) >= 3


def test_honest_players_are_ranked_by_strength(honest):
    for ladder in honest:
        proven = [ladder.skills[user].proven for user in range(12)]
        assert statistics.correlation(range(12), proven) > 0.8


def test_a_lucky_start_does_not_outrank_a_known_player():
    def after(scores):
        skill = Skill()
        for opponent, score in enumerate(scores):
            skill = rate(skill, Skill(25, 4), Meeting(opponent, score), [])
        return skill

    lucky, known = after([WIN] * 5), after([WIN, LOSS, WIN] * 20)
    assert lucky.rating > known.rating + 100 and lucky.proven < known.proven


def test_two_friends_get_a_ladder_that_follows_their_strength():
    ahead_at_first = ahead_later = 0
    for seed in range(20):
        chance, ladder = random.Random(seed), Ladder()
        for _ in range(40):
            ladder.play(1, 2, WIN if chance.random() < 0.75 else LOSS)
        ahead_at_first += ladder.order()[0] == 1
        for _ in range(100):
            before = ladder.skills[1].rating
            assert ladder.play(1, 2, WIN if chance.random() < 0.25 else LOSS) - before < 30
        ahead_later += ladder.order()[0] == 2
    assert ahead_at_first >= 16 and ahead_later >= 16


def test_a_draw_brings_two_ratings_closer():
    strong, weak = Skill(35, 4), Skill(25, 4)
    fall = strong.rating - rate(strong, weak, Meeting(1, DRAW), []).rating
    assert fall == rate(weak, strong, Meeting(2, DRAW), []).rating - weak.rating > 20
    assert rate(weak, Skill(), Meeting(1, DRAW), []).rating == weak.rating


def test_above_the_ceiling_a_win_gives_nothing_and_a_loss_still_costs():
    strong = Skill(36, 4)
    assert rate(strong, Skill(), Meeting(1, WIN), []) == strong
    assert rate(strong, Skill(), Meeting(1, LOSS), []).rating < strong.rating
    assert rate(strong, strong, Meeting(1, WIN), []).rating > strong.rating
