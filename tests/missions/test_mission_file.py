"""The format of a mission's file, by the manual's own example."""

import re

import pytest

from engine import TILES
from missions import MissionError, Star, read_mission
from missions.mission_file import parse_mission
from missions.play import replay
from tools import missions as tool
from tools.harness.diagrams import ROSTER, ROSTER_PATH, play

PAGE = (ROSTER_PATH.parent / "docs/developers/missions.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"(?s)```ini\n(.*?)```", PAGE)[1]


def parsed(text=EXAMPLE):
    return parse_mission("3-09.txt", text, ROSTER)


def test_the_manuals_recipe(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(tool, "CACHE", tmp_path / "cache")
    path = tmp_path / "3-09.txt"
    path.write_text(EXAMPLE, encoding="utf-8")
    assert tool.main(["check", str(path)]) == 1
    assert "no winning solution 'knight' is stored" in capsys.readouterr().out
    assert tool.main(["solve", str(path)]) == 0
    mission = read_mission(path)
    assert all(
        mission.stars_won(list(replay(mission.start(), mission.solutions["knight",]))[-1].after)
    )
    assert tool.main(["measure", str(path), "--games", "2"]) == 0
    assert (
        "| 3-09 The Ferryman | kill+protect | 4 | `break_focus` | 100% |" in capsys.readouterr().out
    )
    assert tool.main(["draw", str(tmp_path), str(path)]) == 0
    assert (tmp_path / "3-09.png").read_bytes().startswith(b"\x89PNG")


def test_what_the_example_says():
    mission = parsed()
    game = mission.start(["golem"])
    assert (mission.chapter, mission.number, mission.level, game.turn) == (3, 9, "normal", "south")
    assert game.units[TILES["g5"]].hero.id == "golem" and game.units[TILES["g5"]].hp == 60
    priest = game.units[TILES["e8"]]
    assert (priest.side, priest.hp, priest.rest, priest.facing) == ("north", 15, 3, "W")
    assert game.statuses(TILES["e8"]) == ("barrier",) and TILES["d8"] not in game.map
    assert (game.goal.targets, game.goal.wards) == ((TILES["e8"],), (TILES["e5"],))
    assert mission.stars == (Star("win"), Star("turns", 2), Star("no_losses"))
    assert "Zed" in mission.story("ru", lambda hero: "Zed").opening
    assert mission.story("de", str) == mission.story("en", str)
    with pytest.raises(ValueError, match="does not offer falkor"):
        mission.setup(["falkor"])


def test_a_file_saved_by_notepad_is_read(tmp_path):
    path = tmp_path / "3-09.txt"
    path.write_bytes(EXAMPLE.replace("\n", "\r\n").encode("utf-16"))
    assert read_mission(path) == parsed()


def test_the_files_figures_come_before_the_rosters():
    mission = parsed(EXAMPLE + '[heroes]\nmage: {"name": "Mage", "icon": "fire", "hp": 7}\n')
    assert mission.start().units[TILES["e5"]].hp == 7


@pytest.mark.parametrize(
    ("star", "won"),
    [
        ("turns 2", True),
        ("turns 1", False),
        ("no_losses", True),
        ("health 80", True),
        ("health 81", False),
        ("ward_health 30", True),
        ("ward_health 31", False),
        ("kills 1", True),
        ("kills 2", False),
        ("mercy", True),
    ],
)
def test_stars(star, won):
    mission = parsed(EXAMPLE.replace("turns 2, no_losses", f"win, {star}"))
    end = play(mission.start(), "g5-g7 g7xg8 end end e5xe8")
    assert mission.stars_won(end) == (True, True, won)


def test_a_death_costs_its_star_on_either_side():
    text = EXAMPLE.replace("turns 2, no_losses", "mercy, no_losses").replace("g8: ", "g8: hp 1, ")
    mission = parsed(text.replace("g5: or golem", "g5: hp 1"))
    end = play(mission.start(), "g5-g7 g7xg8 end end end end g7-f8 end end e5xe8")
    assert mission.stars_won(end) == (True, False, False)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("turns: 4", "turns: 16", "'turns' must be a number from 1 to 15, not '16'"),
        ("turns: 4", "tunrs: 4", "did you mean 'turns'?"),
        ("turns: 4", "turns 4", "expected 'key: value'"),
        ("idea: break_focus", "turns: 3", "'turns' was already given"),
        ("idea: break_focus", "level: brutal", "'brutal' is not a level"),
        ("idea: break_focus", "boss: f7", "no unit is drawn on f7"),
        ("kill e8", "kill e5", "wrong side"),
        ("kill e8", "kill d8", "the map has no tile 'd8'"),
        ("kill e8", "kill", "'kill' needs a tile"),
        ("kill e8", "kill e8, hold", "a goal needs one of"),
        ("kill e8", "kill e8, runner g5", "'runner' names"),
        ("turns 2, no_losses", "turns 2", "three conditions"),
        ("turns 2, no_losses", "turns 5, no_losses", "from 1 to 4"),
        ("win, turns 2", "mercy, turns 2", "the first star is always 'win'"),
        ("Knight ", "Knigth ", "did you mean 'knight'?"),
        ("Knight ", "Knight . ", "rank 5 has 6 cells for 5 files"),
        ("crystal ", "crystal> ", "has no facing"),
        ("hp 15", "hp 25", "the HP of priest must be a number from 1 to 24"),
        ("hp 15", "focus g8", "priest has no attack that focuses"),
        ("hp 15", "or mage", "the enemy's"),
        ("or golem", "or golem, hp 5", "full HP"),
        ("[units]", "[unit]", "did you mean 'units'?"),
        ("title: The Ferryman", "title: The {ferryman}", "'ferryman' is not a hero"),
        ("title: The Ferryman", "title: " + "x" * 41, "the most is 40"),
        ("title: The Ferryman", "title:", "[en] needs 'title'"),
    ],
)
def test_a_mistake_is_named_by_its_line(old, new, problem):
    line = EXAMPLE[: EXAMPLE.index(old)].count("\n") + 1
    with pytest.raises(MissionError) as caught:
        parsed(EXAMPLE.replace(old, new, 1))
    assert str(caught.value).startswith(f"3-09.txt:{line}: ") and problem in str(caught.value)


@pytest.mark.parametrize("figures", ['{"name": "M", "icon": "fire", "hp": 0}', "{", '{"hpp": 1}'])
def test_so_is_one_in_a_heros_figures(figures):
    with pytest.raises(MissionError) as caught:
        parsed(f"{EXAMPLE}[heroes]\nmage: {figures}")
    assert caught.value.line == EXAMPLE.count("\n") + 2


def test_no_lost_line_gives_any_other_error():
    lines, refused = EXAMPLE.split("\n"), 0
    for number in range(len(lines)):
        try:
            parsed("\n".join(lines[:number] + lines[number + 1 :]))
        except MissionError:
            refused += 1
    assert refused > 15
