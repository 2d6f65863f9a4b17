import ai
from engine import load_roster, setup_for
from tools.harness.diagrams import play


def test_master_varies_its_opening_but_not_once_blood_is_drawn():
    roster = load_roster()
    game = setup_for(roster, "south", "quick").start(roster)

    def plans(game):
        return {ai.think(game, "master", seed, budget=300).actions for seed in range(8)}

    assert len(plans(game)) >= 4
    assert len(plans(play(game, "e5-g6 g6xg7 end"))) == 1
