import ai
from engine import TILES, load_roster, setup_for
from engine.events import Hurt, after


def test_master_varies_its_opening_but_not_once_blood_is_drawn():
    roster = load_roster()
    game = setup_for(roster, "south", "quick").start(roster)

    def plans(game):
        return {ai.think(game, "master", seed, budget=300).actions for seed in range(8)}

    assert len(plans(game)) >= 3
    assert len(plans(after(game, [Hurt(TILES["h4"], 1)]))) == 1
