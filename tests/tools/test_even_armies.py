from random import Random

from engine import load_roster
from engine.army import check_army
from tools import even_armies
from tools.army_search import as_json
from tools.duel import GameResult


def games(first_mover_wins, count=100, turns=30, focused=True):
    return [GameResult(n < first_mover_wins, True, turns, ([], []), focused) for n in range(count)]


def test_an_army_stays_only_while_it_may_be_even_short_and_focusing():
    assert even_armies.may_suit(games(54)) and even_armies.may_suit(games(6, count=8))
    unfit = games(62), games(38), games(50, turns=40), games(50, focused=False)
    assert not any(map(even_armies.may_suit, unfit))


def test_the_armies_tried_are_legal_and_are_read_back_from_the_output(tmp_path):
    roster = load_roster()
    armies = even_armies.random_armies(roster, 5, Random(1))
    assert len(armies) == 5
    for army in armies:
        check_army(roster, army, even_armies.GLADE)
        assert {kind for kind, _ in army} <= set(roster.rulebook)
    (tmp_path / "found").write_text("".join(f"{as_json(a)} first mover 50%\n" for a in armies))
    assert even_armies.read_armies(tmp_path / "found") == armies
