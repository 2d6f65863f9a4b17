"""An army as people name it: a preset in any language, a saved name, or a code."""

from collections.abc import Mapping

from arena.army_code import decode_army, looks_like_code
from arena.refusals import UnknownArmy
from engine import Roster
from engine.roster import Army
from ui.i18n import Languages, Translator
from ui.parsing.choices import Suggestion, containing
from ui.parsing.names import fold
from ui.text import plain


def read_army(
    languages: Languages, roster: Roster, saved: Mapping[str, Army], text: str
) -> tuple[str, Army]:
    """The army and its name, which a code lacks. It may be unfit for today's roster."""
    if text in saved:
        return text, saved[text]
    for wanted in (fold(text), fold(text.rpartition(" · ")[0] or text)):
        for name, army in saved.items():
            if wanted in (fold(name), fold(plain(name))):
                return name, army
        for preset, army in roster.armies.items():
            if wanted in (
                preset,
                *(fold(words.army(preset)) for words in languages.values()),
            ):
                return preset, army
    if looks_like_code(text):
        return "", decode_army(text)
    raise UnknownArmy(text, ", ".join([*roster.armies, *saved]))


def army_suggestions(
    words: Translator, roster: Roster, saved: Mapping[str, Army], typed: str
) -> list[Suggestion]:
    presets = [
        (preset, f"{words.army(preset)} · {words('choice-preset', count=len(army))}")
        for preset, army in roster.armies.items()
    ]
    own = [
        (name, f"{plain(name)} · {words('choice-saved', count=len(army))}")
        for name, army in saved.items()
    ]
    return containing(typed, presets + own)
