"""The button that refuses an opponent from now on, and the list of those refused."""

from collections.abc import Sequence

from arena.avoiding.model import Avoided
from arena.matches.model import FORGOTTEN, Match
from cogs.seeks.routes import Avoid, ShowAvoided, StopAvoiding
from ui.i18n import Translator
from ui.message import Button, Message, paged
from ui.text import lines, plain, quoted
from ui.views.scenes import name_of


def avoid_buttons(words: Translator, match: Match) -> list[Button]:
    """For the last message of a match. Only one that a seek began has the button."""
    if match.terms.no_show != "void" or any(p.id == FORGOTTEN for p in match.players.values()):
        return []
    return [Button(words("button-avoid"), Avoid(match.id))]


def added(words: Translator, avoided: Avoided) -> Message:
    buttons = [
        Button(words("button-avoid.undo"), StopAvoiding(avoided.match)),
        Button(words("button-avoided"), ShowAvoided()),
    ]
    return Message(words("avoid-added", name=quoted(avoided.player.name)), rows=[buttons])


def avoid_list(words: Translator, listed: Sequence[Avoided], page: int, note: str = "") -> Message:
    if not listed:
        return Message(lines(note, words("avoid-list.empty")))

    def option(avoided: Avoided) -> Button:
        detail = words("avoid-list.since", match=str(avoided.match))
        name = plain(name_of(words, avoided.player)) or detail
        return Button(name, StopAvoiding(avoided.match), detail=detail)

    def more(page: int) -> Button:
        return Button(words("menu-more"), ShowAvoided(page))

    menu = paged(words("menu-avoided"), listed, option, page, more)
    return Message(lines(note, words("avoid-list", count=len(listed))), rows=[menu])
