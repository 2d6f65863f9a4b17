import pytest

from tools.word_count import shown_in_match, words_per_turn

RELEASED = {"en": 180.4, "ru": 168.6}
"""The words of a turn's texts and controls in 0.2, as the same tool counts them."""


@pytest.mark.parametrize("language", RELEASED)
async def test_a_turn_has_a_third_fewer_words_than_it_had(tmp_path, language):
    shown, _ = await shown_in_match(tmp_path, language)
    counts = words_per_turn(shown)
    assert len(shown) == 60
    assert counts["text"] + counts["controls"] <= RELEASED[language] * 2 / 3
