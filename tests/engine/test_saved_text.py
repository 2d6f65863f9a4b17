"""Bytes to text."""

import pytest

from engine.saved_text import decode_text, read_text
from tools.harness.diagrams import ROSTER_PATH


def test_every_shipped_language_file_is_read_as_the_utf_8_that_it_is():
    files = list(ROSTER_PATH.parent.glob("locales/*/*.ftl"))
    assert files
    assert [file for file in files if read_text(file) != file.read_text(encoding="utf-8")] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["Ёж", "Zoë", "🦊🔥", "田中", "★彡", "%$#@!&*^"])
def test_a_short_text_keeps_its_odd_letters(name, encoding):
    assert decode_text(f"# {name}\r\nA=1".encode(encoding)) == f"# {name}\nA=1"
