import base64
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arena.armies.code import TEXT_LIMIT, armies_in, decode_army, encode_army
from arena.armies.refusals import BadArmyCode
from engine import TILES
from engine.roster import Placement
from tools.harness.diagrams import ROSTER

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


ARMIES = st.dictionaries(st.sampled_from(list(TILES.values())), KINDS, max_size=10).map(
    lambda kinds: tuple(sorted(Placement(kind, at) for at, kind in kinds.items()))
)
PROSE = st.text(max_size=8) | st.sampled_from(["my army:", "Bwiz BW1", "попробуй", "0", "BW1-"])


@settings(derandomize=True, deadline=None, database=None)
@given(ARMIES, PROSE, st.sampled_from([" ", "`", "\n", ", ", "**", "_", "»"]), PROSE, st.booleans())
def test_a_code_is_found_whatever_stands_around_it(army, before, gap, after, lower):
    code = encode_army(army).lower() if lower else encode_army(army)
    assert armies_in(before + gap + code + gap + after) == [army]


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.integers(0, len(CODE)), st.integers(0, 6), st.text(max_size=6))
def test_a_damaged_code_is_never_read_as_another_army(at, lost, put):
    assert armies_in(CODE[:at] + put + CODE[at + lost :]) in ([], [CLASSIC])


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.binary(max_size=30))
def test_any_bytes_with_a_right_checksum_are_an_army_of_that_code_or_refused(body):
    letters = base64.b32encode(body + zlib.crc32(body).to_bytes(4)).decode().rstrip("=")
    alphabets = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
    code = "BW1-" + letters.translate(str.maketrans(*alphabets))
    assert [encode_army(army) for army in armies_in(code)] in ([], [code])


@pytest.mark.parametrize(
    "forged",
    [[("knight", 38), ("mage", 38)], [("a:b", 38)], [("knight", at) for at in range(33, 44)]],
)
def test_a_code_that_no_editor_could_make_is_not_taken(forged):
    assert armies_in(encode_army(tuple(Placement(*hero) for hero in forged))) == []


def test_the_longest_code_is_within_the_limit_and_a_longer_text_is_refused():
    army = tuple(Placement(letter * 20, 33 + n) for n, letter in enumerate("abcdefghij"))
    assert armies_in(encode_army(army)) == [army]
    with pytest.raises(BadArmyCode):
        armies_in(CODE.ljust(TEXT_LIMIT + 1))
