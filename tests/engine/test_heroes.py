"""Every hero's figures and attack, against the table of heroes."""

import pytest

from engine import TILES, Attack, Move, legal_actions
from tools.harness.diagrams import ROSTER, diagram, names, play, record, scene, unit

TABLE = """
    knight       50  22       25  80/60  1  3  physical  3  -                   Knight
    mage         30  15       0   33/25  3  3  magic     2  -                   Mage
    priest       24  12       0   0/0    5  3  heal      1  -                   Sun Priest
    golem        60  15/10/5  0   0/0    2  5  quake     1  teleports           Golem
    spider       30  4        0   0/0    2  6  poison    1  teleports           Blightwood Spider
    cannon       56  30       18  0/0    4  0  magic     1  inanimate           Cannon
    crystal      32  0        0   0/0    2  0  barrier   1  inanimate           Crystal
    countess     35  0        0   0/0    3  3  paralyse  1  slow                Dead Countess
    khardhun     60  0        0   0/0    2  2  paralyse  1  slow                KharDhun
    oltrodor     60  30       30  0/0    4  2  armour    1  -                   Magister Oltrodor
    necromancer  48  0        0   50/38  1  3  summon    1  -                   Necromancer
    falkor       68  28       16  40/30  3  4  magic     1  teleports,solid,slow  Doctor Falkor
    tombstone    1   -        0   0/0    0  0  -         0  inanimate,summoned  Tombstone
    trophy       20  -        0   0/0    0  0  -         2  inanimate           Trophy
    archer       40  18       8   60/45  2  4  physical  2  -                   Archer
    assassin     35  18       12  70/53  1  4  physical  2  -                   Assassin
    witch        28  24       0   20/15  3  3  magic     2  slow                Witch
    lancer       38  19       15  45/34  1  4  physical  1  solid               Lancer
    hurler       60  20       0   0/0    3  2  physical  1  -                   Hurler
    berserker    42  22       0   25/19  1  3  physical  1  solid               Berserker
"""
ROWS = {line.split()[0]: line.split(maxsplit=10) for line in TABLE.strip().splitlines()}
MARKS = ("teleports", "inanimate", "solid", "slow", "summoned")


def around(nearest, farthest, *, straight=False):
    """Tiles at these distances from f6."""
    offsets = {at: (abs(ord(at[0]) - ord("f")), abs(int(at[1:]) - 6)) for at in TILES}
    return {
        at
        for at, (x, y) in offsets.items()
        if nearest <= x + y <= farthest and not (straight and x and y)
    }


def figures(value):
    return "/".join(map(str, value)) if isinstance(value, tuple) else str(value)


def test_there_are_twenty_kinds():
    assert ROSTER.heroes.keys() == ROWS.keys()


@pytest.mark.parametrize("kind", ROWS)
def test_figures(kind):
    hero = ROSTER.heroes[kind]
    power, effect = (hero.attack.power, hero.attack.effect) if hero.attack else "--"
    marks = ",".join(mark for mark in MARKS if getattr(hero, mark)) or "-"
    row = hero.id, hero.hp, power, hero.armour, hero.block, hero.rest, hero.move, effect, hero.max
    assert [*map(figures, row), marks, hero.name] == ROWS[kind]
    assert hero.slots == (2 if kind == "falkor" else 1)


@pytest.mark.parametrize("kind", ROWS)
def test_reach_on_an_open_board(kind):
    actions = legal_actions(diagram(f"f \n 6 {kind.title()}"), TILES["f6"])
    assert names(a.to for a in actions if isinstance(a, Move)) == around(1, int(ROWS[kind][6]))


AIMS = {
    "knight": around(1, 1),
    "mage": around(0, 3),
    "cannon": around(0, 3),
    "crystal": around(1, 6),
    "khardhun": around(1, 4),
    "oltrodor": around(0, 1),
    "necromancer": around(0, 2),
    "falkor": around(1, 3, straight=True),
    "archer": around(1, 6),
    "witch": around(1, 4, straight=True),
    "lancer": around(1, 2, straight=True),
    "hurler": around(4, 5),
    "berserker": around(1, 1),
    "tombstone": set(),
    "trophy": set(),
}


@pytest.mark.parametrize("kind", ROWS)
def test_aims(kind):
    actions = legal_actions(diagram(f"f \n 6 {kind.title()}"), TILES["f6"])
    aims = {action.aim for action in actions if isinstance(action, Attack)}
    assert aims == ({TILES[at] for at in AIMS[kind]} if kind in AIMS else {None})


@pytest.mark.parametrize("crowd", ["hurler", "Hurler"])
@pytest.mark.parametrize(
    ("kind", "aim", "losses"),
    [
        ("Knight", "f7", {"f7": 22}),
        ("Berserker", "e6", {"e6": 22}),
        ("Mage", "g8", dict.fromkeys(["g8", "g7", "g9", "f8", "h8"], 15)),
        ("Mage", "f6", dict.fromkeys(around(0, 1), 15)),
        ("Cannon", "g8", {"g8": 30}),
        ("Cannon", "f6", {"f6": 25}),
        ("Golem", "", {at: 20 - 5 * far for far in (1, 2, 3) for at in around(far, far)}),
        ("Spider", "", dict.fromkeys(around(1, 2, straight=True), 4)),
        ("Falkor", "f9", {"f7": 28}),
        ("Archer", "k6", {"g6": 18}),
        ("Assassin", "", dict.fromkeys(around(1, 1), 18)),
        ("Witch", "d6", dict.fromkeys(["e6", "d6", "c6", "b6"], 24)),
        ("Lancer", "f5", {"f5": 19, "f4": 19}),
        ("Lancer", "f4", {"f5": 19, "f4": 19}),
        ("Hurler", "h9", {"h9": 20}),
    ],
)
def test_damage_on_a_board_full_of_friends_or_foes(kind, aim, losses, crowd):
    others = dict.fromkeys(around(1, 10) - {"a3", "k9"}, crowd)
    before = scene(f"f \n 6 {kind}", extra=others)
    game = play(before, f"f6x{aim}")
    lost = {at: unit(before, at).hp - unit(game, at).hp for at in TILES}
    assert {at: loss for at, loss in lost.items() if loss} == losses


@pytest.mark.parametrize(
    ("kind", "aim", "held"),
    [
        ("Countess", "", around(1, 2)),
        ("Spider", "", around(1, 2, straight=True)),
        ("Khardhun", "h8", {"h8"}),
        ("Crystal", "i9", {"i9"}),
        ("Oltrodor", "f7", {"f6", "f7", "f8", "e7", "g7"}),
    ],
)
def test_focus_on_a_full_board(kind, aim, held):
    game = play(scene(f"f \n 6 {kind}", extra=dict.fromkeys(around(1, 7), "hurler")), f"f6x{aim}")
    assert names(game.held_by(TILES["f6"])) == held


class TestShots:
    @pytest.mark.parametrize("shooter", ["Archer", "Falkor"])
    @pytest.mark.parametrize("screen", ["Mage", "mage", "cannon", "tombstone"])
    def test_the_first_unit_stops_one_even_an_ally(self, shooter, screen):
        game, happened = record(scene(f"f \n 8 hurler \n 6 {screen} \n 5 {shooter}"), "f5xf8")
        assert names(event.at for event in happened[1:]) == {"f6"}
        assert unit(game, "f8").hp == 60

    @pytest.mark.parametrize("shooter", ["Archer", "Falkor"])
    def test_a_barrier_stops_one(self, shooter):
        drawn = f"c f \n 8 . hurler \n 6 crystal mage \n 5 . {shooter}"
        game = play(scene(drawn, focus={"c6": "f6"}), "f5xf8")
        assert (unit(game, "f6").hp, unit(game, "f8").hp) == (30, 60)

    @pytest.mark.parametrize(("shooter", "left"), [("Archer", 42), ("Falkor", 32)])
    def test_one_flies_no_farther_than_its_aim(self, shooter, left):
        game = scene(f"f \n 8 hurler \n 5 {shooter}")
        assert [unit(play(game, f"f5x{aim}"), "f8").hp for aim in ("f7", "f8")] == [60, left]

    @pytest.mark.parametrize(
        ("aim", "way"),
        [
            ("f9", "f7 f8 f9"),
            ("i9", "g7 h8 i9"),
            ("g8", "g8"),
            ("g9", "f7 g8 g9"),
            ("h10", "g8 h10"),
            ("a5", "e6 b5 a5"),
            ("c4", "e5 d5 c4"),
        ],
    )
    def test_which_tiles_are_in_an_arrows_way(self, aim, way):
        def is_hit(at):
            game = scene("f \n 6 Archer", extra={at: "hurler"})
            return unit(play(game, f"f6x{aim}"), at).hp < 60

        assert set(filter(is_hit, around(1, 7))) == set(way.split())


class TestBerserker:
    @pytest.mark.parametrize("rest", [0, 2])
    def test_its_victim_gains_one_rest_at_once(self, rest):
        game = play(scene("f \n 6 hurler \n 5 Berserker", rest={"f6": rest}), "f5xf6")
        assert unit(game, "f6").rest == rest + 1
        assert unit(play(game, "end end"), "f6").rest == rest

    @pytest.mark.parametrize(("rest", "left"), [(0, 1), (1, 1), (2, 2)])
    def test_an_ally_recovers_that_turn_only_if_it_was_resting_before(self, rest, left):
        game = play(scene("f \n 6 Hurler \n 5 Berserker", rest={"f6": rest}), "f5xf6 end")
        assert unit(game, "f6").rest == left
        assert unit(play(game, "end end"), "f6").rest == left - 1

    def test_no_other_hero_stuns(self):
        stunning = [k for k, hero in ROSTER.heroes.items() if hero.attack and hero.attack.stun]
        assert stunning == ["berserker"]
