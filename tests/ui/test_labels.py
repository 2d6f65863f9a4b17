"""No button's label is so long that it is cut."""

import re

import pytest

from ai import LEVELS
from tests.ui.test_i18n import CODES, LOCALES, entries
from tools.harness.diagrams import ROSTER
from ui.i18n import Languages
from ui.text import LABEL_LIMIT, length

LABELS = re.compile(r"(^|-)button\b|^help-\w+\.title$|^pace-\w+\.choice$")


@pytest.mark.parametrize("code", CODES)
def test_every_label_fits_with_the_longest_names(code, caplog):
    words = Languages(LOCALES)[code]
    hero = max(ROSTER.heroes.values(), key=lambda hero: len(words.hero(hero)))
    level = max((words(f"level-{level}") for level in LEVELS), key=len)
    longest = {"level": level, "hero": hero, "unit": hero, "foe": hero, "name": words.hero(hero)}
    labels = {
        key: words(key, **{name: longest.get(name, 999) for name in variables})
        for key, variables in entries(code).items()
        if LABELS.search(key) and words.find(key, **dict.fromkeys(variables, "")) is not None
    }
    labels["unit"] = f"{words.hero(hero)} k10"
    assert {key: label for key, label in labels.items() if length(label) > LABEL_LIMIT} == {}
    assert len(labels) > 100 and "ui.i18n" not in caplog.text
