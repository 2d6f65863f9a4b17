"""Section 2: inanimate units, tombstones, trophies and armies."""

import pytest

from engine import TILES, events, legal_actions, refusals
from engine.army import check_army
from engine.roster import Placement
from tools.harness.diagrams import ROSTER, all_blocks, names, play, record, scene, statuses, unit

INANIMATE = ["cannon", "crystal", "trophy"]


def facing(attacker, victim, **details):
    """The attacker on f5, and its victim on f6."""
    return scene(f"f \n 6 {victim} \n 5 {attacker}", **details)


def army(**places):
    return tuple(Placement(kind, TILES[at]) for kind, ats in places.items() for at in ats.split())


class TestInanimate:
    """2.2 and 2.4"""

    @pytest.mark.parametrize("kind", INANIMATE)
    def test_a_blow_is_wasted_on_it(self, kind):
        game, happened = record(facing("Knight", kind), "f5xf6 end")
        assert events.Unaffected(TILES["f6"], "inanimate") in happened
        assert (unit(game, "f6").hp, unit(game, "f5").rest) == (ROSTER.heroes[kind].hp, 1)

    @pytest.mark.parametrize(("kind", "left"), [("cannon", 38), ("crystal", 10)])
    def test_a_blow_lands_once_it_is_paralysed(self, kind, left):
        game = play(facing("Knight", kind, extra={"d6": "Khardhun"}), "d6xf6 end end")
        assert unit(play(game, "f5xf6", all_blocks), "f6").hp == left

    def test_a_paralysed_trophy_can_be_broken(self):
        game = play(facing("Knight", "trophy", extra={"d6": "Khardhun"}), "d6xf6 end end f5xf6")
        assert TILES["f6"] not in game.units

    def test_a_blow_lands_on_a_focusing_crystal_and_ends_the_barrier(self):
        game = play(facing("Knight", "crystal", focus={"f6": "k9"}), "f5xf6")
        assert (unit(game, "f6").hp, statuses(game, "k9")) == (10, set())

    @pytest.mark.parametrize(
        ("attacker", "blow", "kind", "left"),
        [
            ("Mage", "f5xf7", "cannon", 44),
            ("Cannon", "f5xf6", "cannon", 31),
            ("Cannon", "f5xf6", "crystal", 2),
            ("Golem", "f5x", "crystal", 17),
            ("Golem", "f5x", "trophy", 5),
        ],
    )
    def test_magic_and_quakes_hurt_it(self, attacker, blow, kind, left):
        assert unit(play(facing(attacker, kind), blow), "f6").hp == left

    @pytest.mark.parametrize("paralysed", [{}, {"d6": "f6"}])
    @pytest.mark.parametrize("kind", INANIMATE)
    def test_poison_never_takes(self, kind, paralysed):
        before = facing("Spider", kind, extra={"d6": "Khardhun"}, focus=paralysed)
        game = play(before, "f5x end")
        assert unit(game, "f6") == unit(before, "f6")
        assert game.holds == before.holds

    def test_poison_does_not_break_a_crystals_focus(self):
        game = play(facing("Spider", "crystal", focus={"f6": "k9"}), "f5x")
        assert statuses(game, "k9") == {"barrier"}

    @pytest.mark.parametrize("kind", INANIMATE)
    def test_it_can_be_healed_armoured_and_shielded(self, kind):
        assert unit(play(facing("Priest", kind.title(), hp={"f6": 1}), "f5x"), "f6").hp == 13
        assert statuses(play(facing("Oltrodor", kind), "f5xf6"), "f6") == {"armour"}
        assert statuses(play(facing("Crystal", kind), "f5xf6"), "f6") == {"barrier"}

    @pytest.mark.parametrize(("kind", "rest"), [("Cannon", 4), ("Crystal", 2)])
    def test_its_attack_costs_all_of_its_rest_and_gives_it_no_facing(self, kind, rest):
        fired = unit(play(facing(kind, "."), "f5xe5"), "f5")
        assert (fired.rest, fired.facing) == (rest, None)

    @pytest.mark.parametrize("kind", ["Trophy", "Tombstone"])
    def test_trophies_and_tombstones_do_nothing(self, kind):
        game = facing(kind, "knight")
        assert legal_actions(game, TILES["f5"]) == []
        assert game.usable() == [unit(game, "a3")]


class TestTombstones:
    """2.3"""

    def test_they_rise_on_the_empty_tiles_of_a_cross_for_the_summoners_side(self):
        drawn = """
               e     f
            7  Mage  .
            6  .     Knight
            5  .     necromancer
        """
        game = play(scene(drawn, turn="north"), "f5xf7")
        raised = [u for u in game.units.values() if u.hero.id == "tombstone"]
        assert names(u.at for u in raised) == {"f7", "f8", "g7"}
        assert {(u.side, u.hp, u.facing, u.rest) for u in raised} == {("north", 1, None, 0)}
        assert (unit(game, "e7").hp, game.holds) == (30, ())

    def test_none_rises_off_the_board(self):
        game = play(scene("c \n 2 Necromancer"), "c2xc1")
        assert names(game.units) == {"c1", "d1", "c2", "a3", "k9"}

    def test_a_cross_with_no_empty_tile_may_be_aimed_at(self):
        game = play(scene("f \n 5 Necromancer"), "f5xf5 end end end end")
        again = play(game, "f5xf5 end")
        assert again.units.keys() == game.units.keys()
        assert unit(again, "f5").rest == 1

    def test_they_outlive_their_summoner(self):
        game = play(facing("Necromancer", "knight", hp={"f5": 1}), "f5xf4 end f6xf5")
        assert names(game.units) == {"e4", "f4", "g4", "f3", "f6", "a3", "k9"}

    def test_an_allys_death_does_not_end_the_necromancers_rest(self):
        game = facing("Knight", "mage", extra={"f9": "necromancer"}, hp={"f6": 1}, rest={"f9": 1})
        assert unit(play(game, "f5xf6 end"), "f9").rest == 1

    @pytest.mark.parametrize(
        ("attacker", "blow"), [("Knight", "f5xf6"), ("Mage", "f5xf7"), ("Golem", "f5x")]
    )
    def test_any_damage_kills_one(self, attacker, blow):
        assert TILES["f6"] not in play(facing(attacker, "tombstone"), blow, all_blocks).units

    @pytest.mark.parametrize(
        ("attacker", "blow"),
        [
            ("Priest", "f5x"),
            ("Oltrodor", "f5xf6"),
            ("Crystal", "f5xf6"),
            ("Countess", "f5x"),
            ("Khardhun", "f5xf6"),
            ("Spider", "f5x"),
        ],
    )
    def test_nothing_else_touches_one(self, attacker, blow):
        game, happened = record(facing(attacker, "Tombstone"), blow)
        assert (unit(game, "f6").hp, statuses(game, "f6")) == (1, set())
        assert [e.at for e in happened if isinstance(e, events.Unaffected)] == [TILES["f6"]]


def test_a_quake_spares_the_spider_and_its_focus():
    """2.3"""
    game = play(facing("Golem", "spider", focus={"f6": "a3"}), "f5x")
    assert (unit(game, "f6").hp, statuses(game, "a3")) == (30, {"poison"})


class TestArmies:
    """2.5"""

    EIGHT = army(knight="a5 b5 c5", mage="d5 e5", archer="f5 g5", priest="k5")

    @pytest.mark.parametrize(
        ("last", "one_more"),
        [
            (army(golem="c1", spider="d1"), army(cannon="f1")),
            (army(falkor="c1"), army(cannon="f1")),
            (army(trophy="c1 d1"), army(cannon="f1")),
            (army(golem="c1", spider="d1"), army(trophy="f1")),
        ],
    )
    def test_ten_slots_of_which_falkor_takes_two_and_a_trophy_one(self, last, one_more):
        check_army(ROSTER, self.EIGHT + last)
        with pytest.raises(refusals.ArmyTooLarge) as refused:
            check_army(ROSTER, self.EIGHT + last + one_more)
        assert vars(refused.value) == {"slots": 11, "limit": 10}

    @pytest.mark.parametrize(
        ("placed", "refusal"),
        [
            (army(knight="f6"), refusals.OutsideHome(TILES["f6"], 5)),
            (army(knight="f5", mage="f5"), refusals.SharedTile(TILES["f5"])),
            (
                army(knight="c1 d1 e1 f1"),
                refusals.TooManyOfKind("knight", 4, 3, ROSTER.heroes["knight"]),
            ),
            (
                army(knight="c1", trophy="d1 e1 f1"),
                refusals.TooManyOfKind("trophy", 3, 2, ROSTER.heroes["trophy"]),
            ),
            (
                army(knight="c1", tombstone="d1"),
                refusals.NotRecruitable("tombstone", ROSTER.heroes["tombstone"]),
            ),
            (army(dragon="c1"), refusals.UnknownHero("dragon", TILES["c1"])),
            (army(cannon="c1", crystal="d1", trophy="e1"), refusals.NoAnimateHero()),
            ((), refusals.NoAnimateHero()),
            ((Placement("knight", 0),), refusals.NoSuchTile("0")),
        ],
        ids=lambda value: type(value).__name__,
    )
    def test_each_broken_rule_is_refused_with_its_facts(self, placed, refusal):
        with pytest.raises(type(refusal)) as refused:
            check_army(ROSTER, placed)
        assert vars(refused.value) == vars(refusal)

    def test_the_presets(self):
        assert list(ROSTER.armies) == [
            "classic",
            "coven",
            "warband",
            "skirmish",
            "standard",
            "quick",
        ]
        assert set(ROSTER.armies["skirmish"]) == set(army(knight="f4", mage="d3 h3", cannon="f5"))
        classic = army(knight="d4 f4 h4", mage="c3 i3", cannon="f3", countess="g3")
        classic += army(golem="e2", spider="h2", priest="f1")
        assert set(ROSTER.armies["classic"]) == set(classic)
