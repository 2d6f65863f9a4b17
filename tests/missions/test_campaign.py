"""The shipped missions: what the campaign promises of them, and their stored solutions."""

import doctest
import re
from itertools import pairwise

import pytest
from msgspec.structs import astuple

import missions
from engine import MAPS, Attack, apply, no_blocks
from engine.board import distance
from engine.effects import EFFECTS
from missions import load_missions
from missions.ideas import IDEAS, ideas_in
from missions.mission import HERO_NAME
from missions.mission_file import SHIPPED
from missions.play import has_won, replay
from tools.harness.diagrams import ROSTER, ROSTER_PATH
from tools.mission_trials import Trials
from tools.missions import faults
from ui.novice import blue_buttons

ALL = load_missions()
LESSONS = [mission for mission in ALL if mission.chapter == 0]
CAMPAIGN = [mission for mission in ALL if mission.chapter]
each_mission = pytest.mark.parametrize("mission", ALL, ids=lambda mission: mission.id)


def solutions(mission):
    return [list(replay(mission.start(c), mission.solutions[c])) for c in mission.choices()]


def on_the_board(mission):
    return {unit.hero.id for unit in mission.default_setup.units}


def test_the_example_in_the_package():
    assert doctest.testmod(missions) == (0, 3)


def test_three_chapters_of_eight_each_end_with_a_boss_of_the_rulebook():
    assert [(m.chapter, m.number) for m in CAMPAIGN] == [
        (chapter, number) for chapter in (1, 2, 3) for number in range(1, 9)
    ]
    assert [m.number for m in CAMPAIGN if m.boss] == [8, 8, 8]
    assert all(m.boss in ROSTER.rulebook for m in CAMPAIGN if m.boss)


def test_the_maps_are_many_and_mostly_small():
    maps = {mission.default_setup.map for mission in CAMPAIGN}
    small = [each for each in maps if len(each) <= len(MAPS["glade"])]
    assert len(maps) >= 12 and len(small) > len(maps) / 2


def test_every_kind_of_goal_is_met():
    kinds = {part for mission in CAMPAIGN for part in mission.kind_of_goal.split("+")}
    assert kinds == {"defeat", "kill", "reach", "hold", "protect"}


def test_every_hero_of_the_rulebook_is_met():
    assert set(ROSTER.rulebook) <= set().union(*map(on_the_board, CAMPAIGN))


def test_the_solutions_use_every_effect_and_show_every_idea():
    played = [step for mission in CAMPAIGN for game in solutions(mission) for step in game]
    attackers = [p.before.units[p.step.unit] for p in played if isinstance(p.step, Attack)]
    assert {unit.hero.attack.effect for unit in attackers} == set(EFFECTS)
    assert ideas_in(played) == set(IDEAS)


def test_heroes_are_chosen_from_chapter_two_among_those_met_before():
    met = set()
    for mission in CAMPAIGN:
        assert bool(mission.places) == (mission.chapter >= 2), mission
        for place in mission.places:
            assert len(place.heroes) > 1 and set(place.heroes[1:]) <= met, mission
            assert place.heroes[0] in met, mission
        met |= on_the_board(mission)


@each_mission
def test_each_choice_is_won_by_the_idea_and_the_default_with_every_star(mission):
    assert list(faults(mission)) == []
    assert all(mission.idea in ideas_in(game) for game in solutions(mission))
    assert mission.stars_won(mission.start()) == (False,) * len(mission.stars)


@each_mission
def test_a_file_carries_the_figures_of_all_its_heroes(mission):
    text = (SHIPPED / f"{mission.id}.txt").read_text(encoding="utf-8")
    assert set(re.findall(r'(?m)^(\w+): \{"', text)) == set(mission.roster.heroes)


@each_mission
@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_story_is_short_and_shows_a_servers_names(mission, language):
    story = mission.story(language, lambda hero: "Zed")

    def sentences(text):
        return len(re.findall(r"[.!?][”»]?(?: |$)", text))

    assert sentences(story.opening) in (2, 3) and sentences(story.closing) == 1
    assert not re.search(r"\b[a-k]\d+\b", story.hint), "a hint names no tile"
    written = " ".join(astuple(mission.stories[language]))
    assert " ".join(astuple(story)).count("Zed") == len(HERO_NAME.findall(written))
    assert not [hero for hero in ROSTER.heroes.values() if hero.name in written]
    assert bool(re.search("[а-я]", story.title)) == (language == "ru")


def test_no_two_missions_in_a_row_share_an_idea():
    assert all(first.idea != second.idea for first, second in pairwise(CAMPAIGN))


def test_the_last_lesson_cannot_be_won_by_blue_buttons():
    start = LESSONS[-1].start()
    [unit] = start.usable()
    offered = blue_buttons(start, unit)
    [exit_] = start.goal.exits
    assert offered
    for activation in offered:
        game = start
        for step in activation:
            game, _ = apply(game, step, no_blocks)
        assert not has_won(game)
        assert game.attacked or distance(game.actor, exit_) > unit.hero.move


@pytest.mark.parametrize("mission", [*CAMPAIGN[:3], *CAMPAIGN[-8:]], ids=lambda mission: mission.id)
def test_the_first_blue_button_wins_the_first_missions_and_not_the_last_chapter(mission):
    trials = Trials(mission)
    assert has_won(trials.game(trials.novice, (), seed=0)[-1].after) == (mission.chapter == 1)


def test_the_manuals_table_has_every_mission_and_keeps_the_promised_shares():
    page = (ROSTER_PATH.parent / "docs/developers/missions.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| (\d-\d\d) .* \| (\d+) \| `(\w+)` \| (\d+)% \| (\d+)% \|", page)
    assert [row[:3] for row in rows] == [
        (m.id, str(m.default_setup.goal.turns), m.idea) for m in CAMPAIGN
    ]
    best, blue = ([int(row[column]) for row in rows] for column in (3, 4))
    assert min(best) >= 80 and min(blue[:3]) > 50 and max(blue[-8:]) <= 25
