"""What the blue buttons offer, and what they never do."""

import random

import pytest
from msgspec.structs import replace

from engine import TILES, EndTurn, apply, no_blocks
from engine.effects import EFFECTS
from engine.forecast import forecast, strikes
from engine.goals import MissionGoal
from render.marks import marks_of
from render.scene import Scene
from tools.harness.diagrams import ROSTER_PATH, action, diagram
from ui.i18n import Languages
from ui.routes.turns import activation_from, match_ref
from ui.views.narration import tell
from ui.views.panel import Panel, Stage
from ui.views.panel_menu import choices
from ui.views.panel_preview import preview

WORDS = Languages(ROSTER_PATH.with_name("locales"))["en"]


def panel(game, at):
    return choices(Panel(WORDS, Stage(Scene(game), match_ref(1)), at))


def blue(game, name):
    return [button.label for button in panel(game, TILES[name]).rows[0]]


def enemy_can_win(game):
    """By playing out every attack, and not by asking Threats."""
    if not game.outcome and game.turn == "south":
        game, _ = apply(game, EndTurn(), no_blocks)
    ends = [way.after for unit in game.usable() for way in strikes(game, unit.at)]
    return any(end.outcome and end.outcome.winner == "north" for end in [game, *ends])


def test_a_tile_where_the_last_free_unit_can_be_paralysed_is_deadly():
    message = panel(diagram("f\n11 countess\n4 Knight"), TILES["f4"])
    [picture] = message.files
    assert (picture.content.risks[TILES["f5"]], picture.content.risks[TILES["f6"]]) == (
        "safe",
        "deadly",
    )
    [option] = [option for option in message.rows[2].options if option.label.startswith("f6")]
    assert (option.emoji, option.detail) == (
        "💀",
        "risk: paralysis, defeat",
    )
    assert "or lose on: f6 f7." in picture.alt


@pytest.mark.parametrize("seed", range(3))
def test_no_blue_button_lets_the_enemy_win_at_once(seed):
    chance, offered, deadly = random.Random(seed), 0, 0
    middle = [name for name in TILES if name[0] in "cdefghi"]
    for _ in range(12):
        kinds = [chance.choice(["Knight", "Mage", "Archer"]), "countess", "knight", "tombstone"]
        extra = dict(zip(chance.sample(middle, 4), kinds, strict=True))
        game = diagram("a\n5 Trophy", extra=extra)
        [unit] = game.usable()
        message = panel(game, unit.at)
        deadly += "deadly" in message.files[0].content.risks.values()
        for button in message.rows[0]:
            way = forecast(game, activation_from(unit.at, button.route.code))
            assert not any(enemy_can_win(each.game) for each in way.results()), (str(game), button)
            offered += 1
    assert offered > 10 and deadly > 3


def test_the_last_living_enemy_comes_before_a_cannon():
    game = diagram("c f i\n5 cannon Mage hurler", rest={"c5": 3})
    assert "Hurler" in blue(game, "f5")[0]


def test_tombstones_are_not_counted_as_enemies():
    field = "e f g\n7 . tombstone .\n6 tombstone golem hurler\n5 . tombstone .\n3 . Mage ."
    assert blue(diagram(field, rest={"f6": 3, "g6": 3}), "f3")[0] == "2 enemies −30"


def test_a_unit_advances_on_living_enemies_and_not_on_their_tombstones():
    game = diagram("a e k\n6 trophy Knight hurler", rest={"k6": 3})
    assert "to h6 →3" in blue(game, "e6")


def test_a_new_effect_is_ranked_told_and_drawn_from_its_entry(monkeypatch):
    monkeypatch.setitem(EFFECTS, "drain", replace(EFFECTS["magic"], leech=50))
    game, at = diagram("f\n6 hurler\n4 Mage", hp={"f4": 10}, rest={"f6": 3}), TILES["f4"]
    mage = game.units[at]
    hero = replace(mage.hero, attack=replace(mage.hero.attack, effect="drain"))
    game = replace(game, units={**game.units, at: replace(mage, hero=hero)})
    assert blue(game, "f4")[0] == "Hurler f6 −15, Mage f4 +7"
    way = strikes(game, at)[0]
    assert "hits Hurler f6 for 15, heals Mage f4 for 7" in tell(WORDS, game, way.events)
    assert marks_of(game, way.events).tints[TILES["f6"]] == "blow"


def test_a_move_that_wins_a_mission_is_the_one_blue_button():
    goal = MissionGoal("south", 5, "reach", exits=(TILES["d4"],))
    game = replace(diagram("f\n5 knight\n4 Knight"), goal=goal)
    [button] = panel(game, TILES["f4"]).rows[0]
    assert (button.emoji, button.label) == ("🏆", "to d4 ←2")
    stage, move = Stage(Scene(game), match_ref(1)), action("f4-d4")
    assert "🏆 wins" in preview(Panel(WORDS, stage, TILES["f4"]), (move,)).text
