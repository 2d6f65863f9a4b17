"""Section 3: HP, power, armour and walking."""

import pytest

from engine import TILES, Move, events, legal_actions
from tools.harness.diagrams import diagram, names, play, record, scene, statuses, unit

DUEL = """
       f
    7  oltrodor
    6  knight
    5  Knight
"""


def moves(game, at):
    return names(a.to for a in legal_actions(game, TILES[at]) if isinstance(a, Move))


def test_the_board_has_109_tiles():
    every = {f"{file}{rank}" for file in "abcdefghijk" for rank in range(1, 12)}
    corners = {"a1", "b1", "a2", "j1", "k1", "k2", "a10", "a11", "b11", "k10", "j11", "k11"}
    assert TILES.keys() == every - corners
    assert len(set(TILES.values())) == 109


@pytest.mark.parametrize(("hp", "survives"), [(18, True), (17, False), (1, False)])
def test_a_unit_dies_at_no_hp(hp, survives):
    """3.1"""
    assert (TILES["f6"] in play(diagram(DUEL, hp={"f6": hp}), "f5xf6").units) == survives


def test_the_priest_heals_its_whole_side_up_to_the_maximum_whatever_the_armour():
    """3.2 and 3.3"""
    drawn = """
            c       f       i
        11  Knight  .       Mage
        6   .       knight  .
        5   .       Priest  Oltrodor
    """
    wounded = {"c11": 10, "i11": 25, "f6": 10, "f5": 1}
    game = play(diagram(drawn, hp=wounded, focus={"i5": "c11"}), "f5x")
    assert {at: unit(game, at).hp for at in wounded} == {"c11": 22, "i11": 30, "f6": 10, "f5": 13}


class TestArmour:
    """3.3"""

    @pytest.mark.parametrize(
        ("focus", "armour", "left"), [({}, 25, [33, 16]), ({"f7": "f6"}, 55, [40, 30, 20, 10])]
    )
    def test_a_knight_kills_a_knight_with_three_blows_of_17_or_five_of_10(
        self, focus, armour, left
    ):
        game = diagram(DUEL, focus=focus)
        assert game.armour(TILES["f6"]) == armour
        for hp in left:
            game = play(game, "f5xf6 end end end end")
            assert unit(game, "f6").hp == hp
        assert TILES["f6"] not in play(game, "f5xf6").units

    def test_the_magister_armours_a_cross_with_enemies_and_itself_in_it(self):
        game = play(diagram(DUEL, turn="north"), "f7xf6")
        assert [game.armour(TILES[at]) for at in ("f7", "f6", "f5")] == [60, 55, 55]

    def test_it_adds_up_to_100_at_most(self):
        more = {"c5": "Oltrodor", "c7": "oltrodor"}
        two = diagram(DUEL, extra=more, focus={"f7": "f6", "c5": "f6"})
        assert unit(play(two, "f5xf6"), "f6").hp == 47
        three = diagram(DUEL, extra=more, focus={"f7": "f6", "c5": "f6", "c7": "f6"})
        assert unit(play(three, "f5xf6"), "f6").hp == 50

    def test_it_softens_magic_and_quakes_but_not_poison(self):
        for attacker, blow, left in [
            ("Cannon", "xf6", 27),
            ("Golem", "x", 39),
            ("Spider", "x", 46),
        ]:
            game = play(scene(f"f \n 6 knight \n 5 {attacker}"), f"f5{blow}")
            assert unit(game, "f6").hp == left

    def test_a_blast_that_kills_the_magister_still_meets_its_armour(self):
        game = scene("f \n 7 knight \n 6 oltrodor \n 3 Mage", hp={"f6": 1}, focus={"f6": "f7"})
        game = play(game, "f3xf6")
        assert (unit(game, "f7").hp, statuses(game, "f7")) == (43, set())


class TestWalking:
    """3.4"""

    def corridor(self, blocker, walker="Knight", **details):
        """A way out of the corner that leads through d1 alone."""
        drawn = f"""
               c         d
            2  trophy    .
            1  {walker}  {blocker}
        """
        return scene(drawn, **details)

    def test_straight_steps_up_to_the_limit(self):
        assert moves(scene("c \n 1 Khardhun"), "c1") == {"d1", "e1", "c2", "c3", "b2", "d2"}

    @pytest.mark.parametrize("ally", ["Knight", "Mage", "Golem", "Archer"])
    def test_through_an_ally_but_never_onto_it(self, ally):
        game = self.corridor(ally, rest={"d1": 1})
        assert moves(game, "c1") == {"e1", "f1", "d2", "d3", "e2"}

    @pytest.mark.parametrize(
        "blocker",
        ["knight", "Cannon", "Crystal", "Falkor", "Trophy", "Tombstone", "Lancer", "Berserker"],
    )
    def test_not_through_an_enemy_or_an_inanimate_or_solid_ally(self, blocker):
        assert moves(self.corridor(blocker), "c1") == set()

    @pytest.mark.parametrize(
        ("holder", "passable"),
        [("crystal", False), ("khardhun", False), ("spider", False), ("oltrodor", True)],
    )
    def test_not_through_an_ally_under_any_status_but_armour(self, holder, passable):
        game = self.corridor("Mage", extra={"f9": holder}, focus={"f9": "d1"})
        assert ("e1" in moves(game, "c1")) == passable

    def test_not_through_a_focusing_ally(self):
        assert moves(self.corridor("Oltrodor", focus={"d1": "a3"}), "c1") == set()

    def test_the_way_is_judged_after_the_walkers_own_focus_ends(self):
        game = self.corridor("Mage", "Countess", focus={"c1": "d1"})
        assert "e1" in moves(game, "c1")
        assert play(game, "c1-e1").holds == ()

    def test_a_detour_costs_steps(self):
        drawn = """
               f
            6  knight
            5  Assassin
        """
        game = scene(drawn)
        assert {"f7", "f8"} & moves(game, "f5") == {"f7"}
        (moved,) = record(game, "f5-f7")[1]
        ways = ["f5 e5 e6 e7 f7", "f5 g5 g6 g7 f7"]
        assert moved in [events.Moved(tuple(map(TILES.get, way.split())), "N") for way in ways]

    @pytest.mark.parametrize(
        ("arrow", "to", "facing"),
        [
            ("^", "h6", "E"),
            ("^", "e3", "S"),
            (">", "g7", "N"),
            (">", "c5", "W"),
            ("^", "g6", "N"),
            (">", "g6", "E"),
            ("v", "g6", "E"),
            ("<", "g6", "N"),
            ("^", "e4", "W"),
            (">", "e4", "S"),
        ],
    )
    def test_a_unit_turns_toward_where_it_walks_or_aims(self, arrow, to, facing):
        game = scene(f"f \n 5 Mage{arrow}")
        assert unit(play(game, f"f5-{to}"), to).facing == facing
        assert unit(play(game, f"f5x{to}"), "f5").facing == facing

    @pytest.mark.parametrize(("kind", "blow"), [("Mage", "f5xf5"), ("Assassin", "f5x")])
    def test_it_keeps_its_facing_with_no_aim_or_its_own_tile(self, kind, blow):
        assert unit(play(scene(f"f \n 6 mage \n 5 {kind}<"), blow), "f5").facing == "W"
