"""The army search and the calibration."""

import json
from random import Random
from xml.etree import ElementTree

import pytest

from engine import MAPS, tile_name
from engine.army import check_army
from tools import army_search, calibration
from tools.harness.diagrams import ROSTER


def test_a_changed_army_is_legal_and_keeps_to_the_given_heroes():
    kinds = {"knight", "mage", "cannon", "falkor"}
    heroes, chance = [ROSTER.heroes[kind] for kind in sorted(kinds)], Random(0)
    army, seen = ROSTER.armies["skirmish"], set()
    for _ in range(200):
        army = army_search.mutated(ROSTER, heroes, army, chance)
        check_army(ROSTER, army)
        seen.add(army)
    assert {unit.kind for army in seen for unit in army} == kinds
    assert len(seen) > 150


def test_the_search_finds_what_the_games_reward(monkeypatch, capsys):
    def forward_wins(roster, opponent, map, budget, games, entry):
        [(_, at)], _ = entry
        return [int(tile_name(at)[1:]) / 5] * games

    monkeypatch.setattr(army_search, "scores", forward_wins)
    army_search.main(["--heroes", "golem", "--armies", "4", "--steps", "0", "--rounds", "40"])
    *_, army, verdict = capsys.readouterr().out.splitlines()
    assert json.loads(army)["golem"][0][1:] == "5"
    assert "in 400 new games: 100.0%" in verdict


def test_a_full_army_is_expected_to_beat_one_mage_and_does():
    lone, full = ROSTER.armies["skirmish"][1:2], ROSTER.armies["classic"]
    assert army_search.first_impression(ROSTER, full, lone) > 0
    assert army_search.scores(ROSTER, lone, MAPS["board"], 0, 2, (full, 0)) == [1, 1]


@pytest.mark.parametrize(
    ("heroes", "words"), [("dragon", "cannot recruit 'dragon'"), ("cannon", "an animate hero")]
)
def test_heroes_that_make_no_army_are_refused(heroes, words, capsys):
    with pytest.raises(SystemExit):
        army_search.main(["--heroes", heroes])
    assert words in capsys.readouterr().err


def test_calls_are_binned_by_the_nearest_tenth_with_games_as_the_samples():
    once = [[(0.68, 1), (0.1, 0)], [(0.72, 0)]]
    low, high = calibration.bins(once)
    assert low == (1, 0.1, 0, 0)
    assert high[:3] == pytest.approx((2, 0.7, 0.5))
    # More positions from the same games tell no more.
    assert calibration.bins([game * 5 for game in once])[1].error == pytest.approx(high.error)


def test_the_plot_has_a_dot_for_each_line_of_the_table(tmp_path, capsys):
    calibration.main(
        ["easy", "--games", "1", "--analysis-budget", "0", "--plot", str(tmp_path / "p.svg")]
    )
    dots = ElementTree.parse(tmp_path / "p.svg").findall("{*}circle")
    assert len(dots) == len(capsys.readouterr().out.splitlines()) > 0
