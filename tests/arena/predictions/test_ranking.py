"""Who tops a table of predictors."""

import pytest

from arena.predictions.ranking import Calls, rank

SHARP, OTHER = 1, 2


def spread(user, right, total):
    """Each on a match of its own two players."""
    return [Calls(user, "", 100 + n, 1000 + n, int(n < right), 1) for n in range(total)]


def thrown(winners, losers):
    return [Calls(OTHER, "", w, each, 50, 50) for w in winners for each in losers if w != each]


@pytest.mark.parametrize(
    "rival",
    [
        pytest.param(spread(OTHER, 1, 1), id="one lucky call"),
        pytest.param(spread(OTHER, 260, 500), id="sheer volume"),
        pytest.param(thrown([7, 8], [7, 8]), id="two friends"),
        pytest.param(thrown(range(7, 40), [7, 8]), id="two friends who lose to everybody"),
        pytest.param(thrown([7, 8], [7, 8]) + spread(OTHER, 5, 10), id="friends, and guesses"),
    ],
)
def test_four_right_of_five_come_before(rival):
    assert [each.user for each in rank(rival + spread(SHARP, 4, 5))] == [SHARP, OTHER]


def test_a_place_takes_five_picks_and_more_right_than_wrong():
    records = [(4, 4), (3, 5), (50, 100)]
    assert [rank(spread(1, *each))[0].placed for each in records] == [False, True, False]
    assert not rank(thrown(range(7, 40), [7, 8]))[0].placed


def test_of_two_equal_shares_the_longer_record_is_first():
    table = rank(spread(OTHER, 4, 5) + spread(SHARP, 16, 20))
    assert [(each.user, float(each.score)) for each in table] == [(SHARP, 0.7), (OTHER, 0.6)]
