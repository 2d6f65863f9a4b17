"""The duel measures fairly, and says plainly what is wrong with its input."""

import json

import pytest
from msgspec.structs import replace

from ai.network import shipped_network
from engine import MAPS, TILES, Declare, EndTurn, apply, no_blocks
from engine.board import distance
from tests.ai.plans import carry_out
from tools import duel
from tools.baselines import greedy_turn
from tools.fit import save
from tools.harness.diagrams import ROSTER, ROSTER_PATH, diagram


def results(player, opponent, games):
    entrants = duel.Entrant(player, "skirmish"), duel.Entrant(opponent, "skirmish")
    return [duel.play_game(ROSTER, entrants, 0, index) for index in range(games)]


@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "easy")])
def test_the_better_player_wins_most_games(better, worse):
    assert sum(result.score for result in results(better, worse, 12)) >= 9


def test_a_seed_repeats_its_games_and_the_first_move_alternates():
    once, again = ([result[:3] for result in results("easy", "random", 4)] for _ in range(2))
    assert once == again
    assert [moved_first for _, moved_first, _ in once] == [True, False, True, False]


def test_an_endless_game_is_stopped_as_a_draw(monkeypatch):
    monkeypatch.setattr(duel, "TURN_LIMIT", 3)
    assert [(result.score, result.turns) for result in results("easy", "easy", 1)] == [(0.5, 3)]


def test_the_report_counts_a_draw_as_half():
    games = [(1, True), (1, False), (0.5, True), (0, False)]
    text = duel.report(
        (duel.Entrant("hard", "classic"), duel.Entrant("easy", "coven")),
        [duel.GameResult(score, first, 10, ([0.2], [0.01])) for score, first in games],
    )
    assert "hard with classic against easy with coven: 2 won, 1 drawn, 1 lost" in text
    assert "score        62.5%" in text
    assert "drawn        25.0%" in text


def test_the_interval_is_wilsons():
    assert duel.interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert duel.interval(1, 40) == pytest.approx((0.9124, 1), abs=1e-4)


def test_greedy_takes_the_most_expected_damage_or_else_closes_in():
    game = diagram("  e f\n 5 golem knight\n 4 . Knight")
    after, _ = carry_out(game, greedy_turn(game, 0))
    assert after.units[TILES["e5"]].hp == 38
    game = diagram("  f\n 11 knight\n 1 Knight")
    step, *_ = greedy_turn(game, 0)
    assert distance(step.to, TILES["f11"]) == 7
    assert greedy_turn(diagram("  f\n 9 knight\n 1 Knight", rest={"f1": 1}), 0) == [EndTurn()]


def edited_roster(tmp_path, army, knight_hp=50):
    data = json.loads(ROSTER_PATH.read_text(encoding="utf-8"))
    data["armies"]["mine"] = army
    data["heroes"]["knight"]["hp"] = knight_hp
    path = tmp_path / "roster.json"
    path.write_text(json.dumps(data), encoding="utf-8")
    return ["--roster", str(path)]


def test_an_owner_can_try_an_edit(tmp_path, capsys):
    roster = edited_roster(tmp_path, {"mage": ["f5"]})
    duel.main(["--army", "mine", "--against", "skirmish", "--games", "2", *roster])
    assert "mine against normal with skirmish: 0 won, 0 drawn, 2 lost" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("army", "knight_hp", "arguments", "words"),
    [
        ({"mage": ["f5"]}, 50, ["--against", "horde"], ["no army 'horde'", "classic, coven"]),
        ({"mage": ["f5", "f5"]}, 50, [], ["bad army", "'mine'", "shared tile (at f5)"]),
        ({"mage": ["a5"]}, 50, ["--army", "quick", "--against", "mine"], ["mine", "glade", "a5"]),
        ({"mage": ["f5"]}, 50, ["master", "--weights", "absent.json"], ["not a file of weights"]),
        ({"mage": ["f5"]}, 0, [], ["bad field", "'knight'", "'hp'"]),
        ({"mage": ["f5"]}, 50, ["--roster", "absent.json"], ["absent.json", "unreadable file"]),
    ],
)
def test_bad_input_is_one_line(tmp_path, army, knight_hp, arguments, words):
    with pytest.raises(SystemExit) as stop:
        duel.main([*edited_roster(tmp_path, army, knight_hp), *arguments])
    assert "\n" not in stop.value.code
    assert [word for word in words if word not in stop.value.code] == []


def test_two_games_in_a_row_share_an_opening_and_the_next_has_another(monkeypatch):
    seen = []

    def note_and_resign(game, *_):
        seen.append(game.key)
        return apply(game, Declare("south", "surrender"), no_blocks)[0]

    monkeypatch.setattr(duel, "play_turn", note_and_resign)
    entrants = duel.Entrant("easy", "classic"), duel.Entrant("hard", "classic")
    scores = [duel.play_game(ROSTER, entrants, 0, index, opening=4).score for index in range(6)]
    assert seen[::2] == seen[1::2] and len(set(seen)) == 3
    assert scores == [1, 0, 0, 1, 1, 0]


@pytest.mark.parametrize(
    ("arguments", "map", "armies"),
    [
        (["--army", "quick"], "glade", 1),
        (["--army", "quick", "--map", "board"], "board", 1),
        (["--army", "skirmish", "--map", "glade"], "glade", 1),
        (["--army", "random", "--map", "glade"], "glade", 2),
    ],
)
def test_it_plays_on_the_armys_map_or_the_one_named(monkeypatch, arguments, map, armies):
    seen = []

    def note_and_resign(game, *_):
        seen.append(game)
        return apply(game, Declare("south", "surrender"), no_blocks)[0]

    monkeypatch.setattr(duel, "play_turn", note_and_resign)
    duel.main([*arguments, "--games", "4", "--opening", "0"])
    assert {game.map for game in seen} == {MAPS[map]}
    assert len({frozenset((u.hero.id, u.at) for u in g.units.values()) for g in seen}) == armies


def test_the_report_gives_the_median_and_the_ninth_decile():
    entrants = duel.Entrant("easy", "quick"), duel.Entrant("easy", "quick")
    games = [duel.GameResult(1, True, n, ([], []), n < 3) for n in (*range(1, 11), 400)]
    text = duel.report(entrants, games)
    assert "median 6, nine in ten at most 10, 1 stopped" in text and "focus 18.2%" in text


def test_the_player_thinks_with_the_weights_that_it_is_given(tmp_path):
    weights = shipped_network().weights
    save(replace(weights, output=tuple(-w for w in weights.output)), tmp_path / "backwards.json")
    shipped = duel.Entrant("master", "quick", 0)
    entrants = shipped._replace(weights=tmp_path / "backwards.json"), shipped
    assert [duel.play_game(ROSTER, entrants, 0, index).score for index in range(2)] == [0, 0]


def test_another_checkout_plays_the_game_that_its_code_plays_here():
    here = duel.Entrant("normal", "skirmish")
    there = here._replace(checkout=ROSTER_PATH.parent)
    local, remote = (duel.play_game(ROSTER, (here, other), 0, 0) for other in (here, there))
    assert local[:3] == remote[:3]
    assert local.seconds[1] and not remote.seconds[1]
