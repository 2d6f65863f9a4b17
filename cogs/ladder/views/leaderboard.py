"""A page of a leaderboard, and what a moderator is asked and told."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from msgspec.structs import replace

from arena.ladder.model import (
    IDLE_DAYS,
    PROVISIONAL_MATCHES,
    LadderMatch,
    Season,
    Section,
    Standing,
)
from arena.ladder.rating import Score
from arena.matches.model import NO_SERVER
from cogs.ladder.routes import EndSeason, Leaderboard, Rivals, VoidMatch
from cogs.predictions.routes import ShowPredictors
from engine.board import SIDES
from ui.i18n import Translator
from ui.message import DANGER, Button, Message
from ui.routes import Cancel, Route
from ui.text import CONTENT_LIMIT, first_fit, lines, quoted
from ui.views.scenes import name_of

PAGE: Final = 10
NAME_LIMITS: Final = (32, 16, 8)
"""Escaping can make a name three times as long, so a full page may have to shorten them."""

Ranked = tuple[int, Standing]


def leaderboard(
    words: Translator,
    season: Season,
    found: Sequence[Ranked],
    route: Leaderboard,
    *,
    present: int,
    ids: bool = False,
) -> Message:
    """`found` has one row more than a page if there is a next one. `ids` adds each player's id."""
    texts = (_page(words, season, found[:PAGE], limit, ids) for limit in NAME_LIMITS)
    pages = page_buttons(words, route, more=len(found) > PAGE)
    others = [
        Button(words("button-season", season=number), Leaderboard(0, number, route.everywhere))
        for number in (season.number - 1, season.number + 1)
        if 1 <= number <= present
    ]
    if season.server != NO_SERVER:
        others.append(Button(words("button-ladder.global"), Leaderboard(everywhere=True)))
        others.append(Button(words("button-predictors"), ShowPredictors()))
    elif route.everywhere:
        others.append(Button(words("button-ladder.server"), Leaderboard()))
    return Message(first_fit(CONTENT_LIMIT, texts), rows=[row for row in (pages, others) if row])


def page_buttons(words: Translator, route: Leaderboard | Rivals, *, more: bool) -> list[Button]:
    back = Button(words("button-back"), replace(route, skip=max(0, route.skip - PAGE)))
    onward = Button(words("menu-more"), replace(route, skip=route.skip + PAGE))
    return ([back] if route.skip else []) + ([onward] if more else [])


def score_text(words: Translator, score: Score) -> str:
    return words("score", wins=score.wins, losses=score.losses, draws=score.draws)


def rating_text(words: Translator, standing: Standing) -> str:
    rating = str(standing.skill.rating)
    return words("ladder-provisional", rating=rating) if standing.provisional else rating


def void_question(words: Translator, match: LadderMatch) -> Message:
    names = {side: quoted(name_of(words, match.players[side])) for side in SIDES}
    day = f"<t:{int(match.started)}:D>"
    text = words("ask-void", match=str(match.id), day=day, **names)
    return _question(words, text, VoidMatch(match.id))


def voided(words: Translator, match_id: int, changes: Sequence[tuple[Standing, Standing]]) -> str:
    """The largest changes first."""
    moved = [(old, new) for old, new in changes if old.skill.rating != new.skill.rating]
    moved.sort(key=lambda pair: -abs(pair[1].skill.rating - pair[0].skill.rating))
    rows = [
        f"{_name(words, old, NAME_LIMITS[0])} {old.skill.rating} → {new.skill.rating}"
        for old, new in moved[:PAGE]
    ]
    more = words("ladder-voided.more", count=len(moved) - PAGE) if len(moved) > PAGE else ""
    return lines(words("ladder-voided", match=str(match_id)), *rows, more)


def season_question(words: Translator, season: Season) -> Message:
    return _question(words, words("ask-season", season=season.number), EndSeason(season.number))


def _question(words: Translator, text: str, route: Route) -> Message:
    yes = Button(words("button-ladder-confirm"), route, DANGER)
    return Message(text, rows=[[yes, Button(words("button-cancel"), Cancel())]])


def _page(
    words: Translator, season: Season, page: Sequence[Ranked], name_limit: int, ids: bool
) -> str:
    text = [_title(words, season)]
    if not page:
        return lines(*text, _empty(words, season))
    for section, rows in groupby(page, lambda row: row[1].section):
        heading = _heading(words, section)
        if heading and len(text) == 1:
            text[0] += f" · {heading}"
        elif heading:
            text.append(f"\n{heading}")
        text += [
            f"`{rank}` **{_name(words, standing, name_limit)}** · {rating_text(words, standing)}"
            f" · ≥{standing.skill.proven} · {score_text(words, standing.score)}"
            + (f" · `{standing.user}`" if ids and standing.user > 0 else "")
            for rank, standing in rows
        ]
    return lines(*text, "-# " + words("ladder-key"))


def _name(words: Translator, standing: Standing, limit: int) -> str:
    return quoted(standing.name, limit) if standing.user > 0 else words("player-forgotten")


def _title(words: Translator, season: Season) -> str:
    key = "ladder-global" if season.server == NO_SERVER else "ladder"
    if season.ended:
        return words(f"{key}.past", season=season.number, day=f"<t:{int(season.ended)}:d>")
    return words(f"{key}.season", season=season.number) if season.number > 1 else words(key)


def _heading(words: Translator, section: Section) -> str:
    if section == Section.PROVISIONAL:
        return words("ladder-section.provisional", matches=PROVISIONAL_MATCHES)
    return words("ladder-section.idle", days=IDLE_DAYS) if section == Section.IDLE else ""


def _empty(words: Translator, season: Season) -> str:
    present = "ladder-empty.global" if season.server == NO_SERVER else "ladder-empty"
    return words("ladder-empty.past" if season.ended else present)
