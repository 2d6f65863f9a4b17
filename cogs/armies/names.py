"""An army as people name it: a preset in any language, a saved name, or a code."""

import unicodedata
from collections.abc import Mapping
from typing import Final

from arena.armies.code import armies_in, looks_like_code
from arena.armies.edits import namesake
from arena.armies.presets import fresh_army, is_random, mixable_presets
from arena.armies.refusals import (
    BadArmyCode,
    NameIsCode,
    NameIsOtherArmy,
    ReservedArmyName,
    SeveralArmyCodes,
    UnknownArmy,
)
from engine import Roster
from engine.maps import WHOLE_BOARD
from engine.presets import preset_names
from engine.roster import Army
from ui.i18n import Translator
from ui.parsing.choices import Suggestion, containing
from ui.parsing.names import fold
from ui.text import plain

_STAR: Final = "★"


def own_army(name: str) -> str:
    """A text that means the saved army of this name, even if a preset has the name too."""
    return f"{_STAR} {name}"


class ArmyNames:
    """One user's names for armies.

    A preset's name always means the preset. An army can have been saved under it earlier, before
    the preset or the language was added; a star in front of the name reaches that one.
    """

    def __init__(
        self, languages: Mapping[str, Translator], roster: Roster, saved: Mapping[str, Army]
    ) -> None:
        self.saved = saved
        self._roster = roster
        self._presets = preset_names(roster)
        self._preset_ids = {
            _key(text): preset
            for words in languages.values()
            for preset in self._presets
            for text in (words.army(preset), self._preset_label(words, preset))
        } | {_key(preset): preset for preset in self._presets}

    def read(self, text: str) -> tuple[str, Army]:
        """The army, which may be unfit for today's roster, and a name that reads as it again.

        An army from a code has an empty name. `random` is a new army each time.
        """
        # A phone often sends a suggestion's label, "Rush · yours, 4 heroes", and not its value.
        for typed in (text, text.rpartition(" · ")[0]):
            if preset := self._preset_ids.get(_key(typed)):
                return preset, fresh_army(self._roster, preset)
            if name := self._saved_name(typed):
                return self.reference(name), self.saved[name]
        armies = armies_in(text)
        if len(armies) > 1:
            raise SeveralArmyCodes
        if armies:
            return "", armies[0]
        if looks_like_code(text):
            raise BadArmyCode
        raise UnknownArmy(text, ", ".join([*self._presets, *map(self.reference, self.saved)]))

    def reference(self, name: str) -> str:
        """What to type for this saved army."""
        if _key(name) in self._preset_ids or self._saved_name(name) != name:
            return own_army(name)
        return name

    def own_name(self, reference: str) -> str:
        """The name in a saved army's reference, even after it is deleted. "" for a preset's id."""
        if reference in self._presets:
            return ""
        name = reference.removeprefix(own_army(""))
        return reference if reference in self.saved and name not in self.saved else name

    def check_free(self, name: str) -> None:
        """Refuse a new name that would be read as something else."""
        if namesake(self.saved, name):
            return
        if _key(name) in self._preset_ids:
            raise ReservedArmyName(name)
        if armies_in(name):
            raise NameIsCode(name)
        if name.startswith(_STAR) and (other := self._saved_name(name)):
            raise NameIsOtherArmy(name, other)

    def suggestions(self, words: Translator, typed: str) -> list[Suggestion]:
        found = [(preset, self._preset_label(words, preset)) for preset in self._presets]
        for name, army in self.saved.items():
            text = self.reference(name)
            found.append((text, f"{plain(text)} · {words('choice-saved', count=len(army))}"))
        return containing(typed, found)

    def to_bring(self, words: Translator) -> list[Suggestion]:
        """The armies that can meet a hidden one. The user's own are first, as a menu may be cut."""
        found, mixable = self.suggestions(words, ""), mixable_presets(self._roster)
        own = [each for each in found if each[0] not in self._presets]
        return own + [each for each in found if each[0] in mixable]

    def _saved_name(self, text: str) -> str | None:
        """The name of the saved army that the text means, presets aside."""
        text = text.strip()
        for typed in (text.removeprefix(_STAR).strip(), text):
            alike = (name for name in self.saved if _key(name) == _key(typed))
            if name := namesake(self.saved, typed) or next(alike, None):
                return name
        return None

    def _preset_label(self, words: Translator, preset: str) -> str:
        if is_random(self._roster, preset):
            return f"{words.army(preset)} · {words('choice-preset.random')}"
        key = "choice-preset" if self._roster.map_of(preset) == WHOLE_BOARD else "choice-preset.map"
        return f"{words.army(preset)} · {words(key, count=len(self._roster.armies[preset]))}"


def _key(text: str) -> str:
    """Equal for texts that a reader would call one name."""
    return fold("".join(c for c in text if c.isspace() or unicodedata.category(c)[0] != "C"))
