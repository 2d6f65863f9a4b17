import itertools

import pytest
from msgspec.structs import replace

from arena.accounts.model import ServerSettings
from arena.matches.model import Destination, Place, Player
from arena.matches.pace import DAY, HOUR, MINUTE, PACES
from arena.seeks.model import NoShows, Seek
from arena.seeks.rules import fits, in_order, is_forbidden, may_seek_at, one_more


def seek(user, server=1, scope="everywhere", **fields):
    return Seek(user, Player(user), Destination(Place(server, 10 * server)), scope, **fields)


def test_two_seeks_fit_exactly_when_some_terms_suit_both():
    def suits(pace, army):
        paces = [pace] if pace else ["classic", "relaxed"]
        return set(itertools.product(paces, [army] if army else ["a", "b"]))

    wishes = list(itertools.product([None, *PACES], [None, "a", "b"]))
    for one, other in itertools.product(wishes, wishes):
        seeks = seek(1, pace=one[0], army=one[1]), seek(2, pace=other[0], army=other[1])
        assert fits(*seeks) == bool(suits(*one) & suits(*other)), (one, other)


@pytest.mark.parametrize(
    ("one", "other", "fit"),
    [
        (seek(1, 1, "server"), seek(2, 1, "server"), True),
        (seek(1, 1, "server"), seek(2, 2, "server"), False),
        (seek(1, 1, "server"), seek(2, 1, "everywhere"), False),
        (seek(1, 1), seek(2, 2), True),
        (seek(1, 0), seek(2, 2), True),
        (seek(1, 1), seek(1, 2), False),
    ],
)
def test_seeks_meet_only_within_their_scope_and_never_their_own(one, other, fit):
    assert fits(one, other) == fits(other, one) == fit


def test_the_returned_come_first_then_the_nearest_in_rating_then_the_oldest():
    ratings = {1: 1900, 2: 1450, 3: 1550, 4: 1510, 5: 1500, 6: 900}
    seeks = [
        seek(1, since=1),
        seek(2, since=3),
        seek(3, since=2),
        seek(4, since=9),
        seek(5, since=8, returned=True),
        seek(6, since=7, returned=True),
    ]
    assert [each.id for each in in_order(seeks, 1500, ratings)] == [6, 5, 4, 3, 2, 1]


def test_only_a_change_of_settings_forbids_a_seek():
    assert is_forbidden(seek(1), ServerSettings(seeks_everywhere=False))
    assert not is_forbidden(seek(1, scope="server"), ServerSettings(seeks_everywhere=False))
    assert is_forbidden(seek(1), ServerSettings(channels=(99,)))
    assert not is_forbidden(seek(1), ServerSettings(channels=(99, 10)))
    assert not is_forbidden(seek(1, allowed=(99,)), ServerSettings(channels=(99,)))
    in_thread = replace(seek(1), home=Destination(Place(1, 11, parent=10)))
    assert not is_forbidden(in_thread, ServerSettings(channels=(10,)))


def test_the_wait_grows_with_each_no_show_and_starts_again_after_a_week():
    record, now, waits = NoShows(), 100 * DAY, []
    for gap in (0, DAY, DAY, DAY, 6 * DAY, 7 * DAY):
        now += gap
        record = one_more(record, now)
        waits.append(may_seek_at(record) - now)
    assert waits == [0, 15 * MINUTE, HOUR, DAY, DAY, 0]
