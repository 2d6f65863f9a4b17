"""Renaming, adding and retiring heroes, and what that does to presets and to sentences."""

import pytest

from arena.armies.code import decode_army, encode_army
from arena.record.notation import read_hero, write_hero
from engine import TILES, Refusal
from engine.army import check_army
from engine.roster import Placement, Weapon
from engine.roster_file import dump_heroes, dump_roster, parse_roster
from sheets import NEW, SKIP, changed_heroes, differences, extra_heroes, retire_extras, wording
from tests.sheets.tables import EN, LANGUAGES, RU, changed, mistakes, read, refusal
from tools.harness.diagrams import ROSTER
from ui.parsing.names import heroes_named

PALADIN = "id,English name,Russian name\nknight,Paladin,Паладин"
SIX = ["archer", "assassin", "witch", "lancer", "hurler", "berserker"]


def told(words, roster, old=ROSTER):
    return [wording.difference(words, each) for each in differences(old, roster)]


def why_not(words, roster, **tiles):
    army = tuple(Placement(kind, TILES[at]) for kind, own in tiles.items() for at in own.split())
    with pytest.raises(Refusal) as refused:
        check_army(roster, army)
    return words.refusal(refused.value)


def test_differences_in_words():
    roster = read("Hero,HP,Armour,Range,Teleport\nKnight,55,30%,1-2,yes").roster
    assert told(EN, roster) == [
        "Knight: HP 50 → 55, armour 25% → 30%, range 1 → 1–2, teleport no → yes"
    ]
    assert told(RU, roster) == [
        "Рыцарь: жизнь 50 → 55, броня 25% → 30%, дальность 1 → 1–2, телепорт нет → да"
    ]
    assert changed_heroes(ROSTER, roster) == ["knight"]
    assert "quick" in ROSTER.turns and "quick" not in roster.turns


def test_a_renamed_hero_is_renamed_in_sentences_refusals_and_typed_names():
    roster = read(PALADIN).roster
    paladin = roster.heroes["knight"]
    assert told(EN, roster) == [
        "Knight: English name Knight → Paladin, Russian name Рыцарь → Паладин"
    ]
    assert RU("told-summon", foe=paladin, tiles="f5") == "призывает Паладина на f5"
    assert EN.hero_names(paladin) == {"knight", "Paladin"}
    assert why_not(RU, roster, knight="c1 d1 e1 f1").startswith("Паладин: в армии")
    assert heroes_named(LANGUAGES, roster.heroes.values(), "паладина") == [paladin]
    assert heroes_named(LANGUAGES, roster.heroes.values(), "рыцарь") == []
    assert changed_heroes(ROSTER, roster) == []


def test_a_match_and_a_record_keep_the_names():
    roster = read(PALADIN + "\nmage,A/B; name C,Чародей").roster
    assert parse_roster(dump_heroes(roster)).heroes == roster.heroes
    _, entry = read_hero(write_hero(roster.heroes["mage"]))
    assert (entry["name"], entry["ru"]) == ("A/B; name C", {"name": "Чародей"})
    assert "ru." not in write_hero(ROSTER.heroes["mage"])


def test_one_name_is_renamed_in_its_own_language_and_the_answer_says_so():
    for table in ("id;Герой\nknight;Паладин", "Герой;Новое имя\nРыцарь;Паладин"):
        imported = read(table)
        hero = imported.roster.heroes["knight"]
        assert (EN.hero(hero), RU.hero(hero)) == ("Knight", "Паладин")
        assert 'still "Knight" in English' in wording.notes(EN, imported)[1]
        assert read(table.replace("Рыцарь", "knight"), imported.roster).roster == imported.roster


def test_given_cases_are_used():
    hero = read("id;Имя;Винительный;Родительный\nknight;Огонь;Огня;Огня").roster.heroes["knight"]
    assert hero.cases == ("Огня", "Огня")


def test_two_heroes_cannot_share_a_name_but_may_swap_them():
    assert mistakes("id,Name\nknight,mage") == [("B2", "name-taken")]
    assert mistakes("English,Russian\nKnight,Маг")[0] == ("B2", "two-heroes")
    swapped = changed("id,Name\nknight,Mage\nmage,Knight")
    assert swapped == {"knight": {"name": "Mage"}, "mage": {"name": "Knight"}}


def test_a_new_hero_needs_only_a_name_and_hp():
    imported = read("Герой;Жизнь;Сила;Передвижение\nВампир;45;20;4")
    vampire = imported.roster.heroes["vampir"]
    assert (vampire.hp, vampire.move, vampire.icon) == (45, 4, "")
    assert vampire.attack == Weapon("physical", "tile", "tile", power=20)
    assert RU("told-summon", foe=vampire, tiles="f5") == "призывает Вампира на f5"
    assert wording.notes(EN, imported)[0] == (
        'No attack type was given, so it is physical for: "Вампир" (A2).'
    )
    assert told(RU, imported.roster)[0].startswith("Вампир: новый герой (жизнь 45, сила/атака 20")
    army = (Placement("vampir", TILES["f4"]),)
    check_army(imported.roster, decode_army(encode_army(army)))
    assert parse_roster(dump_roster(imported.roster)) == imported.roster
    assert mistakes("Герой;Сила\nВампир;20") == [("A2", "needs-hp")]


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Рыцар", "knight"), ("Knigth", "knight"), ("Мак", "mage"), ("Графиня", "countess"),
        ("Паук", "spider"), ("Жрец", "priest"), ("Falkor Dr.", "falkor"), ("Ассасин", "assassin"),
        ("Каменный Голем", "golem"), ("Берсеркер", "berserker"), ("Кристал", "crystal"),
        ("Ольтрадор", "oltrodor"), ("Лучница", "archer"), ("Рыцари", "knight"),
    ],
)  # fmt: skip
def test_a_near_name_is_asked_about(name, kind):
    table = f"Герой;Жизнь\n{name};77"
    refused = refusal(table)
    [question] = refused.questions
    assert not refused.mistakes
    assert (question.name, question.cell, question.candidates[0].id) == (name, "A2", kind)
    assert changed(table, answers={name: kind}) == {kind: {"hp": 77}}
    assert changed(table, answers={name: SKIP}) == {}
    assert len(read(table, answers={name: NEW}).roster.heroes) == len(ROSTER.heroes) + 1


def test_the_table_itself_can_say_that_a_near_name_is_new():
    for table in ("Hero,HP,Status\nIce Golem,70,new", "id,Hero,HP\ngolem,,\nice,Ice Golem,70"):
        assert told(EN, read(table).roster)[0].startswith("Ice Golem: a new hero (HP 70")
    assert refusal("id,Hero,HP\nh1,Ice Golem,70").questions


def test_the_six_are_retired_in_one_step_and_their_presets_withdrawn():
    assert [hero.id for hero in extra_heroes(ROSTER)] == SIX
    imported = retire_extras(ROSTER)
    roster = imported.roster
    assert list(roster.retired) == SIX and set(roster.heroes) == set(ROSTER.rulebook)
    illegal = [name for name, army in ROSTER.armies.items() if {k for k, _ in army} & set(SIX)]
    assert [each.preset for each in imported.withdrawn] == illegal
    assert set(roster.armies) == set(ROSTER.armies) - set(illegal)
    assert wording.notes(EN, imported)[0].startswith("The preset Coven is no longer legal. ")
    assert "Archer: retired" in told(EN, roster) and "Preset Coven: withdrawn" in told(EN, roster)
    assert why_not(RU, roster, witch="f4").startswith("В игре больше нет Ведьмы (клетка f4).")
    assert parse_roster(dump_roster(roster)) == roster and not extra_heroes(roster)
    back = read("Герой;Статус\nВедьма;в игре", roster).roster
    assert told(EN, back, roster) == ["Witch: back in play"]
    assert back.heroes["witch"] == ROSTER.heroes["witch"]


def test_a_roster_is_never_left_without_a_preset():
    imported = read("Hero,Retired\nKnight,yes")
    assert len(imported.withdrawn) == len(ROSTER.armies)
    [army] = imported.roster.armies.values()
    check_army(imported.roster, army)
    everyone = "id,Max\n" + "\n".join(f"{kind},0" for kind in ROSTER.heroes)
    assert mistakes(everyone) == [("", "no-fighter")]


@pytest.mark.parametrize(
    ("table", "wanted"),
    [
        ("Hero,Status\nTombstone,retired", ("B2", "summons-retired")),
        ("Hero,Summoned\nTombstone,no", ("B2", "summons")),
        ("Hero,Summons\nNecromancer,Knight", ("B2", "summons")),
        ("Hero,Attack type\nMage,summoning", ("B2", "summons")),
        ("Hero,Attack type\nCrystal,magic", ("B2", "needs-power")),
        ("Hero,Power\nTrophy,5", ("B2", "needs-effect")),
        ("Hero,Aim\nKnight,no aim", ("B2", "aim-and-area")),
        ("Hero,Inanimate\nKnight,yes", ("B2", "cannot-move")),
        ("id,HP\nogre,50", ("A2", "needs-name")),
    ],
)
def test_figures_that_cannot_go_together(table, wanted):
    assert mistakes(table) == [wanted]


def test_an_attack_changes_whole():
    assert changed("Hero,Area\nKnight,all around") == {"knight": {"aim": "none", "area": "around"}}
    assert read("Hero,Attack type,Power\nMage,no attack,15").roster.heroes["mage"].attack is None
    necromancer = read("Hero,Attack type,Power\nNecromancer,magic,9").roster.heroes["necromancer"]
    assert necromancer.attack == Weapon("magic", "tile", "cross", (0, 2), 9)


@pytest.mark.parametrize("name", ["@everyone", "<@123>", "**A** _b_", "a.gg/b", "http://a", ":x:"])
def test_a_name_cannot_ping_link_or_format_and_can_still_be_typed(name):
    roster = read([["id", "Name"], ["knight", name]]).roster
    hero = roster.heroes["knight"]
    assert hero.name == name
    assert not any(sign in EN.hero(hero) for sign in ("@", "<", "*", "_", ".gg/", "://", ":x"))
    assert heroes_named(LANGUAGES, roster.heroes.values(), name) == [hero]


def test_a_figure_that_the_attack_has_no_use_for_is_named():
    imported = read("Hero,Power,Range\nCrystal,9,1-6\nSun Priest,12,1-3\nTrophy,—,—")
    assert imported.roster == ROSTER
    assert [note.place for note in imported.notes] == ["B2", "C3"]
