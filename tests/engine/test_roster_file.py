"""Roster files as people save and mistype them, and heroes that they invent."""

import codecs
import json
import pickle
from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from engine import Refusal, load_roster, new_game, refusals
from engine import roster_file as rf
from engine.danger import dangers
from engine.forecast import strikes
from engine.position import Position, Snapshot
from engine.roster import Aim, Area, Effect, Hero, Weapon
from engine.roster_file import dump_heroes, parse_roster
from engine.saved_text import FileTooLarge, UnreadableFile
from tests.engine.random_play import random_army, random_steps
from tools.harness.diagrams import ROSTER, ROSTER_PATH

TEXT = ROSTER_PATH.read_text(encoding="utf-8")
ABSENT = object()


def edited(path, value):
    """The roster's text with the value at a dotted path changed, added or taken out."""
    data = entry = json.loads(TEXT)
    *parents, key = path.split(".")
    for parent in parents:
        entry = entry[parent]
    if value is ABSENT:
        entry.pop(key, None)
    else:
        entry[key] = value
    return json.dumps(data)


def facts(refusal, text):
    with pytest.raises(refusal) as refused:
        parse_roster(text)
    return tuple(vars(refused.value).values())


class TestSaving:
    @pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
    @pytest.mark.parametrize(
        ("mark", "encoding"),
        [
            (b"", "utf-8"),
            (codecs.BOM_UTF8, "utf-8"),
            (codecs.BOM_UTF16_LE, "utf-16-le"),
            (codecs.BOM_UTF16_BE, "utf-16-be"),
            (b"", "utf-16-le"),
            (b"", "utf-16-be"),
            (b"", "cp1251"),
        ],
    )
    def test_any_encoding_and_line_ending(self, tmp_path, mark, encoding, newline):
        text, path = TEXT.replace('"Knight"', '"Рыцарь"'), tmp_path / "roster.json"
        path.write_bytes(mark + text.replace("\n", newline).encode(encoding))
        assert load_roster(path) == parse_roster(text)

    def test_one_mebibyte_at_most(self, tmp_path):
        path = tmp_path / "roster.json"
        path.write_bytes(TEXT.encode().ljust(2**20))
        assert load_roster(path) == ROSTER
        path.write_bytes(TEXT.encode().ljust(2**20 + 1))
        with pytest.raises(FileTooLarge) as refused:
            load_roster(path)
        assert vars(refused.value) == {"path": str(path), "limit": 1024}

    @pytest.mark.parametrize("name", ["missing.json", "."])
    def test_a_path_that_is_no_file(self, tmp_path, name):
        with pytest.raises(UnreadableFile) as refused:
            load_roster(tmp_path / name)
        assert refused.value.path == str(tmp_path / name)

    @pytest.mark.parametrize(
        ("path", "value"),
        [
            ("format", "1"),
            ("heroes.knight.hp", "50"),
            ("heroes.knight.hp", 50.0),
            ("heroes.knight.icon", " sword "),
            ("heroes.knight.attack.effect", "physical "),
            ("heroes.golem.teleports", "true"),
            ("armies.skirmish.knight", [" F4"]),
            ("armies.skirmish.golem", []),
        ],
    )
    def test_other_spellings_of_the_same_value(self, path, value):
        assert parse_roster(edited(path, value)) == ROSTER

    def test_dumped_heroes_read_back_the_same(self):
        assert parse_roster(dump_heroes(ROSTER)).heroes == ROSTER.heroes


class TestArt:
    def roster_with(self, folder, art):
        (folder / "art").mkdir()
        (folder / "art" / "Ogre.SVG").write_text("<svg/>")
        (folder / "roster.json").write_text(edited("heroes.knight.art", art))
        return folder / "roster.json"

    @pytest.mark.parametrize("written", ["art/Ogre.SVG", "art\\Ogre.SVG", " ./art/Ogre.SVG", "{}"])
    def test_it_is_found_from_the_rosters_folder(self, tmp_path, monkeypatch, written):
        picture = tmp_path / "art" / "Ogre.SVG"
        path = self.roster_with(tmp_path, written.format(picture))
        monkeypatch.chdir(tmp_path.parent)
        roster = load_roster(path.relative_to(tmp_path.parent))
        assert roster.heroes["knight"].art == str(picture)
        assert roster.heroes["knight"].without_art() == ROSTER.heroes["knight"]
        assert parse_roster(dump_heroes(roster)).heroes == roster.heroes

    @pytest.mark.parametrize("written", ["ogre.svg", "x" * 1000 + ".svg"], ids=["missing", "long"])
    def test_the_file_must_exist(self, tmp_path, written):
        with pytest.raises(rf.RosterBadField) as refused:
            load_roster(self.roster_with(tmp_path, written))
        assert (refused.value.entry, refused.value.expected) == ("knight", "art")


class TestMistakes:
    @pytest.mark.parametrize(
        ("text", "place"),
        [("", (1, 1)), ('{\n "a": 1\n "b": 2}', (3, 2)), ("[" * 100_000, (1, 1))],
        ids=["empty", "comma", "deep"],
    )
    def test_broken_json(self, text, place):
        assert facts(rf.RosterSyntax, text) == place

    @pytest.mark.parametrize(
        ("old", "new", "key"),
        [
            ('"hp": 50', '"hp": 50, "hp": 55', "heroes.knight.hp"),
            ('"power": 15', '"power": 15, "power": 15', "heroes.mage.attack.power"),
            ('"mage": {', '"knight": {', "heroes.knight"),
        ],
    )
    def test_a_doubled_key(self, old, new, key):
        assert facts(rf.RosterDoubledKey, TEXT.replace(old, new)) == (key,)

    @pytest.mark.parametrize(
        ("path", "expected"),
        [
            ("heros", ("roster", "heros", "heroes")),
            ("heroes.mage.armor", ("mage", "armor", "armour")),
            ("heroes.mage.HP", ("mage", "HP", "hp")),
            ("heroes.mage.power", ("mage", "power", "attack.power")),
            ("heroes.mage.attack.rnage", ("mage", "rnage", "range")),
            ("armies.classic.knigt", ("classic", "knigt", "knight")),
        ],
    )
    def test_a_misspelt_key(self, path, expected):
        assert facts(rf.RosterUnknownKey, edited(path, [])) == expected

    @pytest.mark.parametrize(
        ("field", "expected", "values"),
        [
            ("name", "name", [ABSENT, "", "  ", "a\nb", "x" * 33, 5]),
            ("icon", "icon", [7, "x" * 65]),
            ("art", "art", ["", "a.png", "a\0.svg", "x" * 1021 + ".svg", 5]),
            ("hp", "hp", [ABSENT, 0, 1000, 22.5, "many", True]),
            ("armour", "armour", [-1, 101, "25%"]),
            ("block", "block", [80, [80], [80, 101], "80/60"]),
            ("rest", "rest", [-1, 10]),
            ("move", "move", [-1, 21]),
            ("max", "max", [-1, 11]),
            ("slots", "slots", [0, 11]),
            ("immune", "immune", ["quake", ["fire"], ["quake"] * 101]),
            *[(flag, "flag", ["yes", 2]) for flag in ("teleports", "inanimate", "solid", "slow")],
            ("summoned", "flag", ["yes"]),
            ("attack", "attack", [22, []]),
            ("attack.effect", "attack-effect", [ABSENT, "paralyze"]),
            ("attack.aim", "attack-aim", [ABSENT, "cross"]),
            ("attack.area", "attack-area", [ABSENT, "square", "around", "ray"]),
            ("attack.range", "attack-range", [1, [1], [2, 1], [1, 21]]),
            ("attack.power", "attack-power", [ABSENT, -1, 1000, [], [0, 0], [5, "x"], [1] * 22]),
            ("attack.stun", "attack-stun", [10]),
            ("attack.summons", "attack-summons", ["tombstone", 1]),
        ],
    )
    def test_a_wrong_value_names_the_hero_the_field_and_the_rule(self, field, expected, values):
        for value in values:
            hero, named, found, rule = facts(
                rf.RosterBadField, edited(f"heroes.knight.{field}", value)
            )
            assert (hero, named, rule) == ("knight", field, expected)
            written = value.strip() if isinstance(value, str) else value
            assert found == ("—" if value is ABSENT else json.dumps(written)[:60])

    @pytest.mark.parametrize(
        ("path", "value", "expected"),
        [
            ("format", 2, ("roster", "format", "2", "format")),
            ("heroes", [], ("roster", "heroes", "[]", "heroes")),
            ("armies", ABSENT, ("roster", "armies", "—", "armies")),
            ("heroes.mage", 5, ("mage", "", "5", "object")),
            ("heroes.Ogre", {"name": "O", "icon": "o", "hp": 1}, ("Ogre", "id", '"Ogre"', "id")),
            ("heroes.cannon.move", 1, ("cannon", "move", "1", "still")),
            (
                "heroes.necromancer.attack.summons",
                "mage",
                ("necromancer", "attack.summons", '"mage"', "attack-summons"),
            ),
            ("armies.My army", {}, ("My army", "id", '"My army"', "id")),
            ("armies.classic", [], ("classic", "", "[]", "army")),
            ("armies.classic.priest", "f1", ("classic", "priest", '"f1"', "army")),
        ],
    )
    def test_other_wrong_values(self, path, value, expected):
        assert facts(rf.RosterBadField, edited(path, value)) == expected

    @pytest.mark.parametrize(
        ("section", "most", "entry"),
        [("heroes", 100, {"name": "A", "icon": "a", "hp": 1}), ("armies", 20, {"mage": ["f1"]})],
    )
    def test_the_most_heroes_and_armies(self, section, most, entry):
        data = json.loads(TEXT)
        data[section] |= {f"x{n}": entry for n in range(most - len(data[section]))}
        assert len(getattr(parse_roster(json.dumps(data)), section)) == most
        data[section]["more"] = entry
        assert facts(rf.RosterBadField, json.dumps(data))[:2] == ("roster", section)

    @pytest.mark.parametrize(
        ("kind", "tiles", "cause"),
        [
            ("knight", ["f6"], refusals.OutsideHome),
            ("knight", ["z9"], refusals.NoSuchTile),
            ("knigt", ["c1"], refusals.UnknownHero),
        ],
    )
    def test_an_illegal_preset(self, kind, tiles, cause):
        army, found = facts(rf.RosterBadArmy, edited(f"armies.skirmish.{kind}", tiles))
        assert (army, type(found)) == ("skirmish", cause)

    @pytest.mark.parametrize(
        "path",
        [
            *("format", "heroes", "armies", "heroes.golem", "armies.classic", "heroes.\ud800"),
            "armies.classic.knight",
            *(f"heroes.golem.{field}" for field in Hero.__struct_fields__),
            *(f"heroes.golem.attack.{field}" for field in Weapon.__struct_fields__),
        ],
        ids=ascii,
    )
    def test_any_junk_is_a_printable_refusal_or_a_roster_that_can_be_stored(self, path):
        junk = [None, True, -1, 0.5, 10**30, float("nan"), "", "`$.x`", "\ud800", {}, {"": {}}]
        for value in [ABSENT, *junk, *([item] for item in junk)]:
            try:
                roster = parse_roster(edited(path, value))
            except Refusal as refusal:
                words = "".join(map(str, vars(refusal).values()))
                assert words.encode(errors="ignore").decode() == words
            else:
                assert parse_roster(dump_heroes(roster)).heroes == roster.heroes


class TestLimits:
    LONG = "x" * 500_000

    @pytest.mark.parametrize(
        ("path", "value"),
        [
            *((parent + "{}", 1) for parent in ("", "heroes.", "heroes.mage.", "armies.")),
            ("heroes.mage.attack.{}", 1),
            ("armies.classic.{}", ["c1"]),
            ("armies.classic.{}", []),
            ("armies.classic.mage", [LONG]),
            ("armies.classic.mage", ["c1"] * 50_000),
            *((f"heroes.mage.{field}", "{}") for field in Hero.__struct_fields__),
            *((f"heroes.mage.attack.{field}", "{}") for field in Weapon.__struct_fields__),
            ("heroes.mage.immune", ["heal"] * 50_000),
            ("heroes.mage.hp", "9" * 5000),
            ("heroes.mage.hp", "1e999999999"),
        ],
        ids=lambda value: str(value)[:30],
    )
    def test_anything_huge_gets_a_short_refusal(self, path, value):
        with pytest.raises(Refusal) as refused:
            parse_roster(edited(path.format(self.LONG), self.LONG if value == "{}" else value))
        assert len(str(refused.value)) < 400

    def test_a_doubled_key_deep_inside(self):
        text = f'{{"{"k" * 100}":' * 200 + '{"a": 1, "a": 2}' + "}" * 200
        [key] = facts(rf.RosterDoubledKey, text)
        assert len(key) == 200 and key.endswith("k.a")

    @pytest.mark.parametrize(
        ("field", "most", "more"),
        [
            ("kind", "x" * 100, "x" * 101),
            ("at", "x" * 100, "x" * 101),
            ("hp", 10**6, 10**6 + 1),
            ("rest", 10**6, 10**6 + 1),
            ("focus", ["f5"] * 109, ["f5"] * 110),
            ("focus", ["x" * 100], ["x" * 101]),
            ("units", 109, 110),
            ("passes", 10**6, 10**6 + 1),
            ("quiet", 10**6, 10**6 + 1),
        ],
        ids=lambda value: str(value)[:8],
    )
    def test_every_field_of_a_position(self, field, most, more):
        def read(value):
            piece = {"kind": "mage", "side": "south", "at": "f5", field: value}
            units = [piece] * (value if field == "units" else 1)
            return msgspec.convert({field: value, "turn": "south", "units": units}, Position)

        read(most)
        with pytest.raises(msgspec.ValidationError, match=field):
            read(more)


def invented_hero(rng, effect, aim, area):
    nearest, inanimate = rng.choice([0, 0, 1, 1, 2, 12]), rng.random() < 0.2
    attack = {"effect": effect, "aim": aim, "area": area, "stun": rng.choice([0, 0, 1, 9])}
    attack["range"] = [nearest, nearest + rng.choice([0, 1, 3])]
    attack["power"] = rng.choice([1, 30, 999, [0, 40], [9, 0, 3]])
    if effect == "summon":
        attack["summons"] = rng.choice(["imp", "tombstone"])
    return {
        "name": "Odd",
        "icon": "help",
        "hp": rng.choice([1, 40, 999]),
        "armour": rng.choice([0, 50, 100]),
        "block": rng.choice([[0, 0], [100, 100], [0, 50]]),
        "rest": rng.choice([0, 1, 9]),
        "move": 0 if inanimate else rng.choice([0, 1, 3]),
        "max": 10,
        "attack": attack,
        "immune": rng.sample(get_args(Effect), rng.choice([0, 0, 3])),
        "inanimate": inanimate,
        **{flag: rng.random() < 0.3 for flag in ("teleports", "solid", "slow")},
    }


SHAPES = [
    *(("none", area) for area in ("around", "lines", "allies")),
    *((aim, area) for aim in ("tile", "line") for area in ("tile", "cross", "first")),
    ("line", "ray"),
]


def roster_of(heroes):
    basics = {kind: json.loads(TEXT)["heroes"][kind] for kind in ("knight", "tombstone")}
    return json.dumps({"format": 1, "heroes": basics | heroes, "armies": {}})


@pytest.mark.parametrize("aim", get_args(Aim))
@pytest.mark.parametrize("area", get_args(Area))
def test_which_aims_go_with_which_areas(aim, area):
    text = roster_of({"odd": invented_hero(Random(0), "magic", aim, area)})
    if (aim, area) in SHAPES:
        assert parse_roster(text).heroes["odd"].attack.area == area
    else:
        assert facts(rf.RosterBadField, text)[:2] == ("odd", "attack.area")


@pytest.mark.parametrize("effect", get_args(Effect))
@pytest.mark.parametrize(("aim", "area"), SHAPES)
def test_odd_heroes_play_soundly(effect, aim, area):
    rng = Random(f"{effect} {aim} {area}")
    heroes = {kind: invented_hero(rng, effect, aim, area) for kind in ("one", "two")}
    for kind in ("other", "imp"):
        heroes[kind] = invented_hero(rng, rng.choice(get_args(Effect)), *rng.choice(SHAPES))
    heroes["imp"]["summoned"] = True
    roster = parse_roster(roster_of(heroes))
    assert parse_roster(dump_heroes(roster)) == roster

    game = new_game(roster, random_army(rng, roster), random_army(rng, roster), "south")
    for step in random_steps(rng, game, most=60):
        game = step.after
        assert all(0 < u.hp <= u.hero.hp and u.rest >= 0 for u in game.units.values())
        assert all({hold.at, hold.holder} <= game.units.keys() for hold in game.holds)
        saved = msgspec.json.encode(Snapshot.of(game))
        assert msgspec.json.decode(saved, type=Snapshot).to_game(roster) == game
    for unit in game.usable()[:1]:
        assert all(strike.impacts or strike.summoned for strike in strikes(game, unit.at))
    if len(game.units) < 10:
        assert dangers(game, game.turn).keys() <= game.units.keys()


def test_a_changed_roster_is_not_pickled_as_the_one_that_it_was_made_from():
    roster = load_roster()
    assert pickle.loads(pickle.dumps(roster)) == roster
    changed = replace(roster, armies={})
    assert pickle.loads(pickle.dumps(changed)) == changed != roster
