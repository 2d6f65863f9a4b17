"""A draft's differences, and what stands in the way of a table."""

import hashlib
from collections.abc import Sequence
from typing import Final

from cogs.roster.model import Proposal
from cogs.roster.routes import (
    AnswerName,
    DiscardDraft,
    MeasureDraft,
    PublishDraft,
    RetireExtras,
    TryDraft,
)
from cogs.roster.views.listing import difference_lines, listing
from sheets import NEW, SKIP, BadTable, Question, extra_heroes, wording
from ui.i18n import Translator
from ui.message import DANGER, GO, MAIN, Attachment, Button, Message
from ui.routes import aside
from ui.text import CONTENT_LIMIT, clip, lines, pages, quoted

_MOST_PAGES: Final = 4


def draft(
    words: Translator,
    proposal: Proposal,
    notice: str | None = None,
    files: Sequence[Attachment] = (),
    extra: Sequence[Button] = (),
) -> Message:
    changes = difference_lines(words, proposal.old, proposal.new)
    notes = [f"⚠️ {line}" for line in wording.notes(words, proposal.imported, quoted)]
    first = [
        Button(words("button-try-draft"), aside(TryDraft()), MAIN),
        Button(words("button-test-balance"), MeasureDraft(), MAIN),
    ]
    if changes:
        first.append(publish_button(words, proposal))
    second, foot = [*extra], None
    if extras := extra_heroes(proposal.new):
        second.append(Button(words("button-retire-extras"), RetireExtras(True)))
        foot = words("roster-extras", heroes=", ".join(map(words.hero, extras)))
    elif proposal.draft.retires_extras:
        second.append(Button(words("button-retire-extras.undo"), RetireExtras(False)))
    second.append(_discard(words))
    head = lines(notice, words("roster-draft" if changes else "roster-draft.same"))
    return listing(words, head, changes, notes, foot=foot, files=files, rows=[first, second])


def publish_button(words: Translator, proposal: Proposal) -> Button:
    return Button(words("button-publish"), PublishDraft(proposal.fingerprint), GO)


def mistakes(words: Translator, error: BadTable, *, stored: bool = False) -> list[Message]:
    """Every mistake. `stored` means that the table is the draft's, and fitted an earlier roster."""
    rows = [
        *([words("roster-notice.unfit")] if stored else []),
        words.refusal(error, quoted),
        *(f"• {wording.mistake(words, each, quoted)}" for each in error.mistakes),
        *(f"• {wording.question(words, each, quoted)}" for each in error.questions),
    ]
    controls = [[_discard(words)]] if stored else []
    parts = pages(clip(row, CONTENT_LIMIT - 1) for row in rows)
    if len(parts) > _MOST_PAGES:
        return [listing(words, rows[0], rows[1:], rows=controls)]
    return [*map(Message, parts[:-1]), Message(parts[-1], rows=controls)]


def question(words: Translator, questions: Sequence[Question]) -> Message:
    """The first question with its answers. The others are listed, and then asked in turn."""
    asked, *others = questions
    name = _digest(asked)
    known = [Button(words.hero(hero), AnswerName(name, hero.id), MAIN) for hero in asked.candidates]
    neither = [
        Button(words("button-new-hero"), AnswerName(name, NEW)),
        Button(words("button-skip-row"), AnswerName(name, SKIP)),
        _discard(words),
    ]
    head = lines(
        words("roster-question"),
        f"**{wording.question(words, asked, quoted)}**",
        words("roster-question.next") if others else None,
    )
    later = [f"• {wording.question(words, each, quoted)}" for each in others]
    return listing(words, head, later, rows=[known, neither])


def answer_given(questions: Sequence[Question], route: AnswerName) -> dict[str, str]:
    """The pressed answer by the name that it is for. Empty if that is no longer being asked."""
    return {
        each.name: route.answer
        for each in questions
        if _digest(each) == route.name
        and route.answer in (NEW, SKIP, *(hero.id for hero in each.candidates))
    }


def _digest(asked: Question) -> str:
    return hashlib.sha256(asked.name.encode()).hexdigest()[:12]


def _discard(words: Translator) -> Button:
    return Button(words("button-discard-draft"), DiscardDraft(), DANGER)
