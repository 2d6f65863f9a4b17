"""A puzzle's panel leads to the answer, and neither ranks nor announces it."""

import pytest

from engine import TILES, Attack, Move
from puzzles import GOALS, load_puzzles
from render.scene import Scene
from tools.harness.diagrams import ROSTER_PATH, action, diagram
from ui.i18n import Languages
from ui.message import GO, MAIN, Menu
from ui.routes.turns import Practice, Preview, activation_code
from ui.views.panel import Panel, Stage
from ui.views.panel_menu import choices
from ui.views.panel_preview import preview

WORDS = Languages(ROSTER_PATH.with_name("locales"))["en"]
HINTS = ("match", "best", "safe", "next turn", "threat", "🏆", "✅", "💀", "🛡")


def check_for_hints(message):
    menus = [row for row in message.rows if isinstance(row, Menu)]
    options = [option for menu in menus for option in menu.options]
    buttons = [button for row in message.rows if not isinstance(row, Menu) for button in row]
    [file] = message.files
    said = [message.text, file.alt, *(menu.placeholder for menu in menus)]
    said += [tap.label + tap.emoji for tap in buttons + options]
    assert not [hint for hint in HINTS if hint in " ".join(said).lower()]
    assert not any(option.detail or "dies" in option.label for option in options)
    assert not any(button.style == MAIN for button in buttons)
    assert all(button.style == GO for button in buttons if button.label[0] in "↑→↓←")
    scene = file.content
    assert not (scene.risks or scene.dangers or scene.best_facing or scene.targets)
    return options


@pytest.mark.parametrize("goal", GOALS)
def test_the_answer_can_be_played_and_is_never_pointed_out(goal):
    for puzzle in [puzzle for puzzle in load_puzzles() if puzzle.goal == goal][::8]:
        steps = tuple(step for step in puzzle.solution if isinstance(step, Move | Attack))
        stage = Stage(Scene(puzzle.game), Practice("puzzle", 1).ref)
        at = puzzle.solution[0].unit
        for count in range(len(steps) + 1):
            offered = set()
            for page in ("", *(f"{menu}{number}" for menu in "mats" for number in (1, 2, 3))):
                panel = Panel(WORDS, stage, at, page, danger=True)
                options = check_for_hints(
                    preview(panel, steps[:count]) if count else choices(panel)
                )
                offered |= {tap.route.code for tap in options if isinstance(tap.route, Preview)}
            assert count == len(steps) or activation_code(steps[: count + 1]) in offered
        check_for_hints(preview(panel, ()))


@pytest.mark.parametrize("victim", ["knight^", "knight"])
@pytest.mark.parametrize("script", ["f5xf6", "f5xf6 f5-f4", "f5xf6 f5-f6"])
def test_a_winning_attack_looks_like_one_that_does_not_win(victim, script):
    def shown(**extra):
        game = diagram(f"f\n6 {victim}\n5 Knight", hp={"f6": 5}, extra=extra)
        stage = Stage(Scene(game), Practice("puzzle", 1).ref)
        message = preview(Panel(WORDS, stage, TILES["f5"]), tuple(map(action, script.split())))
        return message.text, message.rows

    assert shown() == shown(k9="knight")
