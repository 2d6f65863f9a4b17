"""A player's profile, and the list of their rivals."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from ai import LEVELS, Level
from arena.ladder.model import PROVISIONAL_MATCHES, Section
from arena.ladder.profile import Profile, Rival
from arena.ladder.rating import DRAW, LOSS, WIN
from arena.matches.model import NO_SERVER, Player
from cogs.campaign.routes import OpenTutorial
from cogs.ladder.routes import Rivals
from cogs.ladder.views.leaderboard import (
    NAME_LIMITS,
    PAGE,
    Ranked,
    page_buttons,
    rating_text,
    score_text,
)
from cogs.play.routes import QuickMatch
from cogs.tournaments.views.text import titles_line
from render.charts import Chart, Curve
from ui.i18n import Translator
from ui.message import GO, Attachment, Button, Message
from ui.text import CONTENT_LIMIT, first_fit, lines, quoted

_MARKS: Final = {WIN: "✅", LOSS: "❌", DRAW: "🤝"}
_STREAKS: Final = {WIN: "wins", LOSS: "losses", DRAW: "draws"}
_RIVALS: Final = 3
_SEASONS: Final = 5


@dataclass(frozen=True)
class ProfilePage:
    """All that one reader may be shown of a player."""

    player: Player
    reader: int
    server: int
    profile: Profile
    ranked: Ranked | None = None
    curve: Sequence[int] = ()
    banned: bool = False
    seasons_won: Sequence[int] = ()
    tournaments: Sequence[str] = ()
    # Only in the reader's own profile.
    ranked_globally: Ranked | None = None
    next_level: Level | None = None
    # Finished lines, from other features.
    trophies: Sequence[str] = ()

    @property
    def own(self) -> bool:
        return self.player.id == self.reader


def profile_message(words: Translator, page: ProfilePage) -> Message:
    text = first_fit(CONTENT_LIMIT, (_text(words, page, limit) for limit in NAME_LIMITS))
    return Message(text, _chart(words, page), rows=[_buttons(words, page)])


def rivals_page(words: Translator, rivals: Sequence[Rival], route: Rivals) -> Message:
    page, more = rivals[route.skip : route.skip + PAGE], len(rivals) > route.skip + PAGE
    buttons = page_buttons(words, Rivals(route.user, route.skip, turning=True), more=more)
    rows = [_rival(words, rival, NAME_LIMITS[0]) for rival in page]
    return Message(lines(words("profile-rivals"), *rows), rows=[buttons])


def _text(words: Translator, page: ProfilePage, name_limit: int) -> str:
    profile = page.profile
    rivals = [_rival(words, rival, name_limit) for rival in profile.rivals[:_RIVALS]]
    levels = [
        f"{words(f'level-{level}')}: {score_text(words, score)}"
        for level, score in profile.levels.items()
    ]
    against = score_text(words, profile.score_of(page.reader))
    order = f"{words('profile-form.order')} " if profile.form else ""
    parts = [
        lines(f"**{quoted(page.player.name)}**", *_standing(words, page), *_titles(words, page)),
        lines(*_form(words, profile), f"-# {order}{_scope(words, page)}"),
        lines(words("profile-rivals"), *rivals) if rivals else "",
        lines(words("profile-computer"), *levels) if levels else "",
        _next_steps(words, page) if page.own else words("profile-against", score=against),
    ]
    return "\n\n".join(part for part in parts if part)


def _standing(words: Translator, page: ProfilePage) -> list[str]:
    if page.banned:
        text = [words("profile.banned")]
    elif page.ranked:
        rank, standing = page.ranked
        key = "profile.global" if page.server == NO_SERVER else "profile"
        text = [
            words(key, rank=str(rank), rating=rating_text(words, standing)),
            words("profile-proven", proven=str(standing.skill.proven)),
            words("profile-score", score=score_text(words, standing.score)),
        ]
        if standing.section == Section.IDLE:
            text.append(words("profile-idle", since=f"<t:{int(standing.last_played)}:D>"))
    elif page.server == NO_SERVER:
        text = [words("profile.unrated-global" if page.own else "profile.unknown-global")]
    else:
        text = [words("profile.unrated")]
    if page.ranked_globally:
        rank, standing = page.ranked_globally
        text.append(words("profile.global", rank=str(rank), rating=rating_text(words, standing)))
    return text


def _titles(words: Translator, page: ProfilePage) -> list[str]:
    won = page.seasons_won
    seasons = ", ".join(map(str, won[:_SEASONS])) + ("…" if len(won) > _SEASONS else "")
    champion = words("profile-seasons", count=len(won), seasons=seasons) if won else ""
    return [champion, titles_line(words, page.tournaments), *page.trophies]


def _form(words: Translator, profile: Profile) -> list[str]:
    if not profile.form:
        return [words("profile-form.none")]
    text = [words("profile-form", marks="".join(_MARKS[score] for score in profile.form))]
    if profile.streak > 1:
        text.append(words(f"profile-streak.{_STREAKS[profile.form[-1]]}", count=profile.streak))
    if profile.most_wins_in_a_row > 1:
        text.append(words("profile-streak.best", count=profile.most_wins_in_a_row))
    return text


def _scope(words: Translator, page: ProfilePage) -> str:
    if page.server == NO_SERVER:
        return words("profile-scope.everywhere" if page.own else "profile-scope.shared")
    return words("profile-scope.server" if page.own else "profile-scope.visible")


def _next_steps(words: Translator, page: ProfilePage) -> str:
    steps = []
    if page.next_level:
        steps.append(words("profile-next.level", level=words(f"level-{page.next_level}")))
    if not page.banned:
        steps.append(_ladder_step(words, page))
    return lines(words("profile-next"), *(f"- {step}" for step in steps)) if steps else ""


def _ladder_step(words: Translator, page: ProfilePage) -> str:
    if page.ranked is None:
        return words("profile-next.global" if page.server == NO_SERVER else "profile-next.first")
    _, standing = page.ranked
    if standing.provisional:
        return words("profile-next.place", count=PROVISIONAL_MATCHES - standing.score.matches)
    return words("profile-next.return" if standing.idle else "profile-next.new-rival")


def _buttons(words: Translator, page: ProfilePage) -> list[Button]:
    buttons = []
    if level := page.next_level:
        label = words("button-profile-level", level=words(f"level-{level}"))
        buttons.append(Button(label, QuickMatch(level), GO))
    if page.next_level == LEVELS[0] and not page.profile.form:
        buttons.append(Button(words("button-tutorial"), OpenTutorial()))
    if len(page.profile.rivals) > _RIVALS:
        buttons.append(Button(words("button-rivals"), Rivals(page.player.id)))
    return buttons


def _chart(words: Translator, page: ProfilePage) -> list[Attachment]:
    if page.ranked is None:
        return []
    curve = Curve("south", page.player.name, page.curve, page.player.handle)
    chart = Chart(words("chart-rating"), [curve])
    alt = f"{chart.title}: {', '.join(map(str, page.curve[-50:]))}"
    return [Attachment("rating.png", chart, alt)]


def _rival(words: Translator, rival: Rival, name_limit: int) -> str:
    return f"{quoted(rival.player.name, name_limit)}: {score_text(words, rival.score)}"
