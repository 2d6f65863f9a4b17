"""The accusative and the genitive of a hero's Russian name, where its endings make them certain.

A wrong case reads worse than none, so any doubtful name stays in the nominative, after a noun
that takes the case for it: «бьёт юнита «Жар-птица»».
"""

import re
from functools import lru_cache
from typing import Final, NamedTuple


class Cases(NamedTuple):
    acc: str
    gen: str


# Each rule is a pattern for the ending, then the accusative's and the genitive's ending.
# The first rule that fits is used, and one with no endings marks a doubtful word.
_Rule = tuple[str, str | None, str | None]

_MASCULINE_ADJECTIVES: Final[list[_Rule]] = [
    ("(?<=[а-яё]{2})ый", "ого", "ого"),
    ("(?<=[гкх])ий", "ого", "ого"),
    ("(?<=[жшщ])ий|(?<=[уюяа]ч)ий|(?<=[^аеоя]н)ий", "его", "его"),
    ("(?<=[а-яё]{2}[влнкпхтш])ой|(?<=^зл)ой|(?<=^сед)ой", "ого", "ого"),
]
_FEMININE_ADJECTIVES: Final[list[_Rule]] = [
    ("(?<=больш)ая|(?<=чуж)ая", "ую", "ой"),
    ("(?<=[жшщч])ая", "ую", "ей"),
    ("(?<=[а-яё]{2})ая", "ую", "ой"),
    ("(?<=н)яя", "юю", "ей"),
]
_NEUTER_ADJECTIVES: Final[list[_Rule]] = [
    ("(?<=[а-яё]{2})ое", "ое", "ого"),
    ("(?<=[жшщчн])ее", "ее", "его"),
]
_MASCULINE_NOUNS: Final[list[_Rule]] = [
    ("(?<=[аеиоуя])ец", "йца", "йца"),
    ("(?<=[аеиоуя]л)ец", "ьца", "ьца"),
    ("(?<=[аеёиоуыя][бвдзмнпрст])ец", "ца", "ца"),
    ("(?<=[бвгджзрт][влнр])ец", "еца", "еца"),
    ("(?<=[её]н)ок|(?<=[жчш]он)ок", "ка", "ка"),
    ("ец|[оеё]к|[её]л|ёр|[оё]с|ёд|ев|ол|бей|вей|ий|ой", None, None),
    ("(?<=[бвгджзклмнпрстфхцчшщ])", "а", "а"),
    ("(?<=[аеу])й", "я", "я"),
    ("(?<=[аи]тел)ь|(?<=[^вг]ар)ь|(?<=ыр)ь", "я", "я"),
]
_FEMININE_NOUNS: Final[list[_Rule]] = [
    ("(?<=[гкхжшщч])а", "у", "и"),
    ("(?<=[бвдзлмнпрстфц])а", "у", "ы"),
    ("(?<=[^мя])я", "ю", "и"),
    ("(?<=ост)ь|(?<=[жшщч])ь", "ь", "и"),
]
_NEUTER_NOUNS: Final[list[_Rule]] = [("(?<=ищ)е", "е", "а"), ("(?<=[нвб][иь])е", "е", "я")]

# Common words that the rules would miss or mistake: the masculine ones by their genitive.
_MASCULINE_WORDS: Final = {
    "стрелок": "стрелка", "пророк": "пророка", "человек": "человека", "ангел": "ангела",
    "архангел": "архангела", "орёл": "орла", "лев": "льва", "пёс": "пса", "ветер": "ветра",
    "заяц": "зайца", "сон": "сна", "оборотень": "оборотня", "король": "короля", "князь": "князя",
    "тролль": "тролля", "вождь": "вождя", "зверь": "зверя", "медведь": "медведя",
    "элементаль": "элементаля", "герой": "героя", "изгой": "изгоя", "дьявол": "дьявола",
    "идол": "идола", "гений": "гения", "конвой": "конвоя",
}  # fmt: skip
_FEMININE_WORDS: Final = {
    "тень": ("тень", "тени"), "смерть": ("смерть", "смерти"), "тварь": ("тварь", "твари"),
    "нежить": ("нежить", "нежити"), "обитель": ("обитель", "обители"), "стая": ("стаю", "стаи"),
}  # fmt: skip
_UNDECLINED: Final = ("дитя", "оба")
# After these, a word may be a name that declines too: «Граф Дракула», but «Страж Леса».
_TITLES: Final = re.compile(
    "граф|князь|король|царь|принц|барон|герцог|лорд|сэр|доктор|магистр|мастер|брат|отец|"
    "капитан|генерал|император|хан|дед|маг|колдун|вампир|дракон|демон|кот|змей"
)
_PREPOSITIONS: Final = ("из", "с", "со", "в", "во", "на", "без", "за", "под", "у")


@lru_cache(512)
def cases(name: str, *, animate: bool = True) -> Cases:
    """
    >>> cases("Ледяная Ведьма")
    Cases(acc='Ледяную Ведьму', gen='Ледяной Ведьмы')
    >>> cases("Жар-птица").acc
    'юнита «Жар-птица»'
    """
    return _declined(name.split(), animate) or Cases(f"юнита «{name}»", f"юнита «{name}»")


def _declined(words: list[str], animate: bool) -> Cases | None:
    """Adjectives, then a noun that they agree with, then words that do not change."""
    forms: list[Cases] = []
    genders = set()
    for index, word in enumerate(words):
        found = _word(word, animate)
        if found is None:
            return None
        form, gender, is_noun = found
        forms.append(form)
        genders.add(gender)
        if is_noun:
            rest = words[index + 1 :]
            if rest and not _stays(word.lower(), gender, [each.lower() for each in rest]):
                return None
            forms += [Cases(each, each) for each in rest]
            break
    if len(genders) != 1:
        return None
    return Cases(" ".join(form.acc for form in forms), " ".join(form.gen for form in forms))


def _word(word: str, animate: bool) -> tuple[Cases, str, bool] | None:
    """The word's cases, its gender, and whether it is a noun."""
    lower = word.lower()
    if not re.fullmatch("[а-яё]{3,}", lower) or lower in _UNDECLINED:
        return None
    for found, gender, is_noun in (
        (_listed_masculine(lower), "m", True),
        (_FEMININE_WORDS.get(lower), "f", True),
        (_by_rule(lower, _MASCULINE_ADJECTIVES), "m", False),
        (_by_rule(lower, _FEMININE_ADJECTIVES), "f", False),
        (_by_rule(lower, _NEUTER_ADJECTIVES), "n", False),
        (_by_rule(lower, _MASCULINE_NOUNS), "m", True),
        (_by_rule(lower, _FEMININE_NOUNS), "f", True),
        (_by_rule(lower, _NEUTER_NOUNS), "n", True),
    ):
        if found:
            acc, gen = (_in_letters_of(word, form) for form in found)
            return Cases(word if gender == "m" and not animate else acc, gen), gender, is_noun
    return None


def _listed_masculine(word: str) -> tuple[str, str] | None:
    for plain, genitive in _MASCULINE_WORDS.items():
        if word in (plain, plain.replace("ё", "е")):
            return genitive, genitive
    return None


def _by_rule(word: str, rules: list[_Rule]) -> tuple[str, str] | None:
    for ending, acc, gen in rules:
        if found := re.search(f"(?:{ending})$", word):
            stem = word[: found.start()]
            return None if acc is None or gen is None else (stem + acc, stem + gen)
    return None


def _stays(noun: str, gender: str, rest: list[str]) -> bool:
    """Whether the words after the noun are surely in a case of their own."""
    if rest[0] in _PREPOSITIONS or all(re.search("([ыи]|ого|его|[ыи]х)$", w) for w in rest):
        return True
    genitive = all(re.search("([аяыи]|[ое]в|[ое]го|[ыи]х)$", word) for word in rest)
    return genitive and gender == "m" and not _TITLES.fullmatch(noun)


def _in_letters_of(word: str, form: str) -> str:
    """The form with the word's capitals."""
    if word.isupper():
        return form.upper()
    capitals = {index for index, letter in enumerate(word) if letter.isupper()}
    return "".join(c.upper() if index in capitals else c for index, c in enumerate(form))
