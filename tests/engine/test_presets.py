"""Presets with maps, the random army, and the expected length of a game."""

import json

import pytest
from msgspec.structs import replace

from engine import MAPS, TILES, expected_turns, load_roster, refusals, setup_for
from engine.army import check_army
from engine.board import coordinates, turned_round
from engine.presets import preset_army, preset_names
from engine.random_army import random_army
from engine.roster_file import RosterBadArmy, RosterBadField, parse_roster
from tools.harness.diagrams import ROSTER, ROSTER_PATH

NOT_IN_RULEBOOK = {"archer", "assassin", "witch", "lancer", "hurler", "berserker"}
SEEDS = range(60)


def shipped_data():
    return json.loads(ROSTER_PATH.read_text(encoding="utf-8"))


def with_preset(**preset):
    return parse_roster(json.dumps(shipped_data() | {"armies": {"mine": preset}}))


def with_heroes(change):
    heroes = {kind: change(hero) for kind, hero in ROSTER.heroes.items()}
    return replace(ROSTER, heroes={kind: hero for kind, hero in heroes.items() if hero})


def kinds_in(roster):
    armies = [random_army(roster, seed) for seed in SEEDS]
    for army in armies:
        check_army(roster, army)
    return {kind for army in armies for kind, _ in army}


class TestFile:
    def test_a_preset_has_its_map_and_its_length(self):
        roster = with_preset(map="Glade", turns="12", knight=["f4"])
        assert (roster.map_of("mine"), expected_turns(roster, "mine")) == (MAPS["glade"], 12)
        assert roster.armies["mine"] == (("knight", TILES["f4"]),)

    def test_an_army_must_stand_on_its_map(self):
        with pytest.raises(RosterBadArmy) as refused:
            with_preset(map="glade", knight=["f2"])
        assert isinstance(refused.value.cause, refusals.OffMap)

    @pytest.mark.parametrize(
        ("key", "value"), [("map", "moor"), ("map", {}), ("turns", 0), ("turns", "long")]
    )
    def test_a_bad_setting_is_named(self, key, value):
        with pytest.raises(RosterBadField) as refused:
            with_preset(knight=["f4"], **{key: value})
        assert (refused.value.entry, refused.value.expected) == ("mine", key)

    def test_a_hero_may_be_called_map(self):
        text = ROSTER_PATH.parent.joinpath("tests/data/0.2/roster.json").read_text("utf-8")
        roster = parse_roster(text.replace('"knight"', '"map"'))
        assert ("map", TILES["f4"]) in roster.armies["skirmish"] and not roster.maps

    @pytest.mark.parametrize("release", ["0.1", "0.2"])
    def test_an_old_roster_has_the_whole_board_and_the_same_rulebook(self, release):
        roster = load_roster(ROSTER_PATH.parent / "tests/data" / release / "roster.json")
        assert {roster.map_of(name) for name in preset_names(roster)} == {MAPS["board"]}
        assert set(roster.heroes) - set(roster.rulebook) == NOT_IN_RULEBOOK


class TestSetup:
    def test_quick_is_a_few_of_the_rulebooks_heroes_on_the_glade_and_one_focuses(self):
        game = setup_for(ROSTER, "south", "quick").start(ROSTER)
        heroes = [unit.hero for unit in game.units.values() if unit.side == "north"]
        assert game.map == MAPS["glade"] and len(heroes) in (4, 5)
        assert all(hero.id in ROSTER.rulebook for hero in heroes)
        assert any(hero.attack.rules.status for hero in heroes)

    def test_a_sides_own_army_replaces_the_presets_and_must_fit_its_map(self):
        setup = setup_for(ROSTER, "south", "quick", north=ROSTER.armies["skirmish"])
        assert {unit.side for unit in setup.units if unit.hero.id == "cannon"} >= {"north"}
        assert setup.map == MAPS["glade"]
        with pytest.raises(refusals.OffMap):
            setup_for(ROSTER, "south", "quick", north=ROSTER.armies["classic"])

    def test_random_gives_both_sides_the_seeds_army(self):
        units = setup_for(ROSTER, "south", "random", seed=5).units
        south = {(u.hero.id, u.at) for u in units if u.side == "south"}
        north = {(u.hero.id, turned_round(u.at)) for u in units if u.side == "north"}
        assert south == north == set(random_army(ROSTER, 5))

    def test_a_rosters_own_preset_called_random_stands(self):
        roster = replace(ROSTER, armies={"random": ROSTER.armies["skirmish"]})
        assert preset_names(roster) == ["random"]
        assert preset_army(roster, "random", 1) == ROSTER.armies["skirmish"]

    def test_an_unknown_preset_is_told_the_known_ones(self):
        with pytest.raises(ValueError, match="quick, random"):
            setup_for(ROSTER, "south", "horde")


class TestRandomArmy:
    def test_every_active_hero_of_the_rulebook_appears_and_no_other(self):
        assert kinds_in(ROSTER) == set(ROSTER.heroes) - NOT_IN_RULEBOOK - {"trophy", "tombstone"}

    def test_seeds_give_different_heroes_and_not_only_different_tiles(self):
        armies = [random_army(ROSTER, seed) for seed in SEEDS]
        assert len(set(armies)) == len(armies)
        assert len({tuple(sorted(kind for kind, _ in army)) for army in armies}) > 30

    @pytest.mark.parametrize(("map", "slots", "front"), [("board", 10, 3), ("glade", 5, 1)])
    def test_it_is_full_with_fighters_in_front_of_the_casters(self, map, slots, front):
        for seed in SEEDS:
            army = random_army(ROSTER, seed, MAPS[map])
            check_army(ROSTER, army, MAPS[map])
            assert sum(ROSTER.heroes[kind].slots for kind, _ in army) == slots

            def ranks(*kinds, army=army):
                return [coordinates(at)[1] for kind, at in army if kind in kinds]

            fighters = ranks("knight", "golem", "falkor")
            assert len(fighters) >= front
            assert min(fighters) > max(ranks("mage", "spider", "countess", "priest"))
            assert len(ranks("priest", "crystal", "oltrodor", "necromancer")) <= slots // 5

    @pytest.mark.parametrize("retired", [lambda hero: None, lambda hero: replace(hero, max=0)])
    def test_retired_heroes_stay_out(self, retired):
        gone = {"knight", "mage", "golem"}
        roster = with_heroes(lambda hero: retired(hero) if hero.id in gone else hero)
        assert kinds_in(roster) == kinds_in(ROSTER) - gone

    def test_a_renamed_hero_is_still_the_rulebooks(self):
        text = ROSTER_PATH.read_text(encoding="utf-8")
        roster = parse_roster(text.replace('"knight"', '"paladin"').replace("Mage", "Wizard"))
        assert kinds_in(roster) == kinds_in(ROSTER) - {"knight"} | {"paladin"}

    def test_with_no_fighter_of_the_rulebook_it_takes_what_there_is(self):
        kept = {"archer", "priest", "cannon"}
        assert kinds_in(with_heroes(lambda hero: hero.id in kept and hero)) == kept

    def test_heroes_that_fill_an_army_alone_still_make_one(self):
        assert kinds_in(with_heroes(lambda hero: replace(hero, slots=10)))

    def test_with_no_animate_hero_it_is_refused(self):
        with pytest.raises(refusals.NoAnimateHero):
            random_army(with_heroes(lambda hero: hero.inanimate and hero), 0)


def test_the_estimate_is_near_each_measured_length():
    assert ROSTER.turns.keys() == ROSTER.armies.keys()
    for name, army in ROSTER.armies.items():
        assert expected_turns(ROSTER, army) == pytest.approx(ROSTER.turns[name], rel=0.25)
