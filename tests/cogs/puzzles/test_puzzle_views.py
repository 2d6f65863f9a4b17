"""Shipped puzzles on the panel, with no bot: their solutions can be tapped, and their words fit."""

import os
import random
import re
from datetime import date

import pytest
from msgspec.structs import replace

import bot
from arena.puzzles.model import Attempt, Progress, Streak
from cogs.puzzles.views.puzzle import PuzzleView
from puzzles import judge, load_puzzles
from tests.practice import controls_for
from tests.ui.test_unaided_panel import check_for_hints
from ui.i18n import Languages
from ui.message import Menu
from ui.routes.turns import OpenPanel, activation_from, with_finish
from ui.text import CONTENT_LIMIT, length
from ui.views import panel_menu
from ui.views.panel import Panel
from ui.views.panel_preview import preview

LANGUAGES = Languages(bot.HOME / "locales")
DAY = date(2027, 3, 1)
PUZZLES = load_puzzles()
SAMPLE = PUZZLES if os.environ.get("ALL_PUZZLES") else random.Random(0).sample(PUZZLES, 12)


def controls(message):
    return [b for row in message.rows for b in (row.options if isinstance(row, Menu) else row)]


def tapped(words, view, task, check=lambda message: None):
    """The turn that the panel sends when a player taps the solution in."""
    stage = view.stage()

    def follow(route):
        panel = Panel(words, stage, route.at, route.page)
        if isinstance(route, OpenPanel):
            return panel_menu.choices(panel)
        return preview(panel, activation_from(route.at, route.code))

    def find(message, wanted):
        pending, seen = [message], set()
        while pending:
            shown = controls(pending.pop())
            if found := [button.route for button in shown if wanted(button.route.id)]:
                return found[0]
            pages = {b.route for b in shown if b.label == words("menu-more")} - seen
            seen |= pages
            pending += map(follow, pages)
        raise AssertionError(f"the panel does not offer {task.solution}")

    message, (*steps, ends) = view.question(), controls_for(task.game, task.solution)
    for wanted in steps:
        message = follow(find(message, wanted))
        check(message)
    route = find(message, ends)
    return with_finish(route.at, activation_from(route.at, route.code), route.finish)


@pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda puzzle: str(puzzle.number))
def test_a_solution_can_be_tapped_and_every_screen_has_its_words(puzzle, caplog):
    words = LANGUAGES["ru" if puzzle.number % 2 else "en"]
    progress, task = Progress(puzzle, Attempt(day=DAY), Streak(), DAY), puzzle
    while task:
        wrong = judge(progress.task, ())
        missed = progress.with_attempt(progress.attempt.after(wrong))
        verdict = judge(progress.task, tapped(words, PuzzleView(words, progress), task))
        progress = progress.with_attempt(progress.attempt.after(verdict))
        screens = {
            "❌": PuzzleView(words, missed).answer(wrong),
            "✅": PuzzleView(words, progress).answer(verdict),
        }
        for sign, screen in screens.items():
            assert sign in screen.text and length(screen.text) <= CONTENT_LIMIT
            assert len({button.route.id for button in controls(screen)}) == len(controls(screen))
        task = verdict.follow_up
    assert progress.attempt.score.solved and "ui.i18n" not in caplog.text


def test_no_win_in_one_points_out_its_answer():
    words = LANGUAGES["en"]
    puzzles = [puzzle for puzzle in PUZZLES if puzzle.goal == "win-in-1"]

    def check(message):
        check_for_hints(replace(message, text=message.text.removeprefix(view.stage().heading)))
        assert not re.search(r"\b(wins?|won)\b", message.files[0].alt, re.IGNORECASE)
        assert message.files[0].content.banners == view.stage().scene.banners

    for puzzle in puzzles:
        view = PuzzleView(words, Progress(puzzle, Attempt(day=DAY), Streak(), DAY))
        units = [b for b in controls(view.question()) if isinstance(b.route, OpenPanel)]
        by_name = sorted(puzzle.game.usable(), key=lambda unit: (words.hero(unit.hero), unit.at))
        assert [button.label for button in units] == [words.unit(unit) for unit in by_name]
        assert len({button.style for button in units}) == 1
        assert judge(puzzle, tapped(words, view, puzzle, check)).solved
    assert len(puzzles) > 100


def test_the_russian_banner_of_a_practice_board_agrees_with_its_verb():
    words = LANGUAGES["ru"]
    assert f"{words('practice-you')} {words('banner-to-move')}" == "Ваша армия ходит"
