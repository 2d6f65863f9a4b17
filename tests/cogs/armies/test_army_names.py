"""Which army a text means, and which names can be saved."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bot
from arena.armies.code import encode_army
from arena.armies.refusals import (
    BadArmyCode,
    NameIsCode,
    NameIsOtherArmy,
    ReservedArmyName,
    SeveralArmyCodes,
    UnknownArmy,
)
from cogs.armies.names import ArmyNames
from engine.roster import Placement
from tools.harness.diagrams import ROSTER
from ui.i18n import Languages

LANGUAGES = Languages(bot.HOME / "locales")
LONE = (Placement("knight", 38),)
CODE = encode_army(LONE)
PRESET_NAMES = {
    text: preset
    for preset in ROSTER.armies
    for words in LANGUAGES.values()
    for text in (preset, words.army(preset), words.army(preset).upper())
} | {"Ｃlassic": "classic", "cla\u200bssic": "classic", "Classic · preset, 10 heroes": "classic"}
FREE_NAMES = ["Bwiz team", "BW1", "Bw1-fans", "Classic 2", "Classic · mine", "★ star", "Еж", "Ёж"]


def names(*saved):
    armies = {name: (Placement("mage", 33 + number),) for number, name in enumerate(saved)}
    return ArmyNames(LANGUAGES, ROSTER, armies)


def test_a_presets_name_in_any_language_cannot_be_taken_and_always_means_the_preset():
    for text, preset in PRESET_NAMES.items():
        with pytest.raises(ReservedArmyName):
            names().check_free(text)
        assert names(text).read(text) == (preset, ROSTER.armies[preset])


@pytest.mark.parametrize(
    ("name", "refusal"),
    [(CODE, NameIsCode), (f"my {CODE.lower()}", NameIsCode), ("★ rush", NameIsOtherArmy)],
)
def test_a_name_that_reads_as_something_else_is_refused(name, refusal):
    with pytest.raises(refusal):
        names("Rush").check_free(name)


@pytest.mark.parametrize("name", FREE_NAMES)
def test_any_other_name_is_free_and_reads_as_its_army(name):
    names().check_free(name)
    all_saved = names(*FREE_NAMES)
    assert all_saved.read(name.upper()) == (name, all_saved.saved[name])


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.lists(
        st.sampled_from([*PRESET_NAMES, *FREE_NAMES, "star", "★ ★ star", "★", "★ classic", CODE]),
        max_size=8,
        unique_by=str.casefold,
    )
)
def test_each_suggestion_reaches_its_own_army_whatever_was_saved(saved):
    known = names(*saved)
    for words in LANGUAGES.values():
        values = [value for value, _ in known.suggestions(words, "")]
        assert known.read(values.pop(len(ROSTER.armies)))[0] == "random"
        reached = [known.read(value)[1] for value in values]
        assert reached == [*ROSTER.armies.values(), *known.saved.values()]


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("Bwiz team", UnknownArmy),
        (f"try {CODE[:-1]} out", BadArmyCode),
        (CODE[:-1].replace("1", "l"), BadArmyCode),
        (f"{CODE} or {encode_army(ROSTER.armies['classic'])}", SeveralArmyCodes),
    ],
)
def test_a_text_that_means_no_single_army_says_why(text, refusal):
    with pytest.raises(refusal):
        names().read(text)
