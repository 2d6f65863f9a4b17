from tools import read_back
from tools.harness.diagrams import ROSTER_PATH
from ui.i18n import Languages

WORDS = Languages(ROSTER_PATH.with_name("locales"))["en"]


def test_a_seed_gives_the_same_six_crowds_with_every_status():
    first, again, other = (read_back.truth(read_back.scenes(WORDS, seed)) for seed in (1, 1, 2))
    assert first == again != other
    assert len(first.splitlines()) == 6 * read_back.UNITS
    assert all(sign in first for sign in read_back.SIGNS)


def test_a_missed_unit_and_an_imagined_status_both_count_against_the_reader():
    right = "1 f5 south knight N 33 rest poison\n1 g7 north cannon - 56 armour"
    marks, misread = read_back.score(right, "1 F5 south knight E 33 poison rest barrier\n")
    assert (marks["heroes"], marks["facings"], marks["statuses"]) == ((1, 2), (0, 2), (2, 4))
    assert len(misread) == 2 and read_back.score(right, right)[1] == []
