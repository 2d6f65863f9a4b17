"""The shipped puzzles, and the tool that mines and proves them."""

import doctest
from collections import Counter
from datetime import timedelta
from random import Random

import pytest
from msgspec.structs import replace

import puzzles
from engine import EndTurn
from engine.roster_file import SHIPPED as ROSTER_FILE
from puzzles import GOALS, GRADES, judge, load_puzzles, puzzle_of_day
from puzzles.collection import FIRST_DAY, SHIPPED, save_puzzles
from puzzles.prover import certain_wins
from puzzles.turns import plays_of
from tests.puzzles import test_prover as drawn
from tests.puzzles.test_prover import brute_force
from tools import puzzle_miner
from tools.puzzle_miner import is_sound

PUZZLES = load_puzzles()


def sample(goal, count):
    return Random(goal).sample([puzzle for puzzle in PUZZLES if puzzle.goal == goal], count)


def test_the_examples_in_the_package_and_the_manual():
    manual = str(ROSTER_FILE.parent / "docs/developers/puzzles.md")
    for results in doctest.testmod(puzzles), doctest.testfile(manual, module_relative=False):
        assert results.attempted and not results.failed


def test_a_years_worth_all_different_with_south_to_play():
    assert len({puzzle.game.key for puzzle in PUZZLES}) == len(PUZZLES) >= 365
    assert [puzzle.number for puzzle in PUZZLES] == list(range(1, len(PUZZLES) + 1))
    assert {puzzle.game.turn for puzzle in PUZZLES} == {"south"}
    assert {puzzle.goal for puzzle in PUZZLES} == set(GOALS)
    assert Counter(puzzle.grade for puzzle in PUZZLES).keys() == set(GRADES)


def test_a_day_has_one_puzzle_and_the_next_day_the_next():
    days = [FIRST_DAY + timedelta(n) for n in range(-1, len(PUZZLES) + 1)]
    numbers = [puzzle_of_day(PUZZLES, day).number for day in days]
    assert numbers == [len(PUZZLES), *range(1, len(PUZZLES) + 1), 1]


@pytest.mark.parametrize("goal", GOALS)
def test_a_sample_is_proved_again_and_played_to_its_end(goal):
    for puzzle in sample(goal, 6):
        assert is_sound(puzzle)
        verdict = judge(puzzle, puzzle.solution)
        if goal == "win-in-2":
            verdict = judge(verdict.follow_up, verdict.follow_up.solution)
        assert verdict.solved and verdict.tried.won == (goal != "survive")


def test_a_sample_holds_against_plain_brute_force():
    for puzzle in sample("survive", 2):
        for play in plays_of(puzzle.game, puzzle.solution):
            assert not any(end.is_out("south") for end in brute_force(play.after)[0].values())
    for puzzle in sample("win-in-2", 2):
        assert not brute_force(puzzle.game)[1]
        for play in plays_of(puzzle.game, puzzle.solution):
            ends = brute_force(play.after)[0].values() if not play.won else ()
            assert all(end.is_out("north") or any(certain_wins(end)) for end in ends)


def test_the_greedy_player_fails_in_most():
    assert sum(map(puzzle_miner.beats_greedy, PUZZLES[::7])) > 0.6 * len(PUZZLES[::7])


def test_puzzles_keep_the_figures_that_they_were_saved_with(tmp_path):
    text = SHIPPED.read_text(encoding="utf-8").replace('"hp":50,"armour":25', '"hp":55,"armour":25')
    (tmp_path / "edited.jsonl").write_text(text, encoding="utf-8")
    edited = load_puzzles(tmp_path / "edited.jsonl")
    assert edited[0].game.roster.heroes["knight"].hp == 55
    save_puzzles(edited, tmp_path / "again.jsonl")
    assert (tmp_path / "again.jsonl").read_text(encoding="utf-8") == text


class TestMiner:
    def test_it_writes_a_file_of_proved_puzzles(self, tmp_path, monkeypatch):
        monkeypatch.setattr(puzzle_miner, "PLAYERS", ("greedy",))
        monkeypatch.setattr(puzzle_miner, "LAST_TURNS", 1)
        assert puzzle_miner.main(["mine", str(tmp_path / "new.jsonl"), "--games", "8"]) == 0
        assert load_puzzles(tmp_path / "new.jsonl")

    def test_one_seed_gives_one_game(self):
        roster = PUZZLES[0].game.roster
        chances = Random(1), Random(1)
        one, two = (puzzle_miner.last_positions(roster, chance) for chance in chances)
        assert one == two and chances[0].getstate() == chances[1].getstate()

    def test_turning_a_position_round_keeps_its_answer(self):
        game = drawn.TestWinInTwo.GAME
        as_north = replace(puzzle_miner.for_south(replace(game, turn="north")), turn="north")
        assert as_north.units != game.units
        assert puzzle_miner.for_south(as_north) == game

    def test_the_proof_names_a_puzzle_that_does_not_hold(self, tmp_path, capsys):
        good = drawn.TestWinInOne.PUZZLE
        save_puzzles([good, replace(good, solution=(EndTurn(),))], tmp_path / "bad.jsonl")
        assert puzzle_miner.main(["prove", str(tmp_path / "bad.jsonl")]) == 1
        assert capsys.readouterr().out.endswith("Not sound: 2\n")

    @pytest.mark.parametrize("file", [ROSTER_FILE, ROSTER_FILE.with_name("missing.jsonl")])
    def test_a_file_of_anything_else_is_named(self, file):
        with pytest.raises(SystemExit, match=f"{file.name} is not a file of puzzles"):
            puzzle_miner.main(["prove", str(file)])
