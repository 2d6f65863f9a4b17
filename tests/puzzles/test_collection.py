"""The shipped puzzles, and the tool that mines and proves them."""

import doctest
from collections import Counter
from datetime import timedelta
from random import Random

import pytest
from msgspec.structs import replace

import puzzles
from engine import MAPS, EndTurn
from engine.roster_file import SHIPPED as ROSTER_FILE
from puzzles import GOALS, GRADES, judge, load_puzzles, puzzle_of_day
from puzzles.collection import FIRST_DAY, SHIPPED, save_puzzles
from puzzles.prover import certain_wins, parries, threats
from puzzles.turns import plays_of
from tests.puzzles import test_prover as drawn
from tests.puzzles.test_prover import brute_force
from tools import puzzle_miner, puzzle_search
from tools.harness.diagrams import ROSTER, diagram
from tools.puzzle_search import is_sound, lacks_defence, meets_defence

PUZZLES = load_puzzles()


def sample(goal, count):
    return Random(goal).sample([puzzle for puzzle in PUZZLES if puzzle.goal == goal], count)


def test_the_examples_in_the_package_and_the_manual():
    manual = str(ROSTER_FILE.parent / "docs/developers/puzzles.md")
    for results in doctest.testmod(puzzles), doctest.testfile(manual, module_relative=False):
        assert results.attempted and not results.failed


def test_a_years_worth_all_different_with_south_to_play():
    assert len({puzzle.game.key for puzzle in PUZZLES}) == len(PUZZLES) >= 365
    assert {puzzle.game.turn for puzzle in PUZZLES} == {"south"}
    assert {puzzle.goal for puzzle in PUZZLES} == set(GOALS)
    assert Counter(puzzle.grade for puzzle in PUZZLES).keys() == set(GRADES)


def test_no_number_is_one_that_an_attempt_stored_by_0_2_may_name():
    assert [puzzle.number for puzzle in PUZZLES] == list(range(421, 421 + len(PUZZLES)))


def test_only_the_rulebooks_heroes_appear_and_many_play_on_the_glade():
    kinds = {unit.hero.id for puzzle in PUZZLES for unit in puzzle.game.units.values()}
    assert kinds == set(ROSTER.rulebook) - {"trophy"}
    maps = Counter(puzzle.game.map.name for puzzle in PUZZLES)
    assert maps["glade"] > len(PUZZLES) / 2 and maps["board"] > len(PUZZLES) / 10


def test_in_no_win_in_two_does_north_only_wait():
    for puzzle in PUZZLES:
        if puzzle.goal == "win-in-2":
            assert all(play.after.usable() for play in plays_of(puzzle.game, puzzle.solution))


def test_a_day_has_one_puzzle_and_the_next_day_the_next():
    days = [FIRST_DAY + timedelta(n) for n in range(-1, len(PUZZLES) + 1)]
    assert [puzzle_of_day(PUZZLES, day) for day in days] == [PUZZLES[-1], *PUZZLES, PUZZLES[0]]


@pytest.mark.parametrize("goal", GOALS)
def test_a_sample_is_proved_again_and_played_to_its_end(goal):
    for puzzle in sample(goal, 6):
        assert is_sound(puzzle)
        verdict = judge(puzzle, puzzle.solution)
        if goal == "win-in-2":
            assert meets_defence(puzzle.game, puzzle.solution)
            assert parries(verdict.reply, threats(verdict.tried.after))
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
    assert sum(map(puzzle_search.beats_greedy, PUZZLES[::7])) > 0.6 * len(PUZZLES[::7])


def test_puzzles_keep_the_figures_that_they_were_saved_with(tmp_path):
    text = SHIPPED.read_text(encoding="utf-8").replace('"hp":50,"armour":25', '"hp":55,"armour":25')
    (tmp_path / "edited.jsonl").write_text(text, encoding="utf-8")
    edited = load_puzzles(tmp_path / "edited.jsonl")
    assert edited[0].game.roster.heroes["knight"].hp == 55
    save_puzzles(edited, tmp_path / "again.jsonl")
    assert (tmp_path / "again.jsonl").read_text(encoding="utf-8") == text


def test_a_file_without_numbers_counts_from_one(tmp_path):
    heroes, line, *_ = SHIPPED.read_text(encoding="utf-8").splitlines()
    line = line.replace('"number":421,', "")
    (tmp_path / "old.jsonl").write_text(f"{heroes}\n{line}\n{line}\n", encoding="utf-8")
    assert [puzzle.number for puzzle in load_puzzles(tmp_path / "old.jsonl")] == [1, 2]


class TestDefence:
    def test_an_enemy_who_must_wait_has_none(self):
        puzzle = drawn.TestWinInTwo.PUZZLE
        assert is_sound(puzzle) and lacks_defence(puzzle)

    @pytest.mark.parametrize(("rest", "defends"), [(0, True), (3, False)])
    def test_a_reply_counts_only_if_it_stops_the_threat(self, rest, defends):
        # The Mage threatens to kill the Knight, and the Cannon is too far away to matter.
        drawing = "a f \n 9 cannon . \n 8 . knight \n 5 . Mage"
        game = diagram(drawing, hp={"f8": 5}, rest={"f8": rest})
        assert meets_defence(game, ()) == defends


class TestMiner:
    def test_it_writes_proved_puzzles_with_new_numbers_and_resumes(self, tmp_path, monkeypatch):
        monkeypatch.setattr(puzzle_search, "PLAYERS", ("greedy",))
        monkeypatch.setattr(puzzle_search, "LAST_TURNS", 1)
        arguments = ["mine", str(tmp_path / "new.jsonl"), "--games", "8"]
        assert puzzle_miner.main(arguments) == 0
        mined = load_puzzles(tmp_path / "new.jsonl")
        assert mined[0].number == PUZZLES[-1].number + 1
        monkeypatch.setattr(puzzle_miner, "mine_game", None)
        assert puzzle_miner.main(arguments) == 0
        assert load_puzzles(tmp_path / "new.jsonl") == mined

    def test_one_seed_gives_one_game(self):
        chances = Random(1), Random(1)
        one, two = (puzzle_search.last_positions(ROSTER, MAPS["glade"], c) for c in chances)
        assert one == two and chances[0].getstate() == chances[1].getstate()

    @pytest.mark.parametrize("map", MAPS.values(), ids=MAPS)
    def test_turning_a_position_round_keeps_its_answer_and_its_map(self, map):
        game = replace(drawn.TestWinInTwo.GAME, map=map)
        as_north = replace(puzzle_search.for_south(replace(game, turn="north")), turn="north")
        assert as_north.units != game.units
        assert puzzle_search.for_south(as_north) == puzzle_search.for_south(game) == game

    def test_the_proof_names_a_puzzle_that_does_not_hold(self, tmp_path, capsys):
        good = drawn.TestWinInOne.PUZZLE
        save_puzzles([good, replace(good, number=2, solution=(EndTurn(),))], tmp_path / "bad.jsonl")
        assert puzzle_miner.main(["prove", str(tmp_path / "bad.jsonl")]) == 1
        assert capsys.readouterr().out.endswith("Not sound: 2\n")

    @pytest.mark.parametrize("file", [ROSTER_FILE, ROSTER_FILE.with_name("missing.jsonl")])
    def test_a_file_of_anything_else_is_named(self, file):
        with pytest.raises(SystemExit, match=f"{file.name} is not a file of puzzles"):
            puzzle_miner.main(["prove", str(file)])
