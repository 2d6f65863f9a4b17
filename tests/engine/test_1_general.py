"""Section 1: winning, drawing, the opening and the course of a turn."""

import pytest

from engine import (
    TILES,
    Declare,
    EndTurn,
    Outcome,
    apply,
    events,
    legal_actions,
    new_game,
    no_blocks,
    refusals,
)
from engine.roster import Placement
from tools.harness.diagrams import ROSTER, all_blocks, diagram, play, record, scene, unit

DUEL = """
       f
    6  knight
    5  Knight
"""


def army(**places):
    return tuple(Placement(kind, TILES[at]) for at, kind in places.items())


def manner(game, script):
    (ended,) = [e for e in record(game, script)[1] if isinstance(e, events.TurnEnded)]
    return ended.manner


class TestWinning:
    """1.1"""

    @pytest.mark.parametrize(
        ("side", "blow", "victim"), [("south", "f5xf6", "f6"), ("north", "f6xf5", "f5")]
    )
    def test_by_deaths(self, side, blow, victim):
        game = play(diagram(DUEL, turn=side, hp={victim: 17}), blow)
        assert game.outcome == Outcome(side, "deaths")

    def test_inanimate_units_do_not_keep_a_side_in(self):
        drawn = """
               c       d        e       f       g
            6  cannon  crystal  trophy  knight  tombstone
            5  .       .        .       Knight  .
        """
        assert play(diagram(drawn, hp={"f6": 1}), "f5xf6").outcome == Outcome("south", "deaths")

    def test_by_paralysis(self):
        drawn = """
               e     f
            6  mage  knight
            5  .     Countess
        """
        assert play(diagram(drawn), "f5x").outcome == Outcome("south", "paralysis")

    def test_by_the_death_of_the_last_free_unit(self):
        drawn = """
               d         f
            6  mage      knight
            5  Khardhun  Knight
        """
        game = diagram(drawn, hp={"f6": 1}, focus={"d5": "d6"})
        assert play(game, "f5xf6").outcome == Outcome("south", "paralysis")

    def test_not_while_a_poisoned_or_resting_unit_is_left(self):
        drawn = """
               d       f
            6  mage    knight
            5  Spider  Knight
        """
        game = diagram(drawn, hp={"f6": 1}, rest={"d6": 3}, focus={"d5": "d6"})
        assert play(game, "f5xf6 end").outcome is None

    def test_not_when_the_same_blow_frees_a_unit(self):
        drawn = """
               d     f
            6  .     khardhun
            5  .     Knight
            4  mage  .
        """
        game = diagram(drawn, hp={"f6": 1}, focus={"f6": "d4"})
        assert play(game, "f5xf6").outcome is None

    def test_killing_ones_own_last_unit_loses(self):
        drawn = """
               f
            9  knight
            5  Mage
        """
        assert play(diagram(drawn, hp={"f5": 15}), "f5xf5").outcome == Outcome("north", "deaths")

    def test_the_game_ends_with_no_end_of_turn(self):
        drawn = """
               d       e     f
            6  .       .     spider
            5  Priest  Mage  Cannon
            2  .       .     Spider
        """
        game = diagram(drawn, hp={"f6": 1}, rest={"d5": 2}, focus={"f2": "e5"}, passes=3, quiet=29)
        game = play(game, "f5xf6")
        assert game.outcome == Outcome("south", "deaths")
        assert (unit(game, "d5").rest, unit(game, "f5").rest, unit(game, "e5").hp) == (2, 0, 30)
        assert (game.passes, game.quiet) == (3, 29)

    @pytest.mark.parametrize("winner", ["south", "north"])
    @pytest.mark.parametrize("so_far", ["", "f5-f4"])
    def test_either_player_may_surrender_at_any_time(self, winner, so_far):
        before = play(diagram(DUEL), so_far)
        game, _ = apply(before, Declare(winner, "surrender"), no_blocks)
        assert game.outcome == Outcome(winner, "surrender")
        assert game.units == before.units

    def test_nothing_follows_the_end(self):
        game = play(diagram(DUEL, hp={"f6": 1}), "f5xf6")
        assert (game.usable(), legal_actions(game, TILES["f5"])) == ([], [])
        assert not game.must_wait()
        with pytest.raises(refusals.GameOver):
            apply(game, Declare("north", "surrender"), no_blocks)

    def test_a_closed_match_is_void_and_a_draw_is_not(self):
        endings = ["passes", "quiet", "both_out", "agreement", "abandoned", "aborted"]
        endings += ["length", "idleness", "no_show", "forfeit"]
        void = [end for end in endings if Outcome(None, end).void]
        assert void == ["abandoned", "aborted", "no_show"]


class TestDraws:
    """1.2"""

    def test_both_sides_out(self):
        drawn = """
               f
            6  knight
            5  Mage
        """
        game = play(diagram(drawn, hp={"f5": 15, "f6": 11}), "f5xf6")
        assert game.outcome == Outcome(None, "both_out")

    def test_six_passes(self):
        game = play(diagram(DUEL), "end " * 5)
        assert (game.passes, game.outcome) == (5, None)
        assert play(game, "end").outcome == Outcome(None, "passes")

    @pytest.mark.parametrize("script", ["f5:W", "f5:N"])
    def test_a_facing_alone_is_a_pass(self, script):
        assert play(diagram(DUEL, passes=5), script).outcome == Outcome(None, "passes")

    def test_a_time_out_with_nothing_done_is_a_pass(self):
        _, happened = apply(diagram(DUEL), EndTurn(timed_out=True), no_blocks)
        assert happened == [events.TurnEnded("pass", passes=1, quiet=1, timed_out=True)]

    @pytest.mark.parametrize("script", ["f5-f4 end", "f5xf6 end", "f5xe5 end", "f5-f4 f4:N"])
    def test_a_move_or_any_attack_breaks_the_run_of_passes(self, script):
        game = play(diagram(DUEL, passes=5), script)
        assert (game.passes, game.outcome) == (0, None)

    def test_thirty_quiet_turns_of_both_sides(self):
        there_and_back = "f5-f4 end f6-f7 end f4-f5 end f7-f6 end "
        game = play(diagram(DUEL), there_and_back * 7 + "f5-f4 end")
        assert (game.quiet, game.outcome) == (29, None)
        assert play(game, "f6-f7 end").outcome == Outcome(None, "quiet")

    @pytest.mark.parametrize(
        ("attacker", "victim", "blow", "quiet"),
        [
            ("Knight", "knight", "f5xf6", False),
            ("Mage", "knight", "f5xf7", False),
            ("Mage", "trophy", "f5xf7", False),
            ("Golem", "cannon", "f5x", False),
            ("Knight", ".", "f5xf6", True),
            ("Knight", "Knight", "f5xf6", True),
            ("Knight", "tombstone", "f5xf6", True),
            ("Knight", "cannon", "f5xf6", True),
            ("Golem", "spider", "f5x", True),
            ("Spider", "knight", "f5x", True),
            ("Priest", "knight", "f5x", True),
            ("Countess", "knight", "f5x", True),
            ("Oltrodor", "knight", "f5xf6", True),
            ("Necromancer", "knight", "f5xf6", True),
        ],
    )
    def test_which_attacks_are_quiet(self, attacker, victim, blow, quiet):
        game = scene(f"f \n 6 {victim} \n 5 {attacker}", quiet=7)
        assert play(game, f"{blow} end").quiet == (8 if quiet else 0)

    def test_a_blocked_blow_is_not_quiet(self):
        game = play(diagram(DUEL, quiet=29), "f5xf6 end", all_blocks)
        assert (unit(game, "f6").hp, game.quiet, game.outcome) == (50, 0, None)

    def test_a_blow_on_a_barrier_is_quiet(self):
        game = diagram(DUEL, extra={"f9": "crystal"}, focus={"f9": "f6"}, quiet=29)
        assert play(game, "f5xf6 end").outcome == Outcome(None, "quiet")

    def test_a_blow_counts_for_its_own_turn_only_even_with_a_move_after_it(self):
        game = play(diagram(DUEL, quiet=9), "f5xf6 f5-f4 end")
        assert (game.quiet, play(game, "end").quiet) == (0, 1)


class TestOpening:
    """1.3"""

    def test_north_is_turned_round_and_both_face_the_enemy(self):
        game = new_game(ROSTER, army(c2="mage"), army(c2="knight", f1="cannon"), "north")
        drawn = """
                c      f       i
            11  .      cannon  .
            10  .      .       knightv
            2   Mage^  .       .
        """
        assert game == diagram(drawn, turn="north")

    @pytest.mark.parametrize("first", ["south", "north"])
    @pytest.mark.parametrize("kind", sorted(ROSTER.heroes.keys() - {"tombstone"}))
    def test_only_the_first_players_slow_units_start_resting(self, kind, first):
        both = army(f3=kind, c1="knight")
        game = new_game(ROSTER, both, both, first)
        resting = [(u.hero.id, u.side, u.rest) for u in game.units.values() if u.rest]
        slow = kind in ("countess", "khardhun", "falkor", "witch")
        assert resting == ([(kind, first, 1)] if slow else [])

    def test_an_army_of_slow_units_opens_with_a_wait(self):
        game = new_game(ROSTER, army(f3="witch"), army(f3="witch"), "south")
        assert game.must_wait()
        assert play(game, "end end").usable() == [unit(play(game, "end"), "f3")]


class TestTurn:
    """1.4 and 1.6"""

    @pytest.mark.parametrize("script", ["f5-e6 e6xf6", "f5xf6 f5-e6"])
    def test_move_and_attack_in_either_order_and_then_a_facing(self, script):
        game = play(diagram(DUEL), script)
        assert (game.turn, unit(game, "f6").hp) == ("south", 33)
        game = play(game, "e6:S")
        assert (game.turn, game.number, unit(game, "e6").facing) == ("north", 2, "S")

    def test_a_time_out_keeps_what_was_done(self):
        game = play(diagram(DUEL), "f5xf6")
        assert apply(game, EndTurn(timed_out=True), no_blocks)[0] == play(game, "end")

    def test_only_the_unit_in_use_can_go_on(self):
        game = play(scene(DUEL), "f5-f4")
        assert game.usable() == [unit(game, "f4")]
        assert legal_actions(game, TILES["a3"]) == []

    def test_an_attack_that_kills_the_attacker_ends_the_turn(self):
        game = scene("e f \n 5 Priest Mage", hp={"f5": 15}, rest={"e5": 2})
        game = play(game, "f5xf5")
        assert TILES["f5"] not in game.units
        assert (game.turn, game.passes, unit(game, "e5").rest) == ("north", 0, 1)

    @pytest.mark.parametrize("kind", ["Cannon", "Crystal"])
    def test_an_inanimate_units_attack_ends_the_turn(self, kind):
        assert play(scene(f"f \n 5 {kind}"), "f5xf6").turn == "north"


class TestRest:
    @pytest.mark.parametrize(
        ("kind", "blow", "move", "attack"),
        [
            ("Knight", "xf7", 0, 1),
            ("Golem", "x", 1, 1),
            ("Mage", "xf8", 1, 2),
            ("Oltrodor", "xf7", 2, 2),
            ("Priest", "x", 2, 3),
        ],
    )
    def test_half_for_a_move_and_the_larger_half_for_an_attack(self, kind, blow, move, attack):
        game = scene(f"f \n 6 {kind}")
        assert unit(play(game, "f6:E"), "f6").rest == 0
        assert unit(play(game, "f6-f5 end"), "f5").rest == move
        assert unit(play(game, f"f6{blow} end"), "f6").rest == attack
        assert unit(play(game, f"f6{blow} f6-f5 f5:E"), "f5").rest == move + attack

    def test_it_wears_off_only_in_the_sides_own_turns(self):
        game = play(scene("f \n 5 Mage"), "f5xf8 end")
        rests = [unit(play(game, "end " * turns), "f5").rest for turns in range(5)]
        assert rests == [2, 2, 1, 1, 0]

    def test_a_paralysed_unit_recovers_too(self):
        game = scene("f \n 7 khardhun \n 5 Mage", rest={"f5": 3}, focus={"f7": "f5"})
        assert unit(play(game, "end"), "f5").rest == 2


class TestWaits:
    IDLE = """
           c       d          e     f
        9  .       .          .     khardhun
        5  Trophy  Tombstone  Mage  Knight
    """

    def idle(self, **details):
        return diagram(self.IDLE, rest={"e5": 2}, focus={"f9": "f5"}, **details)

    def test_a_side_with_nobody_ready_waits(self):
        assert self.idle().must_wait()
        assert manner(self.idle(), "end") == "wait"

    def test_a_wait_has_the_usual_end_of_turn(self):
        game = diagram("f \n 7 spider \n 5 Mage", rest={"f5": 1}, focus={"f7": "f5"})
        assert manner(game, "end") == "wait"
        game = play(game, "end")
        assert (game.turn, unit(game, "f5").rest, unit(game, "f5").hp) == ("north", 0, 26)

    def test_a_wait_clears_the_passes_and_is_quiet(self):
        game = play(self.idle(passes=5, quiet=3), "end")
        assert (game.passes, game.quiet, game.outcome) == (0, 4, None)
        assert play(self.idle(quiet=29), "end").outcome == Outcome(None, "quiet")

    @pytest.mark.parametrize("kind", ["Cannon", "Crystal", "Priest"])
    def test_one_ready_unit_makes_it_a_pass(self, kind):
        game = self.idle(extra={"c1": kind})
        assert not game.must_wait()
        assert manner(game, "end") == "pass"

    def test_a_poisoned_unit_is_ready(self):
        assert not diagram("f \n 7 spider \n 5 Mage", focus={"f7": "f5"}).must_wait()
