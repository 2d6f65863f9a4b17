import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arena.army_code import decode_army, encode_army
from arena.refusals import BadArmyCode
from engine import TILES
from engine.roster import Placement
from tests.diagrams import ROSTER

CLASSIC = tuple(sorted(ROSTER.armies["classic"]))
CODE = encode_army(CLASSIC)
KINDS = st.sampled_from([*ROSTER.heroes, "dragon", "a_hero_with_a_long_i"])


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.builds(Placement, KINDS, st.sampled_from(list(TILES.values()))), max_size=10))
def test_any_army_comes_back_from_its_code(army):
    assert decode_army(encode_army(tuple(army))) == tuple(sorted(army))


@pytest.mark.parametrize(
    "typed",
    [CODE.lower(), f" `{CODE}`\n", " ".join(CODE), CODE.replace("0", "O").replace("1", "l")],
)
def test_a_code_as_people_paste_it(typed):
    assert decode_army(typed) == CLASSIC


def test_every_slip_of_one_letter_is_refused():
    slips = set()
    for at in range(4, len(CODE)):
        head, letter, tail = CODE[:at], CODE[at], CODE[at + 1 :]
        slips |= {head + other + tail for other in "0123456789ABCDEFGHJKMNPQRSTUVWXYZЖ"}
        slips |= {head + tail, head, head + letter * 2 + tail, head + tail[:1] + letter + tail[1:]}
    for slip in slips - {CODE}:
        with pytest.raises(BadArmyCode):
            decode_army(slip)
