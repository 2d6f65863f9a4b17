import pytest

from arena.matches.model import Listing, Place, Player, Terms
from arena.matches.shared_channels import meant_match

ME, NOW = 1, 1000


def match(number, mover, message, chosen=0, age=100):
    players = {"south": Player(ME), "north": Player(2)}
    return Listing(
        *(number, Place(0, 5), True, mover, 3, message),
        players=players,
        terms=Terms("daily"),
        started=0,
        since=NOW - age,
        side=None,
        trouble=None,
        chosen={"south": chosen, "north": 999},
    )


CASES = {
    "the only one that waits": ([match(1, "south", 10), match(2, "north", 20)], 1),
    "two wait, and neither was chosen": ([match(1, "south", 10), match(2, "south", 20)], None),
    "two wait, and one was chosen last": ([match(1, "south", 10, 30), match(2, "south", 20)], 1),
    "the chosen one has the newest board": ([match(1, "south", 40, 30), match(2, "south", 20)], 1),
    "another board came after the choice": (
        [match(1, "south", 10, 30), match(2, "south", 40)],
        None,
    ),
    "chosen to be looked at": ([match(1, "south", 10), match(2, "north", 20, 30)], 2),
    "a turn was just ended": ([match(1, "south", 10), match(2, "north", 40, 30, age=1)], None),
    "and then the other's board came": (
        [match(1, "south", 50), match(2, "north", 40, 30, 1)],
        None,
    ),
    "a turn was ended a while ago": ([match(1, "south", 10), match(2, "north", 40, 30)], 1),
    "none waits": ([match(1, "north", 10), match(2, "north", 20)], 2),
}


@pytest.mark.parametrize("case", CASES)
def test_the_match_that_a_command_means(case):
    matches, expected = CASES[case]
    for order in (matches, matches[::-1]):
        meant = meant_match(order, ME, NOW)
        assert (meant and meant.id) == expected
