"""A plan's reason is what its actions do."""

import pytest

from ai.reasons import reason_for
from engine import TILES, Attack, EndTurn, Face, Move
from tools.harness.diagrams import diagram

F4, F5, F6 = TILES["f4"], TILES["f5"], TILES["f6"]


@pytest.mark.parametrize(
    ("ours", "theirs", "actions", "reason"),
    [
        ("Knight", "knight", [Attack(F5, F6)], "damages"),
        ("Knight", "knight^", [Attack(F5, F6)], "from_behind"),
        ("Falkor", "priest", [Attack(F5, F6)], "kills"),
        ("Knight", "tombstone", [Attack(F5, F6)], "damages"),
        ("Countess", "knight", [Attack(F5)], "paralyses"),
        ("Spider", "knight", [Attack(F5)], "poisons"),
        ("Oltrodor", "knight", [Attack(F5, F4)], "protects"),
        ("Crystal", "knight", [Attack(F5, TILES["c3"])], "protects"),
        ("Necromancer", "knight", [Attack(F5, F4)], "summons"),
        ("Priest", "knight", [Attack(F5)], "heals"),
        ("Knight", "knight", [Move(F5, F4)], "retreats"),
        ("Knight", "trophy", [Move(F5, TILES["e6"])], "advances"),
        ("Knight", "knight", [Face(F5, "E")], "guards"),
        ("Knight", "knight", [Face(F5, "N")], "waits"),
        ("Knight", "knight", [EndTurn()], "waits"),
    ],
)
def test_reason(ours, theirs, actions, reason):
    extra = {"c3": "Mage", "c11": "priest"}
    game = diagram(f"  f\n 6 {theirs}\n 5 {ours}", extra=extra, hp={"c3": 10})
    assert reason_for(game, actions) == reason
