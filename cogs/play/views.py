"""The card of `/play`, the choice of armies for a quick match, and the welcome card."""

from collections.abc import Sequence
from typing import Final

from ai import LEVELS, Level
from arena.armies.code import looks_like_code
from arena.armies.presets import is_random, main_presets, usual_length
from arena.matches.model import Listing
from cogs.armies.length import length_text
from cogs.help.routes import HelpTopic
from cogs.play.routes import (
    AskCode,
    OpenPlay,
    QuickMatch,
    SetArmy,
    SetLevel,
    SetUp,
    ShowArmies,
    Whose,
)
from cogs.turn.routes.private import Continue
from engine import Game, Roster
from engine.presets import preset_names
from render.scene import Banner, Scene
from ui.i18n import Translator
from ui.message import GO, MAIN, PLAIN, ROW, Attachment, Button, Menu, Message, Row, button_rows
from ui.parsing.choices import Suggestion
from ui.routes import aside
from ui.text import CHOICES, CONTENT_LIMIT, length, lines, quoted
from ui.views.scenes import picture, practice_names

_WAITING_ROOM: Final = CONTENT_LIMIT - 700
_ID_ROOM: Final = 80
"""A button's id has 100 characters, and the route's own words take the rest."""


def army_name(words: Translator, roster: Roster, text: str) -> str:
    if text in preset_names(roster):
        return words.army(text)
    return words("quick-army.code") if looks_like_code(text) else text


def armies_text(words: Translator, roster: Roster, preset: str | None, own: str, other: str) -> str:
    if preset:
        return words("quick-army.same", army=quoted(words.army(preset)))
    mine, theirs = (quoted(army_name(words, roster, text)) for text in (own, other))
    return words("quick-army.apart", own=mine, computer=theirs)


def about_quick(words: Translator, roster: Roster, preset: str | None, armies: str) -> str:
    time = length_text(words, usual_length(roster, preset), "classic")
    return words("quick-about", armies=armies, length=time)


def card(
    words: Translator,
    waiting: Sequence[str],
    about: str,
    quick: Sequence[Button],
    others: Sequence[Button],
    private: Menu | None,
) -> Message:
    """What waits for the user is first. Lines that do not fit are counted, never cut."""
    shown: list[str] = []
    for line in waiting:
        if length(lines(*shown, line)) > _WAITING_ROOM:
            shown.append(words("play-more", count=len(waiting) - len(shown)))
            break
        shown.append(line)
    top = lines(words("play-waiting"), *(f"- {line}" for line in shown))
    others = [*others[: 3 * ROW - 1], Button(words("button-help"), aside(HelpTopic()))]
    rows: list[Row] = [quick, *([private] if private else []), *button_rows(others)]
    return Message(f"{top if shown else words('play-intro')}\n\n{about}", rows=rows)


def private_line(words: Translator, match: Listing, title: str) -> str:
    return words("play-private", title=quoted(title), turn=str(match.turn))


def quick_buttons(
    words: Translator, level: Level, army: str, waiting: Sequence[Listing]
) -> list[Button]:
    """Each press of the level's button selects the next level, and the last wraps round."""
    following = LEVELS[(LEVELS.index(level) + 1) % len(LEVELS)]
    return [
        *(Button(words("button-continue"), Continue(match.id), GO) for match in waiting[:1]),
        Button(words("button-quick"), QuickMatch(), MAIN if waiting else GO),
        Button(words("button-quick.level", level=words(f"level-{level}")), SetLevel(following)),
        Button(words("button-quick.army", army=army), ShowArmies()),
    ]


def armies(
    words: Translator, about: str, game: Game, preset: str | None, mixable: Sequence[Suggestion]
) -> Message:
    roster = game.roster

    def menu(whose: Whose) -> Menu:
        fitting = [(text, label) for text, label in mixable if len(text) <= _ID_ROOM]
        options = [Button(label, SetArmy(whose, text)) for text, label in fitting]
        return Menu(words(f"menu-quick.{whose}"), options[:CHOICES])

    def both(name: str) -> Button:
        return Button(words.army(name), SetArmy("both", name), MAIN if name == preset else PLAIN)

    main = main_presets(roster, preset)
    rest = [both(name) for name in preset_names(roster) if name not in main][:CHOICES]
    actions = [
        Button(words("button-quick"), QuickMatch(), GO),
        Button(words("button-quick.code"), AskCode()),
        Button(words("button-back"), OpenPlay()),
    ]
    sample = words("quick-sample") if is_random(roster, preset) else None
    presets: list[Row] = [[*map(both, main)], Menu(words("menu-quick.both"), rest)]
    rows = [*presets, menu("own"), menu("computer"), actions]
    return Message(lines(about, sample), [_opening(words, game)], rows)


def welcome(words: Translator, doors: Sequence[Button], game: Game) -> Message:
    """Each button answers in private, so the card stays as it is for the next reader."""
    first = [
        Button(words("button-quick"), QuickMatch(), GO),
        Button(words("button-set-up"), SetUp()),
    ]
    rows = [first, *button_rows([*doors[: 4 * ROW - 1], Button(words("button-help"), HelpTopic())])]
    text = words("welcome")
    return Message(text, [_opening(words, game)], rows, as_text=lambda: Message(text, rows=rows))


def _opening(words: Translator, game: Game) -> Attachment:
    banners = {side: Banner(*name) for side, name in practice_names(words).items()}
    return picture(words, Scene(game, banners))
