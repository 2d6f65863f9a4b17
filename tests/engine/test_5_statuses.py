"""Section 5: barriers, paralysis, poison, and all of them at once."""

import pytest

from engine import TILES, Attack, events, legal_actions
from tools.harness.diagrams import play, record, scene, statuses, unit


class TestBarrier:
    """5.1"""

    def shielded(self, other=".", **details):
        drawn = f"""
               c        f
            6  Crystal  Knight
            5  .        {other}
        """
        return scene(drawn, focus={"c6": "f6"}, hp={"f6": 30}, **details)

    @pytest.mark.parametrize(
        ("kind", "blow"),
        [("Berserker", "f5xf6"), ("Mage", "f5xf7"), ("Golem", "f5x"), ("Priest", "f5x")],
    )
    def test_it_stops_blows_magic_quakes_and_healing(self, kind, blow):
        before = self.shielded(kind)
        game, happened = record(before, blow)
        assert events.Unaffected(TILES["f6"], "barrier") in happened
        assert (unit(game, "f6"), game.holds) == (unit(before, "f6"), before.holds)

    @pytest.mark.parametrize(
        ("kind", "blow", "status"),
        [("khardhun", "f5xf6", "paralyse"), ("oltrodor", "f5xf6", "armour")],
    )
    def test_it_lets_other_focus_through(self, kind, blow, status):
        assert statuses(play(self.shielded(kind, turn="north"), blow), "f6") == {"barrier", status}

    def test_poison_works_under_it(self):
        game = play(self.shielded("spider", turn="north"), "f5x")
        assert (unit(game, "f6").hp, statuses(game, "f6")) == (26, {"barrier", "poison"})
        assert unit(play(game, "end"), "f6").hp == 22

    def test_two_crystals_hold_one_unit_until_it_moves(self):
        game = play(self.shielded("crystal", turn="north"), "f5xf6")
        assert game.held_by(TILES["c6"]) == game.held_by(TILES["f5"]) == (TILES["f6"],)
        assert play(game, "f6-f7").holds == ()

    @pytest.mark.parametrize("script", ["f6-f7", "f6xf7"])
    def test_moving_or_attacking_ends_it(self, script):
        assert play(self.shielded(), script).holds == ()

    def test_a_facing_keeps_it(self):
        assert statuses(play(self.shielded(), "f6:S"), "f6") == {"barrier"}

    def test_it_ends_before_the_units_own_attack_lands(self):
        game = scene("c f \n 6 Crystal Mage", focus={"c6": "f6"})
        assert unit(play(game, "f6xf6"), "f6").hp == 15

    @pytest.mark.parametrize("aim", ["f6", "f7"])
    def test_a_blast_that_kills_the_crystal_still_meets_it(self, aim):
        game = scene("f \n 7 mage \n 6 crystal \n 4 Mage", hp={"f6": 1}, focus={"f6": "f7"})
        game = play(game, f"f4x{aim}")
        assert TILES["f6"] not in game.units
        assert (unit(game, "f7").hp, statuses(game, "f7")) == (30, set())


class TestParalysis:
    """5.3"""

    @pytest.mark.parametrize("kind", ["Knight", "Cannon"])
    def test_it_takes_every_command_away(self, kind):
        game = scene(f"f \n 7 khardhun \n 5 {kind}", focus={"f7": "f5"})
        assert legal_actions(game, TILES["f5"]) == []
        assert game.usable() == [unit(game, "a3")]

    def test_it_lasts_until_the_last_holder_lets_go(self):
        drawn = """
               e         f
            7  countess  khardhun
            5  .         Knight
        """
        game = scene(drawn, turn="north", focus={"e7": "f5", "f7": "f5"})
        game = play(game, "e7-e8 end")
        assert statuses(game, "f5") == {"paralyse"}
        assert legal_actions(play(game, "end f7-f8 end"), TILES["f5"])

    def test_a_blow_on_the_victim_does_not_end_it(self):
        game = scene("e f \n 6 Khardhun knight \n 5 . Knight", focus={"e6": "f6"})
        assert statuses(play(game, "f5xf6"), "f6") == {"paralyse"}


class TestPoison:
    """5.4"""

    BITE = """
           f
        6  knight
        5  Spider
    """

    @pytest.mark.parametrize(
        ("hp", "left"), [(50, [46, 42, 38, 34]), (10, [6, 2, 1, 1]), (4, [1, 1, 1, 1])]
    )
    def test_four_at_once_and_after_every_turn_but_never_the_last_hp(self, hp, left):
        game = play(scene(self.BITE, hp={"f6": hp}), "f5x")
        assert [unit(play(game, "end " * turns), "f6").hp for turns in range(4)] == left

    def test_a_poisoned_unit_may_move_and_face_but_not_attack(self):
        clean = legal_actions(scene(self.BITE, turn="north"), TILES["f6"])
        sick = legal_actions(scene(self.BITE, turn="north", focus={"f5": "f6"}), TILES["f6"])
        assert sick == [action for action in clean if not isinstance(action, Attack)] != clean

    def test_neither_moving_nor_healing_cures_it(self):
        game = scene(self.BITE, turn="north", extra={"c9": "priest"}, focus={"f5": "f6"})
        game = play(game, "f6-f9 end end c9x")
        assert (unit(game, "f9").hp, statuses(game, "f9")) == (50, {"poison"})

    def test_two_spiders_take_no_more_than_one(self):
        game = scene(self.BITE, extra={"f7": "spider"}, focus={"f5": "f6", "f7": "f6"})
        assert unit(play(game, "end"), "f6").hp == 46

    def test_it_stops_before_the_end_of_the_turn_in_which_the_spider_lets_go(self):
        assert unit(play(scene(self.BITE), "f5x f5-f4 end"), "f6").hp == 46


def test_statuses_add_up():
    drawn = """
           c        d         e         f       g
        6  Crystal  Khardhun  Oltrodor  knight  .
        5  .        .         .         Spider  .
    """
    game = play(scene(drawn), "c6xf6 end d6xf6 end end f5x end end e6xf6")
    assert statuses(game, "f6") == {"barrier", "paralyse", "poison", "armour"}
    assert unit(game, "f6").hp == 38
