"""Help's pages, the heroes' pages, and Inspect."""

from collections.abc import Sequence
from typing import Final, get_args

from arena.matches.pace import IDLE_LIMIT, IDLE_RUN_LIMIT, TURN_LIMIT
from cogs.campaign.routes import OpenTutorial
from cogs.help.routes import HelpPage, HelpTopic, HeroCard, Inspect
from cogs.play.routes import OpenPlay
from engine import TILES, Game, Roster, Unit, tile_name
from engine.game import PASS_LIMIT, QUIET_LIMIT, fresh_unit
from engine.roster import Hero
from render.pictures import LEGEND, Gallery, Legend
from ui.i18n import Translator
from ui.message import GO, MAIN, Attachment, Button, Message, button_rows, paged
from ui.text import lines, quoted
from ui.views import heroes
from ui.views.narration import MARKS
from ui.views.position import unit_state

_SECTIONS: Final = ("find", "play", "watch", "learn", "yours", "admins")
_LIMITS: Final = {
    "run": IDLE_RUN_LIMIT,
    "idle": IDLE_LIMIT,
    "passes": PASS_LIMIT,
    "quiet": QUIET_LIMIT,
    "turns": TURN_LIMIT,
}


def topic_page(words: Translator, topic: HelpPage, commands: Sequence[str]) -> Message:
    """`commands` has the keys of the lines that the features have registered."""
    files = []
    if topic == "start":
        captions = {sign: words(f"legend.{sign}") for sign in LEGEND}
        alt = "; ".join(caption.replace("\n", ": ") for caption in captions.values())
        files.append(Attachment("legend.png", Legend(captions), alt))
    topics = [
        Button(words(f"help-{name}.title"), HelpTopic(name), disabled=name == topic)
        for name in get_args(HelpPage)
    ]
    ways_in = [
        Button(words("button-play"), OpenPlay(), GO),
        Button(words("button-tutorial"), OpenTutorial(), MAIN),
        Button(words("button-heroes"), HeroCard()),
    ]
    text = _commands(words, commands) if topic == "commands" else words(f"help-{topic}", **_LIMITS)
    return Message(text, files, [ways_in, *button_rows(topics)])


def _commands(words: Translator, keys: Sequence[str]) -> str:
    return "\n\n".join(
        lines(words(f"help-commands.{name}"), *(words(k) for k in keys if k.endswith(f".{name}")))
        for name in _SECTIONS
    )


def hero_page(words: Translator, roster: Roster, route: HeroCard) -> Message:
    """One hero's card, or with no hero the gallery of all."""

    def option(hero: Hero) -> Button:
        emoji = words.emoji(hero, "south")
        return Button(words.hero(hero), HeroCard(route.page, hero.id), emoji=emoji)

    def more(page: int) -> Button:
        return Button(words("menu-more"), HeroCard(page))

    menu = paged(words("menu-heroes"), list(roster.heroes.values()), option, route.page, more)
    chosen = roster.heroes.get(route.kind)
    if chosen is None:
        named = [(hero, words.hero(hero)) for hero in roster.heroes.values()]
        gallery = Attachment("heroes.png", Gallery(named), ", ".join(name for _, name in named))
        return Message(words("heroes-intro"), [gallery], [menu])
    unit, title = fresh_unit(chosen, "south", TILES["f6"]), words.hero(chosen)
    card = heroes.card(words, Game(roster, {unit.at: unit}, "south"), unit, title)
    heading = f"{words.emoji(chosen, 'south')} **{title}**".lstrip()
    lore = f"> {quoted(told)}" if (told := words.lore(chosen)) else None
    return Message(lines(heading, lore, heroes.about(words, roster, chosen)), [card], [menu])


def inspect_page(words: Translator, game: Game, route: Inspect) -> Message:
    """A unit as it is now, or with no tile the menu of all units."""

    def option(unit: Unit) -> Button:
        emoji = words.emoji(unit.hero, unit.side)
        label = words.unit(unit) if emoji else f"{MARKS[unit.side]} {words.unit(unit)}"
        detail = " · ".join(unit_state(words, game, unit))
        return Button(
            label, Inspect(route.match_id, route.page, unit.at), detail=detail, emoji=emoji
        )

    def more(page: int) -> Button:
        return Button(words("menu-more"), Inspect(route.match_id, page))

    units = sorted(game.units.values(), key=lambda u: (u.hero.summoned, u.side != "south", u.at))
    menu = paged(words("menu-inspect"), units, option, route.page, more)
    if route.at is None:
        return Message(words("inspect-intro"), rows=[menu])
    unit = game.units.get(route.at)
    if unit is None:
        return Message(words("inspect-intro.gone", at=tile_name(route.at)), rows=[menu])
    title, mark = words.unit(unit), words.emoji(unit.hero, unit.side) or MARKS[unit.side]
    conditions = heroes.conditions(words, game, unit)
    text = lines(
        " · ".join([f"{mark} **{title}**", *unit_state(words, game, unit)]),
        *conditions,
        words("now-usual") if conditions else None,
        heroes.about(words, game.roster, unit.hero),
    )
    return Message(text, [heroes.card(words, game, unit, title)], [menu])
