"""A server's published rosters."""

from collections.abc import Sequence

from msgspec import Struct

from arena.rosters.model import VERSIONS_KEPT, RosterVersion, fingerprint
from cogs.roster.routes import PostChanges, RestoreVersion, RetireExtras, ShowDraft, ShowVersion
from cogs.roster.views.listing import difference_lines, listing
from engine import Roster
from sheets import differences, extra_heroes, wording
from ui.i18n import Translator
from ui.message import GO, MAIN, Button, Menu, Message, Row
from ui.text import CONTENT_LIMIT, clip, first_fit, lines, plain, quoted


class Entry(Struct, frozen=True):
    """`before` is the roster that it replaced, if that is still kept."""

    version: RosterVersion
    roster: Roster
    before: Roster | None


def history(
    words: Translator, entries: Sequence[Entry], current: Roster, *, has_draft: bool
) -> Message:
    rows: list[Row] = []
    if has_draft:
        rows.append([Button(words("button-show-draft"), ShowDraft(), MAIN)])
    elif extra_heroes(current):
        rows.append([Button(words("button-retire-extras"), RetireExtras(True))])
    if not entries:
        return Message(words("roster-history.empty"), rows=rows)
    listed = [
        f"• {_title(words, each.version)}, {_time(each.version)}. {quoted(_summary(words, each))}"
        for each in entries
    ]
    head = words("roster-history", number=entries[0].version.number, kept=VERSIONS_KEPT)
    # The menu has those that the text has no room for.
    texts = (lines(head, *listed[:count]) for count in range(len(listed), 0, -1))
    return Message(first_fit(CONTENT_LIMIT, texts), rows=[version_menu(words, entries), *rows])


def version_menu(words: Translator, entries: Sequence[Entry]) -> Menu:
    options = [
        Button(
            _title(words, each.version), ShowVersion(each.version.id), detail=_summary(words, each)
        )
        for each in entries
    ]
    host = Button(words("roster-version.host"), ShowVersion(None))
    return Menu(words("menu-roster-versions"), [*options, host])


def version(
    words: Translator,
    chosen: RosterVersion | None,
    old: Roster,
    new: Roster,
    menu: Menu,
    notice: str | None,
) -> Message:
    """What restoring would change. With no version chosen, `new` is the host's roster."""
    title = f"**{_title(words, chosen)}**, {_time(chosen)}" if chosen else None
    head = lines(notice, title or f"**{words('roster-version.host')}**")
    if old == new:
        return Message(lines(head, words("roster-version.in-use")), rows=[menu])
    route = RestoreVersion(chosen.id if chosen else None, fingerprint(old, new))
    rows: list[Row] = [menu, [Button(words("button-restore"), route, GO)]]
    head = lines(head, words("roster-version.changes"))
    return listing(words, head, difference_lines(words, old, new), rows=rows)


def published(words: Translator, added: RosterVersion, old: Roster, new: Roster) -> Message:
    post = Button(words("button-post-changes"), PostChanges(added.id), MAIN)
    head = words("roster-published", number=added.number)
    return listing(words, head, difference_lines(words, old, new), rows=[[post]])


def _title(words: Translator, each: RosterVersion) -> str:
    return words("roster-version", number=each.number)


def _time(each: RosterVersion) -> str:
    return f"<t:{int(each.published)}:f>"


def _summary(words: Translator, entry: Entry) -> str:
    """Plain text, short enough for a menu's option."""
    if entry.version.is_hosts:
        return words("roster-version.host")
    found = differences(entry.before, entry.roster) if entry.before else []
    if not found:
        return ""
    first = clip(wording.difference(words, found[0], plain), 70)
    return words("roster-summary", first=first, count=len(found) - 1)
