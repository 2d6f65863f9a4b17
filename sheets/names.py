"""Finding a hero by what a table calls it."""

import re
from collections.abc import Collection, Iterable
from difflib import SequenceMatcher
from itertools import count
from typing import Final

from engine.roster import Hero
from engine.roster_file import shipped_roster
from sheets.text import in_latin, key, words_of

_NEAR: Final = 0.75
_SHORTEST_WORD: Final = 3


class Names:
    def __init__(self, heroes: Iterable[Hero]) -> None:
        self.heroes = {hero.id: hero for hero in heroes}
        self._ids = {key(kind): hero for kind, hero in self.heroes.items()}
        self._names = {key(name): hero for hero in self.heroes.values() for name in names_of(hero)}

    def by_id(self, text: str) -> Hero | None:
        return self.heroes.get(text.lower()) or self._ids.get(key(text))

    def by_name(self, text: str) -> Hero | None:
        """By its name in either language or by its id, with or without a list's number."""
        bare = re.sub(r"(?i)^(\d+[.)] ?|the )", "", text)
        return self._names.get(key(text)) or self._names.get(key(bare)) or self.by_id(bare)

    def near(self, texts: Collection[str]) -> tuple[Hero, ...]:
        """Up to three heroes that one of the texts may mean, the likeliest first."""
        scores = {}
        for hero in self.heroes.values():
            # A table may be older than a rename.
            names = {hero.id, *names_of(hero), *names_of(shipped_roster().hero(hero.id) or hero)}
            scores[hero] = max(_likeness(text, name) for text in texts for name in names)
        best = sorted(scores, key=lambda hero: -scores[hero])[:3]
        return tuple(hero for hero in best if scores[hero] >= _NEAR)


def names_of(hero: Hero) -> tuple[str, str]:
    return hero.name, hero.russian_name


def new_id(name: str, taken: Collection[str], default: str = "hero") -> str:
    """The same name always gives the same id, so that army codes pass between servers."""
    stem = in_latin(name).lstrip("0123456789_")[:17].rstrip("_") or default
    ids = (f"{stem}{number}" if number > 1 else stem for number in count(1))
    return next(each for each in ids if each not in taken)


def _likeness(typed: str, name: str) -> float:
    """1 if equal. A misspelling, a part of the name, or the name with more words scores high."""
    best = 0.0
    for one, other in ((key(typed), key(name)), (in_latin(typed), in_latin(name))):
        matcher = SequenceMatcher(None, one, other)
        if one and other and matcher.quick_ratio() >= _NEAR:
            best = max(best, matcher.ratio())
        if len(one) == len(other) > 2 and sum(map(str.__ne__, one, other)) == 1:
            best = max(best, _NEAR)
    ones, others = (
        {key(word) for word in words_of(text) if len(word) >= _SHORTEST_WORD}
        for text in (typed, name)
    )
    if ones and others and (others <= ones or all(_is_among(one, others) for one in ones)):
        best = max(best, _NEAR)
    return best


def _is_among(word: str, words: set[str]) -> bool:
    """Whether the word is one of these: whole, abbreviated or misspelt."""
    return any(
        other.startswith(word) or SequenceMatcher(None, word, other).ratio() > _NEAR
        for other in words
        if other[0] == word[0]
    )
