"""Judging turns in drawn positions, and the prover's shortcuts against plain brute force."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from engine import EndTurn, Map, all_legal_actions, apply, events, refusals
from engine.board import ENEMY
from puzzles import Puzzle, judge
from puzzles.collection import load_puzzles, save_puzzles
from puzzles.prover import certain_wins, refute
from puzzles.turns import all_plays, plays_of
from tests.engine.random_play import random_endgame, random_game
from tools.harness.diagrams import action, diagram
from tools.puzzle_search import is_sound, solutions


def turn_of(script):
    return tuple(map(action, script.split()))


def puzzle_of(goal, game, solution=""):
    return Puzzle(1, goal, "easy", game, turn_of(solution))


def tried(puzzle, script):
    return judge(puzzle, turn_of(script))


class TestWinInOne:
    PUZZLE = puzzle_of(
        "win-in-1", diagram("e f \n 6 . knight \n 5 Knight .", hp={"f6": 5}), "e5-f7 f7xf6"
    )

    def test_a_blow_from_behind_solves_it(self):
        verdict = tried(self.PUZZLE, "e5-f7 f7xf6")
        assert (verdict.solved, verdict.tried.won, verdict.reply) == (True, True, None)
        assert is_sound(self.PUZZLE)

    def test_steps_after_the_win_are_dropped(self):
        assert tried(self.PUZZLE, "e5-f7 f7xf6 f7:N end").solved

    def test_a_blow_that_may_be_blocked_is_shown_blocked(self):
        verdict = tried(self.PUZZLE, "e5-f5 f5xf6")
        assert (verdict.correct, verdict.solved, verdict.failure) == (False, False, "blocked")
        assert any(isinstance(event, events.Blocked) for event in verdict.tried.events)
        assert events.after(verdict.tried.before, verdict.tried.events) == verdict.tried.after

    @pytest.mark.parametrize("script", ["", "end", "e5-f7", "e5xe6", "e5:W"])
    def test_any_other_turn_is_no_win(self, script):
        assert tried(self.PUZZLE, script).failure == "no_win"

    def test_an_illegal_turn_is_refused(self):
        with pytest.raises(refusals.TooFar):
            tried(self.PUZZLE, "e5-e10")

    def test_the_enemys_units_cannot_be_played_after_the_turns_end(self):
        assert tried(self.PUZZLE, "end f6-f9").tried.actions == (EndTurn(),)

    def test_any_answer_is_accepted_and_a_draw_is_none(self):
        game = diagram("f \n 6 knight \n 5 Mage", hp={"f6": 5, "f5": 5})
        puzzle = puzzle_of("win-in-1", game, "f5xf7")
        assert [tried(puzzle, s).failure for s in ("f5xg6", "f5-f3 f3xf6", "f5xf6")] == [
            None,
            None,
            "draws",
        ]


class TestSurvive:
    GAME = diagram("f \n 9 cannon \n 8 knight \n 6 Mage", hp={"f6": 20})
    PUZZLE = puzzle_of("survive", GAME, "f6-f3 end")

    def test_only_the_farthest_steps_are_safe(self):
        assert tried(self.PUZZLE, "f6-f3").solved and is_sound(self.PUZZLE)
        assert tried(self.PUZZLE, "f6xf8 f6-e4").solved

    def test_a_blow_that_could_be_blocked_still_refutes(self):
        verdict = tried(self.PUZZLE, "f6-f4 f4:N")
        assert (verdict.failure, verdict.reply.actions) == ("loses", turn_of("f8-f5 f5xf4"))

    def test_a_reply_that_cannot_be_blocked_is_preferred(self):
        reply = tried(self.PUZZLE, "").reply
        assert reply.won and not any(isinstance(e, events.Rolled) for e in reply.events)

    def test_a_kill_that_may_be_blocked_is_no_defence(self):
        game = diagram("f \n 11 priest \n 6 knight \n 5 Knight", hp={"f6": 5, "f5": 5})
        verdict = tried(puzzle_of("survive", game), "f5xf6 f5-f6")
        assert verdict.failure == "loses"
        assert verdict.tried.actions == turn_of("f5xf6 end")


class TestWinInTwo:
    # The Knight is resting, so the Mage has to be killed first.
    GAME = diagram(
        """
           c       f
        8  .       knight
        6  mage^   .
        5  Knight  Cannon
        """,
        hp={"f8": 20, "c6": 20},
        rest={"f8": 3},
    )
    PUZZLE = puzzle_of("win-in-2", GAME, "c5xc6 end")

    def test_the_right_turn_leads_to_a_win_in_one(self):
        verdict = tried(self.PUZZLE, "c5xc6")
        assert (verdict.correct, verdict.solved) == (True, False) and is_sound(self.PUZZLE)
        assert verdict.follow_up.game == verdict.reply.after
        assert verdict.follow_up.goal == "win-in-1"
        assert tried(verdict.follow_up, "f5xf8").solved
        assert judge(verdict.follow_up, verdict.follow_up.solution).solved

    def test_in_the_other_order_the_mage_escapes(self):
        verdict = tried(self.PUZZLE, "f5xf8")
        assert (verdict.failure, verdict.follow_up) == ("escapes", None)
        assert not brute_force(verdict.reply.after)[1]

    def test_the_solutions_all_kill_the_mage(self):
        turns = {play.actions for play in all_plays(self.GAME)}
        found = list(solutions(self.GAME, "win-in-2", sorted(turns, key=repr)[::9]))
        assert found
        for turn in found:
            assert len(judge(self.PUZZLE, turn).tried.after.standing("north")) == 1

    @pytest.mark.parametrize(
        ("goal", "game", "solution"),
        [
            ("win-in-2", GAME, "f5xf8"),
            ("win-in-2", GAME, "c5xc6"),
            ("win-in-2", TestWinInOne.PUZZLE.game, "e5-f7 f7xf6"),
            ("survive", GAME, "c5xc6 end"),
        ],
        ids=["refuted", "left open", "a win in one", "no threat"],
    )
    def test_what_is_not_sound(self, goal, game, solution):
        assert not is_sound(puzzle_of(goal, game, solution))


def results(game, step):
    """Every result of an action, with no help from the prover's own way of rolling."""
    rolled = [e.at for e in apply(game, step, lambda *_: 100)[1] if isinstance(e, events.Rolled)]
    for rolls in product((1, 100), repeat=len(rolled)):
        dice = dict(zip(rolled, rolls, strict=True))
        yield apply(game, step, lambda tile, _, dice=dice: dice[tile])[0]


def brute_force(game):
    """Each position that the side to play can leave, and whether any turn is certain to win."""
    ends, wins, seen, pending = {}, False, set(), [game]
    while pending:
        now = pending.pop()
        for step in [EndTurn(), *all_legal_actions(now)]:
            afters = list(results(now, step))
            wins |= all(a.outcome and a.outcome.winner == game.turn for a in afters)
            for after in afters:
                if after.outcome or after.turn != game.turn:
                    ends[after.key] = after
                elif after.key not in seen:
                    seen.add(after.key)
                    pending.append(after)
    return ends, wins


@pytest.mark.parametrize("seed", range(8))
def test_the_shortcuts_miss_no_turn(seed):
    starts = [step.before for step in random_game(seed) if step.before.actor is None]
    for game in (starts[-1], Random(seed).choice(starts[-30:])):
        ends, wins = brute_force(game)
        assert {play.after.key for play in all_plays(game)} == ends.keys()
        assert any(certain_wins(game)) == wins


@pytest.mark.parametrize("script", ["", "f6-f3", "f6-f4", "f6-c6", "f6xf8 f6-g4", "f6-d6 d6xf7"])
def test_surviving_is_what_brute_force_says(script):
    game = TestSurvive.GAME
    after = judge(TestSurvive.PUZZLE, turn_of(script)).tried.after
    can_lose = any(end.is_out(ENEMY[after.turn]) for end in brute_force(after)[0].values())
    assert (refute(game, "survive", turn_of(script)) is not None) == can_lose


def test_on_other_maps_the_prover_finds_the_wins_that_play_finds(tmp_path):
    won = 0
    for seed in range(60):
        rng = Random(seed)
        game = random_endgame(rng)
        game = replace(game, map=Map.of({*rng.sample(list(game.map), 16), *game.units}))
        wins = [play for play in all_plays(game) if play.won]
        certain = any(all(p.won for p in plays_of(game, win.actions)) for win in wins)
        assert any(certain_wins(game)) == certain
        won += certain
    assert won > 5
    save_puzzles([Puzzle(1, "survive", "easy", game, ())], tmp_path / "one.jsonl")
    assert load_puzzles(tmp_path / "one.jsonl")[0].game.map == game.map
