"""Differences, mistakes and notes as lines of text. `quote` makes a stranger's text safe."""

from collections.abc import Callable
from typing import Final, Protocol

from engine import Refusal
from engine.roster import Hero
from engine.roster_file import shipped_roster
from sheets.columns import COLUMNS, FIELDS
from sheets.comparing import (
    Difference,
    HeroAdded,
    HeroChanged,
    HeroRetired,
    PresetChanged,
)
from sheets.fields import DASH, shown, values_of
from sheets.problems import Imported, Mistake, Note, Question

Quote = Callable[[str], str]

_LONGEST_QUOTE: Final = 40
_MOST_LISTED: Final = 8
_SUMMARY: Final = ("hp", "power", "armour", "rest", "move", "effect", "range")


class Words(Protocol):
    """The part of `ui.i18n.Translator` that is needed here."""

    code: str

    def __call__(self, key: str, /, **facts: object) -> str: ...
    def hero(self, hero: Hero) -> str: ...
    def army(self, preset: str) -> str: ...
    def refusal(self, refusal: Refusal, quote: Quote = str) -> str: ...


def difference(words: Words, found: Difference, quote: Quote = str) -> str:
    if isinstance(found, PresetChanged):
        return words(f"sheet-preset.{found.how}", preset=quote(words.army(found.preset)))
    if isinstance(found, HeroChanged):
        parts = [
            f"{_inside(label)} {quote(old)} → {quote(new)}"
            for label, old, new in changes(words, found)
        ]
        return f"{words.hero(found.old)}: {', '.join(parts)}"
    if isinstance(found, HeroAdded):
        values = [(name, _value(words, found.hero, name)) for name in _SUMMARY]
        figures = [f"{_inside(_label(words, n))} {value}" for n, value in values if value != DASH]
        return words("sheet-hero.added", hero=found.hero, figures=", ".join(figures))
    how = "retired" if isinstance(found, HeroRetired) else "returned"
    return words(f"sheet-hero.{how}", hero=found.hero)


def changes(words: Words, changed: HeroChanged) -> list[tuple[str, str, str]]:
    """Each changed field's label, with its old and its new value."""
    found = []
    for name in changed.fields:
        if name == "portrait":
            now = "new" if changed.new.portrait or changed.new.art else "usual"
            label, old, new = (words(f"sheet-portrait.{part}") for part in ("label", "old", now))
        else:
            label = _label(words, name)
            old, new = (_value(words, hero, name) for hero in (changed.old, changed.new))
        found.append((label, old, new))
    return found


def mistake(words: Words, found: Mistake, quote: Quote = str) -> str:
    column = COLUMNS.get(found.column)
    choices = (choice.label.say(words.code) for choice in column.choices.values()) if column else ()
    text = words(
        f"sheet-mistake.{found.problem}",
        found=quote(_cut(found.found)),
        low=found.low,
        high=found.high,
        other=quote(found.other),
        choices=", ".join(choices),
        cause=words.refusal(found.cause, quote) if found.cause else "",
    )
    about = [quote(_cut(found.hero)), _label(words, found.column) if column else ""]
    context = f" ({', '.join(filter(None, about))})" if any(about) else ""
    return f"{quote(found.cell)}{context}: {text}" if found.cell else text


def question(words: Words, asked: Question, quote: Quote = str) -> str:
    heroes = ", ".join(map(words.hero, asked.candidates))
    cell, name = quote(asked.cell), quote(_cut(asked.name))
    return words("sheet-question", cell=cell, name=name, heroes=heroes)


def notes(words: Words, imported: Imported, quote: Quote = str) -> list[str]:
    found = [
        words(
            "sheet-note.withdrawn",
            preset=quote(words.army(each.preset)),
            # The rest of a refusal tells a player how to mend an army.
            cause=words.refusal(each.cause, quote).rpartition(". ")[0].rstrip("."),
        )
        for each in imported.withdrawn
    ]
    for kind in ("column", "row", "cell", "lost", "sheet", "hidden", "attack"):
        if parts := [_part(words, note, quote) for note in imported.notes if note.kind == kind]:
            more = [f"… ({len(parts)})"] if len(parts) > _MOST_LISTED else []
            found.append(words(f"sheet-note.{kind}", parts=", ".join(parts[:_MOST_LISTED] + more)))
    for note in imported.notes:
        if note.hero and note.kind == "cases":
            name, acc, gen = map(quote, (note.hero.russian_name, *note.hero.cases))
            found.append(words("sheet-note.cases", name=name, acc=acc, gen=gen))
        elif note.hero:
            name = quote(note.hero.russian_name if note.text == "ru" else note.hero.name)
            found.append(words("sheet-note.other-name", language=note.text, name=name))
    return found


def _part(words: Words, note: Note, quote: Quote) -> str:
    text = words("sheet-note.quoted", text=quote(_cut(note.text)))
    return f"{text} ({quote(note.place)})" if note.place else text


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"


def _label(words: Words, column: str) -> str:
    return COLUMNS[column].heading.say(words.code).removesuffix(", %")


def _inside(label: str) -> str:
    """The label inside a sentence."""
    return label if label.startswith(("HP", "English", "Russian")) else label.lower()


def _value(words: Words, hero: Hero, name: str) -> str:
    values = values_of(hero)
    if name == "summons" and (summoned := shipped_roster().hero(values[name] or "")):
        return words.hero(summoned)
    text = str(shown(name, values, words.code))
    if name == "range":
        return "–".join(dict.fromkeys(text.split("-")))
    return f"{text}%" if FIELDS[name].kind == "percent" else _cut(text)
