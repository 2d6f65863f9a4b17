"""Which column a heading means.

Each word stands for an idea, and a set of ideas is a column. So neither the order of the words
nor their endings matter: «Шанс блока спереди, %» and "Block (front)" are both {block, front}.
"""

import re
from functools import lru_cache
from typing import Final, NamedTuple

from sheets.columns import COLUMNS
from sheets.text import key, spellings, words_of

_IDEAS: Final = {
    "hero": r"hero(es)?|units?|characters?|геро[йия]|героев|юнит\w*|персонаж\w*",
    "name": r"names?|имя|имена|название|наименование",
    "id": r"id|ид|код|code|key|идентификатор",
    "en": r"en|eng|english|англ\w*",
    "ru": r"ru|rus|russian|рус\w*",
    "new": r"new|rename|нов(ое|ый|ая)|переименовать",
    "hp": r"hp|health|life|hit|hitpoints|hits|жизн\w*|здоров\w*|хп|оз|хиты",
    "power": r"power|damage|dmg|strength|atk|сил[аы]|урон\w*|дамаг",
    "attack": r"attacks?|атак\w*|удара?",
    "heal": r"heal(ing)?|лечени[ея]|хил",
    "armour": r"armou?r|defen[cs]e|def|брон[яи]|защит[аы]",
    "block": r"block\w*|блок\w*",
    "front": r"front\w*|спереди|фронт\w*|перед(ний)?|лоб",
    "side": r"sides?|flank|сбоку|бок(а|овой)?|боков|фланг\w*",
    "rest": r"rest|recovery|cooldown|cd|wait|отдых\w*|откат|перезарядка|кд|восстановление",
    "move": r"move(s|ment)?|speed|mov|движ\w*|передв\w*|перемещ\w*|ход|хода|ходьба|скорость|шаги?",
    "range": r"range|reach|distance|дальност\w*|дистанци\w*|радиус",
    "min": r"min|minimum|nearest|мин|минимум|минимальн\w*|от",
    "max": r"max|maximum|most|limit|farthest|макс|максимум|максимальн\w*|лимит|до",
    "army": r"army|арми[ия]|отряде",
    "type": r"type|kind|тип|вид",
    "effect": r"effect|эффект",
    "aim": r"aim|target(ing)?|цель|прицел\w*",
    "area": r"area|aoe|область|зона|площадь",
    "stun": r"stun|оглуш\w*|стан",
    "summons": r"summons?|призыв(ает)?",
    "summoned": r"summoned|призванн\w*",
    "slots": r"slots?|слот\w*|места?",
    "teleports": r"teleport\w*|телепорт\w*",
    "inanimate": r"inanimate|неодуш\w*",
    "animate": r"animate|одуш\w*",
    "solid": r"solid",
    "slow": r"slow|медленн\w*",
    "immune": r"immun\w*|иммун\w*|невосприимчив\w*",
    "acc": r"acc|accusative|вин|винительный",
    "gen": r"gen|genitive|родительный",
    "the": r"the",
    "lore": r"lore|flavou?r|story|лор|легенда|история",
    "icon": r"icon|значок|иконка",
    "status": r"status|статус",
    "retired": r"retired?|removed?|убра(н|ть)|удал(ен|ить)",
    "plays": r"active|enabled|активен",
    "preset": r"presets?|пресет",
    "map": r"map|карта",
    "tiles": r"tiles|клетки",
}
_MEASURES: Final = (
    r"points?|pts|tiles?|cells?|squares?|steps?|percent|pct|ед|единиц\w*|очк\w*|кл|клет\w*|"
    r"проц\w*|шаг\w*|шт"
)
_TURNS: Final = r"turns?|ход(а|ов|ы|ах)?"
UNITS: Final = rf"{_MEASURES}|{_TURNS}|hp|хп|жизн\w*|damage|dmg|урона?|attack|атака|slots?|мест\w*"
"""The words that may stand beside a figure."""
_MOST_WORDS: Final = 6
_FILLERS: Final = (
    r"in|of|per|an?|to|or|chance|base|value|case|"
    r"в|во|на|по|с|к|за|или|шанс|вероятность|показатель|базов\w*|запас|количество|кол|время|"
    r"падеж|занимает|time|after|после"
)

# The ways to head each column, beside its own heading. A column named for an idea has that too.
_WAYS: Final = {
    "hero": "name, hero name",
    "name": "en, name en",
    "ru_name": "ru, name ru",
    "new_name": "new name",
    "hp": "max hp",
    "power": "power attack, power heal, attack heal, power attack heal",
    "block": "block front side",
    "front": "block front",
    "side": "block side",
    "rest": "rest attack",
    "move": "move range, move max",
    "effect": "type attack, type power, effect attack",
    "range": "range attack, range min max",
    "nearest": "range min, range min attack",
    "farthest": "range max, range max attack",
    "aim": "aim attack",
    "area": "area attack, area effect",
    "stun": "stun attack",
    "summons": "summons attack",
    "max": "max army",
    "slots": "slots army",
    "acc": "acc ru",
    "gen": "gen ru",
    "any_lore": "lore",
    "lore": "lore en",
    "ru_lore": "lore ru",
}
# These often head free text, such as "Type: tank".
_VAGUE: Final = {
    "type": "effect", "effect": "effect", "attack": "power", "status": "status", "army": "max",
    "aim": "aim", "area": "area",
}  # fmt: skip
# A table that has "Move" or "Armour" too means something else by these.
_SECOND_BEST: Final = "speed|скорость|defen[cs]e|защита"


class Heading(NamedTuple):
    """A `vague` column is read only if its cells fit. A `loose` one gives way to an exact one."""

    column: str
    vague: bool = False
    loose: bool = False


def recognise(text: str, *, loosely: bool = True) -> Heading | None:
    if len(text) > 120:
        return None
    if found := _exactly(text):
        return found
    # What follows a bracket or a comma is usually an explanation.
    start = re.split(r"[(\[,:]| [-–—] ", text)[0]
    found = _exactly(start) if loosely and start != text else None
    return found and found._replace(loose=True)


def is_unit(text: str) -> bool:
    """Whether it is only a unit, as in a row under the headings: `%`, «ед.», "tiles"."""
    return all(_fits(f"{UNITS}|{_FILLERS}", word) for word in words_of(text))


@lru_cache(4096)
def _exactly(text: str) -> Heading | None:
    words = [word for word in words_of(text)[: 2 * _MOST_WORDS] if not _fits(_FILLERS, word)]
    if not words or len(words) > _MOST_WORDS or any(word.isdigit() for word in words):
        return None
    # A unit can be an idea too, as in «Отдых, хода», so it is dropped only if that helps.
    units = _MEASURES + (f"|{_TURNS}" if _idea(words[0]) in ("rest", "stun", "move") else "")
    for kept in (words, [word for word in words if not _fits(units, word)]):
        ideas = frozenset(map(_idea, kept))
        if len(ideas) > 1 and ideas != {"hero", "name"}:
            ideas -= {"hero"}
        if len(ideas) == 1 and (column := _VAGUE.get(min(ideas))):
            return Heading(column, vague=True)
        if column := _columns().get(ideas):
            return Heading(column, loose=any(_fits(_SECOND_BEST, word) for word in kept))
    return _own_headings().get(key(text))


@lru_cache(1)
def _own_headings() -> dict[str, Heading]:
    return {key(text): Heading(name) for name, column in COLUMNS.items() for text in column.heading}


@lru_cache(1)
def _columns() -> dict[frozenset[str], str]:
    found = {frozenset([name]): name for name in COLUMNS if name in _IDEAS}
    for name, ways in _WAYS.items():
        found |= {frozenset(way.split()): name for way in ways.split(", ")}
    return found


def _idea(word: str) -> str:
    found = (_any_idea().fullmatch(spelling) for spelling in spellings(word))
    return next((each.lastgroup or "?" for each in found if each), "?")


@lru_cache(1)
def _any_idea() -> re.Pattern[str]:
    return re.compile("|".join(f"(?P<{idea}>{pattern})" for idea, pattern in _IDEAS.items()))


def _fits(pattern: str, word: str) -> bool:
    return any(re.fullmatch(pattern, spelling) for spelling in spellings(word))
