"""Lists that may be longer than a message."""

import re
from collections.abc import Sequence

from engine import Roster
from sheets import differences, wording
from ui.i18n import Translator
from ui.message import Attachment, Message, Row
from ui.text import CONTENT_LIMIT, length, lines, quoted


def difference_lines(words: Translator, old: Roster, new: Roster) -> list[str]:
    return [f"• {wording.difference(words, each, quoted)}" for each in differences(old, new)]


def listing(
    words: Translator,
    head: str,
    *sections: Sequence[str],
    foot: str | None = None,
    files: Sequence[Attachment] = (),
    rows: Sequence[Row] = (),
) -> Message:
    """All the lines if they fit. If not, each section's first lines, and a file with them all."""
    everything = [line for section in sections for line in section]
    if length(text := lines(head, *everything, foot)) <= CONTENT_LIMIT:
        return Message(text, files, rows)
    more = words("roster-more", count=len(everything))
    room, shown = CONTENT_LIMIT - length(lines(head, more, foot)), [0] * len(sections)
    for number in range(max(map(len, sections))):
        for index, section in enumerate(sections):
            if shown[index] == number < len(section) and length(section[number]) < room:
                room -= length(section[number]) + 1
                shown[index] += 1
    kept = [
        line for section, count in zip(sections, shown, strict=True) for line in section[:count]
    ]
    more = words("roster-more", count=len(everything) - len(kept))
    return Message(lines(head, *kept, more, foot), [*files, text_file(everything)], rows)


def text_file(rows: Sequence[str]) -> Attachment:
    """A file has no markdown, so what `quoted` added is taken out again."""
    text = re.sub(r"\\(.)|\u200b|\*\*", lambda found: found[1] or "", lines(*rows))
    return Attachment("list.txt", text.encode("utf-8-sig"))
