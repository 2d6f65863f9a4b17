"""Cells and headings as people write them."""

from datetime import date

import pytest

from sheets import wording
from sheets.columns import COLUMNS
from sheets.headings import recognise
from tests.sheets.tables import EN, RU, changed, mistakes, refusal

HEADINGS = {
    "hero": "Герой|ГЕРОЙ |Имя|Юнит|Название героя|Персонаж|Name|Hero name|Unit|Гeрoй|Герой/юнит",
    "name": "Name (EN)|Английское имя|name_en|English|Имя (англ.)",
    "ru_name": "Russian|Имя (рус.)|Русское название|name_ru",
    "hp": "Жизнь|Здоровье|ХП|НР|Hit points|Max HP|Очки здоровья|Жизнь, ед.|Health (HP)|Жизни|HP:",
    "power": "Сила /Атака|Урон|Сила атаки|Damage|Attack power|Атака|Урон / лечение|DMG",
    "armour": "Броня (%)|Armor|Защита|Показатель брони|Броня (снижение урона)|Defense %",
    "block": "Блок|Блокировка|Block (front/side)|Шанс блока, %|Блок спереди/сбоку",
    "front": "Блок спереди|Шанс блока (спереди), %|Front block|block_front|Блок\nспереди",
    "side": "Блок сбоку|Block side %|Боковой блок",
    "rest": "Отдых (ходов)|Отдых, хода|Cooldown|Recovery|Перезарядка|Rest (turns)|Время отдыха",
    "move": "Передвижение (клетки)|Ход|Скорость|Movement|Дальность хода|Move, tiles|Передв.",
    "range": "Дальность атаки|Range (tiles)|Дистанция|Дальность, кл.",
    "effect": "Тип атаки|Вид урона|Damage type",
    "max": "Макс. в армии|Max per army|Лимит",
    "slots": "Слоты|Занимает мест|Slots",
    "inanimate": "Неодушевленный|Inanimate?",
}


@pytest.mark.parametrize(("column", "headings"), HEADINGS.items())
def test_the_usual_words_for_a_column(column, headings):
    found = {text: (recognise(text) or [None])[0] for text in headings.split("|")}
    assert found == dict.fromkeys(found, column)


def test_every_column_is_known_by_its_own_heading():
    for name, column in COLUMNS.items():
        assert [recognise(text).column for text in column.heading] == [name, name]


@pytest.mark.parametrize(
    "text",
    ["Примечание", "№", "Effective HP", "Старая жизнь", "Цена", "Урон в ход", "Damage per turn",
     "Мин. урон", "Скорость атаки", "Таблица героев", "%"],
)  # fmt: skip
def test_other_words_are_no_column(text):
    assert recognise(text) is None


@pytest.mark.parametrize(
    ("heading", "values", "wanted"),
    [
        ("HP", [55, 55.0, "55", " 55 ", "55,0", "55 HP", "55 ед.", "'55", "55*",
                (54.6, "0")], {"hp": 55}),
        ("Броня", [30, 0.3, "30%", "30 %", "0,3", "0.30", (0.3, "0%"),
                   (30, '0"%"'), "30,00%"], {"armour": 30}),
        ("Броня", [0, "—", "-", "нет", "0%"], {"armour": 0}),
        ("Броня", [None, " ", "n/a", "н/д"], {}),
        ("Броня", [(0.07, "0%"), 0.07, "7E-02", (0.0712, "0%")], {"armour": 7}),
        ("Блок", ["70/50", "70% / 50%", "70\\50", "70-50", "0,7/0,5", "70, 50", "70 (50)",
                  "70/50/0", "спереди 70%, сбоку 50%", "50 side, 70 front", "70/50%"],
         {"front": 70, "side": 50}),
        ("Блок", ["—", 0, "нет", (0, "0%")], {"front": 0, "side": 0}),
        ("Блок спереди", [70, (0.7, "0%")], {"front": 70}),
        ("Сила", ["18/12/6", "18 / 12 / 6", "18, 12, 6", "18-12-6", "18|12|6"],
         {"power": (18, 12, 6)}),
        ("Сила", ["+24", "24 урона", "24 за ход", "24 (физ.)"], {"power": 24}),
        ("Атака", ["24 (магия)", "магия 24"], {"power": 24, "effect": "magic"}),
        ("Дальность", ["1-3", "1–3", "1 — 3", "1..3", "от 1 до 3", "до 3", 3, "1-3 клетки"],
         {"range": (1, 3)}),
        ("Ход", ["5 (телепорт)", "5 T", "5, телепорт"], {"move": 5, "teleports": True}),
        ("Телепорт", ["да", "Да", "дa", "YES", True, 1, "+", "✓", "ИСТИНА"], {"teleports": True}),
        ("Телепорт", ["нет", "н", False, 0, "—", None], {}),
        ("Тип атаки", ["Магическая", "magic", "маг.", "магический урон"], {"effect": "magic"}),
        ("Иммунитет", ["яд, паралич", "poison and paralysis"], {"immune": ("poison", "paralyse")}),
    ],
)  # fmt: skip
def test_ways_to_write_a_value(heading, values, wanted):
    for value in values:
        found = changed([["Герой", heading], ["Рыцарь", value]])
        assert found.get("knight", {}) == wanted, value


@pytest.mark.parametrize(
    ("heading", "values", "problem"),
    [
        ("HP", [0, 1000, -5, "5O", "много", 55.5, "55%", "—", "1,000", "1 000", "50-60", "55?"],
         "number"),
        ("Броня", [101, 0.255, "25,5", (25, "0%")], "percent"),
        ("Блок", [80, "80/160", "80/60/40", "80,60", "да"], "block"),
        ("Сила", ["10-15", "2d6", "1 000", "сильно", "15//5"], "power"),
        ("Сила", ["—", 0], "needs-power"),
        ("Дальность", ["3-1", "-3", "1-30", "далеко"], "range"),
        ("Сила", [date(2006, 12, 18), "18.12.2006", "12/18/2006", "18/12/06", "18.12.06", 39069],
         "date"),
        ("Дальность", [date(2026, 3, 1), "01.мар", "3-Jan", "2026-03-01", "01.03"], "date"),
        ("HP", ["=50+5"], "formula"),
        ("HP", ["#DIV/0!", "#ЗНАЧ!"], "error"),
        ("Телепорт", ["иногда"], "choice"),
        ("Легенда", ["я" * 201], "text"),
    ],
)  # fmt: skip
def test_what_cannot_be_trusted_is_refused_by_its_cell(heading, values, problem):
    for value in values:
        assert mistakes([["Герой", heading], ["Рыцарь", value]]) == [("B2", problem)], value


def test_the_kind_of_attack_in_place_of_its_power():
    assert changed("Герой;Сила\nНекромант;призыв надгробий\nКхарДхун;Заморозка") == {}


def test_a_1_is_a_hundred_per_cent_only_among_fractions():
    fractions = changed([["Герой", "Броня"], ["Рыцарь", 0.25], ["Маг", 1]])
    assert fractions == {"mage": {"armour": 100}}
    assert changed([["Герой", "Броня"], ["Рыцарь", 25], ["Маг", 1]]) == {"mage": {"armour": 1}}


def test_all_mistakes_come_at_once_in_reading_order_and_in_both_languages(caplog):
    refused = refusal(
        [
            ["Герой", "Жизнь", "Сила", "Передвижение"],
            ["Рыцарь", "много", 24, 30],
            ["Голем", 64, date(2006, 12, 18)],
            ["Пушка", 56, 30, 2],
        ]
    )
    assert [each.cell for each in refused.mistakes] == ["B2", "D2", "C3", "D4"]
    assert EN.refusal(refused) == "The table has 4 mistakes, so nothing was changed."
    assert RU.refusal(refused) == "В таблице 4 ошибки, поэтому ничего не изменилось."
    first, _, dated, _ = refused.mistakes
    assert wording.mistake(EN, first) == (
        'B2 (Рыцарь, HP): found "много", expected a whole number from 1 to 999.'
    )
    assert wording.mistake(RU, dated).startswith("C3 (Голем, Сила/Атака): редактор таблиц")
    assert "«Текстовый»" in wording.mistake(RU, dated) and not caplog.records
