"""The columns of a hero table, and the words that fill them, in English and in Russian."""

from typing import Final, Literal, NamedTuple

from engine.roster import LONGEST_FORM, LONGEST_LORE, LONGEST_NAME

Kind = Literal[
    "text", "number", "percent", "block", "power", "range", "choice", "choices", "id", "icon",
    "tiles",
]  # fmt: skip


class Label(NamedTuple):
    en: str
    ru: str

    def say(self, language: str) -> str:
        return self.ru if language == "ru" else self.en


class Choice(NamedTuple):
    """`also` is a pattern for the other ways to write it, folded."""

    label: Label
    also: str


def _choices(*rows: tuple[object, str, str, str]) -> dict[object, Choice]:
    return {value: Choice(Label(en, ru), also) for value, en, ru, also in rows}


NONE: Final = r"[-‐-―−_.]+|нет|none|no|отсутствует"
YES_NO: Final = _choices(
    (True, "yes", "да", r"true|истина|y|д|есть|on|1|\+|v|x|х|[✓✔✅☑]\ufe0f?"),
    (False, "no", "нет", rf"{NONE}|false|ложь|n|н|off|0|[✗✘❌☐]"),
)
EFFECTS: Final = _choices(
    ("physical", "physical", "физическая", r"phys\w*|физ\w*"),
    ("magic", "magic", "магия", r"magic\w*|маг|маги\w*"),
    ("quake", "quake", "землетрясение", r"earthquakes?|землетр\w*"),
    ("heal", "healing", "лечение", r"heal\w*|леч\w*|исцел\w*|хил\w*"),
    ("summon", "summoning", "призыв", r"summon\w*|призы\w*"),
    ("poison", "poison", "яд", r"venom|яд[ауо]?м?|отрав\w*"),
    ("paralyse", "paralysis", "паралич", r"paraly\w*|freez\w*|парали\w*|замор\w*"),
    ("armour", "armour", "броня", r"armor|брон\w*"),
    ("barrier", "barrier", "барьер", r"барьер\w*"),
)
AIMS: Final = _choices(
    ("none", "no aim", "без цели", "нет|no|не нужна"),
    ("tile", "any tile", "любая клетка", "клетка"),
    ("line", "in a line", "по прямой", "линия|прямая|по линии"),
)
AREAS: Final = _choices(
    ("tile", "one tile", "одна клетка", "клетка|1 клетка|single"),
    ("cross", "cross", "крест", "крестом"),
    ("first", "first in the way", "первый на пути", "первый"),
    ("ray", "whole line", "вся линия", "line|линия|луч"),
    ("around", "all around", "все вокруг", "вокруг|круг"),
    ("lines", "four lines", "четыре линии", "4 lines|4 линии|линии"),
    ("allies", "all allies", "все союзники", "союзники"),
)
STATUSES: Final = _choices(
    ("plays", "in play", "в игре", r"active|yes|да|актив\w*|играет"),
    ("retired", "retired", "убран", r"retire|removed?|deleted?|no|нет|убра\w*|удал\w*|вывед\w*"),
    ("new", "new", "новый", r"add|нов(ая|ое)|добавить"),
)
MAPS: Final = _choices(
    ("board", "whole board", "всё поле", "поле"), ("glade", "glade", "поляна", "the glade")
)
_ATTACKS: Final = EFFECTS | _choices((None, "no attack", "нет атаки", "без атаки|не атакует"))


class Column(NamedTuple):
    """`low` and `high` bound a number, and `high` a text's length. `width` is in characters."""

    heading: Label
    kind: Kind
    low: int = 0
    high: int = 0
    choices: dict[object, Choice] = {}  # noqa: RUF012
    width: int = 9


def _text(en: str, ru: str, longest: int, width: int = 22) -> Column:
    return Column(Label(en, ru), "text", 1, longest, width=width)


def _number(en: str, ru: str, low: int, high: int, kind: Kind = "number") -> Column:
    return Column(Label(en, ru), kind, low, high)


def _choice(en: str, ru: str, choices: dict[object, Choice] = YES_NO, width: int = 9) -> Column:
    return Column(Label(en, ru), "choice", choices=choices, width=width)


FIELDS: Final = {
    "name": _text("English name", "Имя по-английски", LONGEST_NAME),
    "ru_name": _text("Russian name", "Имя по-русски", LONGEST_NAME),
    "status": _choice("Status", "Статус", STATUSES, 10),
    "hp": _number("HP", "Жизнь", 1, 999),
    "power": Column(Label("Power", "Сила/Атака"), "power", 0, 999, width=10),
    "armour": _number("Armour, %", "Броня, %", 0, 100, "percent"),
    "front": _number("Front block, %", "Блок спереди, %", 0, 100, "percent"),
    "side": _number("Side block, %", "Блок сбоку, %", 0, 100, "percent"),
    "rest": _number("Rest", "Отдых", 0, 9),
    "move": _number("Move", "Передвижение", 0, 20),
    "effect": _choice("Attack type", "Тип атаки", _ATTACKS, 16),
    "range": _number("Range", "Дальность", 0, 20, "range"),
    "aim": _choice("Aim", "Цель", AIMS, 14),
    "area": _choice("Area", "Область", AREAS, 17),
    "stun": _number("Stun", "Оглушение", 0, 9),
    "summons": _text("Summons", "Призывает", LONGEST_NAME, 13),
    "max": _number("Most in an army", "Максимум в армии", 0, 10),
    "slots": _number("Slots", "Мест в армии", 1, 10),
    "teleports": _choice("Teleport", "Телепорт"),
    "inanimate": _choice("Inanimate", "Неодушевлённый"),
    "solid": _choice("Bars allies", "Не пропускает союзников"),
    "slow": _choice("No opening turn", "Без первого хода"),
    "summoned": _choice("Summoned", "Призванный"),
    "immune": Column(Label("Immune to", "Невосприимчивость"), "choices", choices=EFFECTS, width=34),
    "acc": _text("Russian accusative", "Винительный (кого?)", LONGEST_FORM),
    "gen": _text("Russian genitive", "Родительный (у кого?)", LONGEST_FORM),
    "the": _text("In an English sentence", "В английской фразе", LONGEST_FORM),
    "lore": _text("English lore", "Легенда по-английски", LONGEST_LORE, 100),
    "ru_lore": _text("Russian lore", "Легенда по-русски", LONGEST_LORE, 100),
    "icon": Column(Label("Icon", "Значок"), "icon", 1, 64, width=20),
    "id": Column(Label("id", "id"), "id", 1, 20, width=14),
}
"""Each field of a hero, in the order of the export."""

PRESET_FIELDS: Final = {
    "preset": _text("Preset", "Готовая армия", 60, 24),
    "map": _choice("Map", "Карта", MAPS, 14),
    "hero": _text("Hero", "Герой", LONGEST_NAME, 24),
    "tiles": Column(Label("Tiles", "Клетки"), "tiles", width=18),
}

COLUMNS: Final = {
    **FIELDS,
    **PRESET_FIELDS,
    # Other people's tables have these too.
    "new_name": _text("New name", "Новое имя", LONGEST_NAME),
    "any_lore": _text("Lore", "Легенда", LONGEST_LORE),
    "block": _number("Block", "Блок", 0, 100, "block"),
    "nearest": _number("Nearest range", "Мин. дальность", 0, 20),
    "farthest": _number("Farthest range", "Макс. дальность", 0, 20),
    "animate": _choice("Animate", "Одушевлённый"),
    "retired": _choice("Retired", "Убран"),
    "plays": _choice("In play", "В игре"),
    "new": _choice("New", "Новый"),
}
NAMES: Final = ("hero", "name", "ru_name", "id")
"""The columns that tell which hero a row is about."""
