"""What a new version changed, for everyone in the channel."""

from collections.abc import Sequence
from typing import Final

from cogs.roster.views.listing import difference_lines, listing
from engine import Roster
from engine.roster import Hero
from render.rosters import ChangeEntry, Changes
from sheets import (
    Difference,
    HeroAdded,
    HeroChanged,
    HeroRetired,
    HeroReturned,
    differences,
    wording,
)
from ui.i18n import Translator
from ui.message import Attachment, Message
from ui.text import lines, plain

_PAGE_HEIGHT: Final = 1500
_MOST_PICTURES: Final = 9
"""Discord takes ten files, and one may be the whole list as text."""


def announcement(words: Translator, old: Roster, new: Roster) -> Message:
    entries, presets = [], []
    for each in differences(old, new):
        if entry := _entry(words, each):
            entries.append(entry)
        else:
            presets.append((wording.difference(words, each, plain), "", ""))
    if presets:
        entries.append(ChangeEntry(None, words("roster-changes.presets"), presets))
    title = words("roster-changes.title")
    files = [
        Attachment(f"changes{number}.png", Changes(title, page), _alt(page))
        for number, page in enumerate(_pages(entries)[:_MOST_PICTURES], 1)
    ]
    return listing(words, words("roster-changes"), difference_lines(words, old, new), files=files)


def _entry(words: Translator, difference: Difference) -> ChangeEntry | None:
    def of(hero: Hero, *rows: tuple[str, str, str]) -> ChangeEntry:
        return ChangeEntry(hero, words.hero(hero), rows)

    if isinstance(difference, HeroChanged):
        return of(difference.new, *wording.changes(words, difference))
    if isinstance(difference, HeroAdded):
        hero = difference.hero
        return of(
            hero, (words("roster-changes.added"), "", ""), (words("card.hp"), "", str(hero.hp))
        )
    if isinstance(difference, HeroRetired):
        return of(difference.hero, (words("roster-changes.retired"), "", ""))
    if isinstance(difference, HeroReturned):
        return of(difference.hero, (words("roster-changes.returned"), "", ""))
    return None


def _pages(entries: Sequence[ChangeEntry]) -> list[list[ChangeEntry]]:
    """Discord shrinks a tall picture until it cannot be read, so a long list is split."""
    found: list[list[ChangeEntry]] = []
    for entry in entries:
        if not found or sum(each.height for each in found[-1]) + entry.height > _PAGE_HEIGHT:
            found.append([])
        found[-1].append(entry)
    return found


def _alt(page: Sequence[ChangeEntry]) -> str:
    def told(label: str, old: str, new: str) -> str:
        return f"{label} {' → '.join(filter(None, (old, new)))}".strip()

    return lines(*(f"{each.name}: {', '.join(told(*row) for row in each.lines)}" for each in page))
