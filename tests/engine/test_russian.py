"""Heroes' words: Russian cases by rule, and what a roster file may leave out."""

import json
from pathlib import Path

import pytest

from engine import load_roster
from engine.roster_file import SHIPPED, parse_roster
from engine.russian import cases
from tools.harness.diagrams import ROSTER

DECLINED = """
Вампир/Вампира/Вампира, Тёмный Рыцарь/Тёмного Рыцаря/Тёмного Рыцаря, Боец/Бойца/Бойца,
Ледяная Ведьма/Ледяную Ведьму/Ледяной Ведьмы, Страж Леса/Стража Леса/Стража Леса,
Кузнец/Кузнеца/Кузнеца, Горец/Горца/Горца, Стрелок/Стрелка/Стрелка, Гарпия/Гарпию/Гарпии,
Тень/Тень/Тени, Чародей/Чародея/Чародея, Леший/Лешего/Лешего, Часовой/Часового/Часового,
Древнее Чудовище/Древнее Чудовище/Древнего Чудовища, Волчонок/Волчонка/Волчонка,
Гоблин с копьём/Гоблина с копьём/Гоблина с копьём, ОРК/ОРКА/ОРКА, Знахарка/Знахарку/Знахарки
"""


@pytest.mark.parametrize("forms", DECLINED.strip().replace("\n", " ").split(", "))
def test_regular_names_are_declined(forms):
    name, *wanted = forms.split("/")
    assert list(cases(name)) == wanted


@pytest.mark.parametrize(
    "name", ["Зомби", "Жар-птица", "Граф Дракула", "Баба Яга", "Огонь", "Игрок", "Пламя", "Ogre"]
)
def test_a_doubtful_name_takes_no_case(name):
    assert set(cases(name)) == {f"юнита «{name}»"}


def test_a_thing_is_not_declined_as_a_person():
    assert cases("Старый Тотем", animate=False) == ("Старый Тотем", "Старого Тотема")


@pytest.mark.parametrize("release", ["0.1", "0.2"])
def test_a_file_without_words_gets_the_shipped_ones(release):
    roster = load_roster(Path(__file__).parent.parent / "data" / release / "roster.json")
    for kind, hero in roster.heroes.items():
        if shipped := ROSTER.heroes.get(kind):
            assert (hero.the, hero.ru) == (shipped.the, shipped.ru)


def test_a_name_edited_in_the_file_leaves_no_form_of_the_old_one():
    data = json.loads(SHIPPED.read_text(encoding="utf-8"))
    data["heroes"]["knight"]["name"] = "Paladin"
    data["heroes"]["knight"]["ru"]["name"] = "Паладин"
    hero = parse_roster(json.dumps(data)).heroes["knight"]
    assert (hero.the, hero.cases) == ("", ("Паладина", "Паладина"))
