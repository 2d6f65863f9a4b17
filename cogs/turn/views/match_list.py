"""Lists of running matches, and the question of which one is meant."""

from collections.abc import Callable, Sequence

from arena.matches.model import Listing, MatchId, Place
from cogs.turn.routes.spectating import ContinueHere, ListMatches, OpenMatch
from ui.i18n import Translator
from ui.message import Button, Menu, Message, Row
from ui.routes import Route
from ui.text import CHOICES, pages, plain
from ui.views.scenes import names_in, said_names


def link_to(place: Place, message: int | None) -> str:
    link = f"https://discord.com/channels/{place.server or place.foreign_server or '@me'}"
    return f"{link}/{place.channel}/{message}" if message else f"{link}/{place.channel}"


def listed(
    words: Translator, matches: Sequence[Listing], user: int, here: Place, page: int
) -> Message:
    """Those that wait for the user come first, and then their others."""
    matches = sorted(matches, key=lambda m: (not m.waits_for(user), not m.side_of(user)))
    heading = words("matches" if here.server else "matches.own", count=len(matches))
    texts = pages([heading, *(_line(words, match, user) for match in matches)])
    page %= len(texts)
    own = [match for match in matches if match.side_of(user)]
    stranded = [match for match in own if _is_stranded(match, user)]
    local = [match for match in own if match.place.channel == here.channel]
    rows: list[Row] = [_menu(words, "menu-continue", stranded, ContinueHere)]
    if len(local) > 1:
        rows.append(_menu(words, "menu-open", local, OpenMatch))
    if len(texts) > 1:
        rows.append([Button(words("menu-more"), ListMatches(page + 1))])
    return Message(texts[page], rows=rows)


def which(
    words: Translator, purpose: str, matches: Sequence[Listing], route: Callable[[MatchId], Route]
) -> Message:
    return Message(words(f"ask-match.{purpose}"), rows=[_menu(words, "menu-match", matches, route)])


def _is_stranded(match: Listing, user: int) -> bool:
    return match.stranded and match.side == match.side_of(user)


def _line(words: Translator, match: Listing, user: int) -> str:
    key = "matches-line.yours" if match.waits_for(user) else "matches-line"
    if _is_stranded(match, user):
        key = "matches-line.stranded"
    names, link = said_names(words, match), link_to(match.place, match.message)
    facts = {"south": names["south"], "north": names["north"], "turn": str(match.turn)}
    pace = words(f"pace-{match.terms.pace}.term")
    return "- " + words(key, match=str(match.id), pace=pace, link=link, **facts)


def _menu(
    words: Translator, key: str, matches: Sequence[Listing], route: Callable[[MatchId], Route]
) -> Menu:
    def option(match: Listing) -> Button:
        names = {side: plain(name) for side, (name, _) in names_in(words, match).items()}
        label = words(
            "match-option", match=str(match.id), south=names["south"], north=names["north"]
        )
        detail = words("match-option.detail", turn=str(match.turn), name=names[match.mover])
        return Button(label, route(match.id), detail=detail)

    return Menu(words(key), [option(match) for match in matches[:CHOICES]])
