"""Choices for autocomplete, narrowed by what was typed."""

from collections.abc import Iterable

Suggestion = tuple[str, str]
"""A value and its label."""


def containing(typed: str, suggestions: Iterable[Suggestion]) -> list[Suggestion]:
    wanted = typed.strip().casefold()
    return [pair for pair in suggestions if wanted in " ".join(pair).casefold()]
