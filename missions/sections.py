"""A mission's file as sections of numbered lines, so that a mistake can name its line."""

import difflib
from collections.abc import Collection
from typing import NamedTuple, TypeVar

Word = TypeVar("Word", bound=str)


class MissionError(ValueError):
    """A mistake in a mission's file. It reads `FILE:LINE: what is wrong`."""

    def __init__(self, file: str, line: int, problem: str) -> None:
        super().__init__(file, line, problem)
        self.file, self.line, self.problem = file, line, problem

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.problem}"


class Line(NamedTuple):
    """A line, or the part of it that is being read."""

    file: str
    number: int
    text: str

    def error(self, problem: str) -> MissionError:
        return MissionError(self.file, self.number, problem)

    def one_of(self, word: str, known: Collection[Word], what: str) -> Word:
        """The known word that this is, in any case."""
        for each in known:
            if each.lower() == word.lower():
                return each
        closest = difflib.get_close_matches(word.lower(), list(known), n=1)
        advice = f"did you mean '{closest[0]}'?" if closest else f"use one of: {', '.join(known)}"
        raise self.error(f"'{word}' is not {what}; {advice}")

    def number_in(self, word: str, least: int, most: int, what: str) -> int:
        if not (word.isdecimal() and len(word) < 10 and least <= int(word) <= most):
            raise self.error(f"{what} must be a number from {least} to {most}, not '{word}'")
        return int(word)

    def clauses(self) -> list[list[str]]:
        """The words of each part between commas."""
        return [part.split() for part in self.text.split(",") if part.strip()]


class Section(NamedTuple):
    heading: Line
    lines: list[Line]

    def entries(
        self, required: Collection[str] = (), optional: Collection[str] | None = None
    ) -> dict[str, Line]:
        """Each `key: value`. An indented line goes on with the value above it.

        Without `optional`, any other key is allowed.
        """
        found: dict[str, Line] = {}
        key = None
        for line in self.lines:
            if key is not None and line.text[0].isspace():
                joined = f"{found[key].text} {line.text.strip()}".strip()
                found[key] = found[key]._replace(text=joined)
                continue
            key, colon, value = line.text.partition(":")
            key = key.strip().lower()
            if not colon:
                raise line.error("expected 'key: value'; indent a line that continues another")
            if optional is not None:
                line.one_of(key, [*required, *optional], f"a key of {self.heading.text}")
            if key in found:
                raise line.error(f"'{key}' was already given on line {found[key].number}")
            found[key] = line._replace(text=value.strip())
        for key in required:
            if key not in found or not found[key].text:
                raise found.get(key, self.heading).error(f"{self.heading.text} needs '{key}'")
        return found


def split_sections(file: str, text: str) -> dict[str, Section]:
    """The sections by name. Blank lines, and lines that begin with `#`, are left out."""
    sections: dict[str, Section] = {}
    current = None
    for number, written in enumerate(text.split("\n"), start=1):
        line = Line(file, number, written.rstrip())
        if not line.text or line.text.startswith("#"):
            continue
        if line.text.startswith("[") and line.text.endswith("]"):
            name = line.text[1:-1].strip().lower()
            if name in sections:
                raise line.error(f"[{name}] already began on line {sections[name].heading.number}")
            current = sections[name] = Section(line, [])
        elif current is None:
            raise line.error("expected a heading, such as [mission]")
        else:
            current.lines.append(line)
    return sections
