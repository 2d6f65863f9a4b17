"""Section 4: teleports, unblockable attacks, focus and blocks."""

import pytest
from msgspec.structs import replace

from engine import TILES, Roster, events
from tools.harness.diagrams import ROSTER, all_blocks, names, play, record, scene, statuses, unit


def rolls(game, script):
    """The tiles and chances that the dice are asked for."""
    asked = []

    def dice(tile, chance):
        asked.append((tile, chance))
        return 100

    play(game, script, dice)
    return asked


@pytest.mark.parametrize(("kind", "to"), [("Spider", "i8"), ("Golem", "f10"), ("Falkor", "d3")])
def test_a_teleporter_leaves_a_ring_of_enemies(kind, to):
    """4.1"""
    drawn = f"""
           e     f       g
        6  .     knight  .
        5  mage  {kind}  mage
        4  .     knight  .
    """
    game, (moved,) = record(scene(drawn), f"f5-{to}")
    assert moved.path == (TILES["f5"], TILES[to])
    assert unit(game, to).hero.id == kind.lower()


@pytest.mark.parametrize(
    ("attacker", "blow"),
    [
        ("Mage", "f5xf7"),
        ("Cannon", "f5xf6"),
        ("Falkor", "f5xf6"),
        ("Witch", "f5xf6"),
        ("Golem", "f5x"),
        ("Spider", "f5x"),
        ("Countess", "f5x"),
        ("Khardhun", "f5xf6"),
    ],
)
def test_only_physical_attacks_can_be_blocked(attacker, blow):
    """4.2"""
    game = scene(f"f \n 6 knight \n 5 {attacker}")
    assert rolls(game, blow) == []
    game = play(game, blow, all_blocks)
    assert unit(game, "f6").hp < 50 or statuses(game, "f6") == {"paralyse"}


class TestFocus:
    """4.4"""

    def holding(self, other=".", **details):
        """KharDhun on f6 holds the Mage on f9, with another unit on f5."""
        drawn = f"""
               f
            9  mage
            6  Khardhun
            5  {other}
        """
        return scene(drawn, focus={"f6": "f9"}, **details)

    @pytest.mark.parametrize(
        ("kind", "blow", "status"),
        [
            ("Countess", "f5x", "paralyse"),
            ("Khardhun", "f5xf6", "paralyse"),
            ("Crystal", "f5xf6", "barrier"),
            ("Spider", "f5x", "poison"),
        ],
    )
    @pytest.mark.parametrize("victim", ["knight", "Knight"])
    def test_it_holds_friend_or_foe_from_turn_to_turn(self, kind, blow, status, victim):
        game = play(scene(f"f \n 6 {victim} \n 5 {kind}"), f"{blow} end end end end")
        assert (names(game.held_by(TILES["f5"])), statuses(game, "f6")) == ({"f6"}, {status})

    def test_an_attack_on_nobody_leaves_no_focus(self):
        assert play(scene("f \n 5 Countess"), "f5x").holds == ()

    @pytest.mark.parametrize("script", ["f6-e6", "f6xe6"])
    def test_it_ends_when_the_holder_moves_or_attacks(self, script):
        assert play(self.holding(), script).holds == ()

    def test_a_new_attack_takes_the_place_of_the_old(self):
        assert names(play(self.holding("knight"), "f6xf5").held_by(TILES["f6"])) == {"f5"}

    def test_a_facing_keeps_it(self):
        assert statuses(play(self.holding(), "f6:W"), "f9") == {"paralyse"}

    def test_a_unit_that_has_just_begun_to_focus_may_face_or_walk_away(self):
        game = play(scene("f \n 6 knight \n 5 Countess"), "f5x")
        assert statuses(play(game, "f5:E"), "f6") == {"paralyse"}
        assert statuses(play(game, "f5-f4"), "f6") == set()

    @pytest.mark.parametrize("turn", ["south", "north"])
    @pytest.mark.parametrize(
        ("kind", "blow", "ends"),
        [
            ("knight", "f5xf6", True),
            ("cannon", "f5xf6", True),
            ("golem", "f5x", True),
            ("spider", "f5x", True),
            ("countess", "f5x", True),
            ("priest", "f5x", False),
            ("oltrodor", "f5xf6", False),
            ("crystal", "f5xf6", False),
            ("necromancer", "f5xf6", False),
        ],
    )
    def test_which_attacks_of_either_side_end_it(self, kind, blow, ends, turn):
        game = self.holding(kind.title() if turn == "south" else kind, turn=turn, hp={"f6": 40})
        assert statuses(play(game, blow, all_blocks), "f9") == (set() if ends else {"paralyse"})

    def test_poison_ends_it_even_with_no_hp_to_take(self):
        game = play(self.holding("spider", turn="north", hp={"f6": 1}), "f5x")
        assert statuses(game, "f9") == set()

    def test_poisons_later_loss_does_not_end_it(self):
        game = scene("f \n 9 mage \n 6 Khardhun \n 5 spider", focus={"f6": "f9", "f5": "f6"})
        game = play(game, "end")
        assert (unit(game, "f6").hp, statuses(game, "f9")) == (56, {"paralyse"})

    def test_a_barrier_guards_it_from_blows_but_not_from_paralysis(self):
        drawn = """
               e         f         g
            6  countess  Khardhun  knight
            2  .         Crystal   .
        """
        game = scene(drawn, turn="north", focus={"f6": "k9", "f2": "f6"})
        assert statuses(play(game, "g6xf6"), "k9") == {"paralyse"}
        assert statuses(play(game, "e6x"), "k9") == set()

    def test_it_ends_with_the_holders_death(self):
        assert play(self.holding("knight", turn="north", hp={"f6": 1}), "f5xf6").holds == ()

    def test_a_dead_unit_leaves_the_focus_and_the_others_stay(self):
        drawn = """
               e     f       g
            6  mage  Knight  .
            5  .     .       countess
        """
        game = play(scene(drawn, hp={"e6": 1}, focus={"g5": "e6 a3"}), "f6xe6")
        assert names(game.held_by(TILES["g5"])) == {"a3"}

    def test_a_crystal_with_nobody_left_to_hold_is_proof_against_blows_again(self):
        game = scene("f \n 8 mage \n 6 crystal \n 5 Knight", turn="north", focus={"f6": "f8"})
        assert unit(play(game, "f8-f9 end f5xf6"), "f6").hp == 32

    @pytest.mark.parametrize(("kind", "status"), [("Oltrodor", "armour"), ("spider", "poison")])
    def test_it_follows_a_unit_to_any_distance(self, kind, status):
        game = play(scene(f"f \n 6 Golem \n 5 {kind}", focus={"f5": "f6"}), "f6-f11 end")
        assert statuses(game, "f11") == {status}


class TestBlocks:
    """4.5"""

    @pytest.mark.parametrize(
        ("at", "chance"),
        [
            *[(at, 80) for at in ("f7", "g8", "g7", "d8")],
            *[(at, 60) for at in ("e6", "g6", "h7", "h5", "d5")],
            *[(at, None) for at in ("f5", "g4", "g5", "d4")],
        ],
    )
    def test_front_side_and_behind(self, at, chance):
        game = scene("f \n 6 knight^", extra={at: "Archer"})
        assert rolls(game, f"{at}xf6") == ([(TILES["f6"], chance)] if chance else [])

    @pytest.mark.parametrize(("arrow", "chance"), [("v", 80), ("<", 60), (">", 60)])
    def test_a_roll_at_the_chance_blocks_and_one_above_does_not(self, arrow, chance):
        game = scene(f"f \n 6 knight{arrow} \n 5 Knight")
        assert unit(play(game, "f5xf6", lambda *_: chance), "f6").hp == 50
        assert unit(play(game, "f5xf6", lambda *_: chance + 1), "f6").hp == 33

    def test_chances_do_not_wear_out(self):
        game = play(scene("f \n 6 knight \n 5 Knight"), "f5xf6 end end end end", all_blocks)
        assert rolls(game, "f5xf6") == [(TILES["f6"], 80)]

    def test_a_unit_turns_to_its_attacker_only_if_it_blocks(self):
        game = scene("f \n 6 knight> \n 5 Berserker")
        blocked, happened = record(game, "f5xf6", all_blocks)
        assert events.Blocked(TILES["f6"], "side", "S") in happened
        assert (unit(blocked, "f6").facing, unit(blocked, "f6").rest) == ("S", 0)
        assert unit(play(game, "f5xf6"), "f6").facing == "E"

    @pytest.mark.parametrize(
        ("holder", "blocks"), [("Khardhun", False), ("Spider", True), ("Oltrodor", True)]
    )
    def test_resting_and_held_units_block_unless_paralysed(self, holder, blocks):
        drawn = f"e f \n 6 {holder} knight \n 5 . Knight"
        game = play(scene(drawn, rest={"f6": 1}, focus={"e6": "f6"}), "f5xf6", all_blocks)
        assert (unit(game, "f6").hp == 50) == blocks

    def test_an_ally_blocks_too(self):
        assert rolls(scene("f \n 6 Knightv \n 5 Knight"), "f5xf6") == [(TILES["f6"], 80)]

    def test_each_victim_rolls_for_itself(self):
        game = scene("f \n 7 knight \n 6 knight \n 5 Lancer")
        game = play(game, "f5xf6", lambda tile, _: 1 if tile == TILES["f6"] else 100)
        assert (unit(game, "f6").hp, unit(game, "f7").hp) == (50, 36)

    def test_a_focusing_unit_does_not_block(self):
        # No hero of the roster can both focus and block.
        khardhun = replace(ROSTER.heroes["khardhun"], block=(100, 100))
        roster = Roster({**ROSTER.heroes, "khardhun": khardhun}, {})
        drawn = "f \n 6 khardhun \n 5 Knight"
        assert rolls(scene(drawn, roster=roster), "f5xf6") == [(TILES["f6"], 100)]
        assert rolls(scene(drawn, roster=roster, focus={"f6": "a3"}), "f5xf6") == []
