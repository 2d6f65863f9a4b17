"""Learning the game: help, heroes' cards, and inspecting a unit."""

from typing import get_args

from discord import app_commands

from client.autocomplete import autocomplete
from client.cog import Cog, command, component
from client.context import Context
from engine import TILES, Game, Unit
from engine.game import fresh_unit
from engine.roster import Hero
from render.cards import LEGEND
from render.pictures import Gallery, Legend
from ui import refusals
from ui.message import GO, MAIN, Attachment, Button, Message, button_rows, paged
from ui.parsing.choices import Suggestion, containing
from ui.parsing.names import heroes_named
from ui.routes.challenges import PlayComputer
from ui.routes.help import HelpTopic, HeroCard, Inspect, Topic
from ui.routes.turns import (
    PickUnit,
    Table,
)
from ui.text import lines
from ui.views import heroes
from ui.views.narration import MARKS
from ui.views.position import unit_state


class Help(Cog):
    @command
    async def help(self, ctx: Context) -> None:
        await self.topic(ctx, HelpTopic())

    @component
    async def topic(self, ctx: Context, route: HelpTopic) -> None:
        words, files = ctx.words, []
        if route.topic == "start":
            captions = {sign: words(f"legend.{sign}") for sign in LEGEND}
            legend = Legend(captions)
            alt = "; ".join(caption.replace("\n", " ") for caption in captions.values())
            files.append(Attachment("legend.png", legend, alt))
        topics = [
            Button(words(f"help-{name}.title"), HelpTopic(name), disabled=name == route.topic)
            for name in get_args(Topic)
        ]
        ways_in = [
            Button(words("button-tutorial"), PickUnit(Table(-1)), MAIN),
            Button(words("button-heroes"), HeroCard(0, "")),
            Button(words("button-solo"), PlayComputer(), GO),
        ]
        await ctx.replace_private(
            Message(words(f"help-{route.topic}"), files, [*button_rows(topics), ways_in])
        )

    @autocomplete
    async def _heroes(self, ctx: Context, typed: str) -> list[Suggestion]:
        known = self.services.roster.heroes
        return containing(typed, [(kind, ctx.words.hero(hero)) for kind, hero in known.items()])

    @app_commands.autocomplete(name=_heroes)
    @command
    async def hero(self, ctx: Context, name: str | None = None) -> None:
        found = heroes_named(
            self.services.languages, self.services.roster.heroes.values(), name or ""
        )
        if name and len(found) != 1:
            raise refusals.NoSuchHero(name)
        await self.show_hero(ctx, HeroCard(kind=found[0].id if name else ""))

    @component
    async def show_hero(self, ctx: Context, route: HeroCard) -> None:
        """One hero's card, or with no hero the icons of all."""
        words, roster = ctx.words, self.services.roster
        named = [(hero, words.hero(hero)) for hero in roster.heroes.values()]

        def option(hero: Hero) -> Button:
            return Button(words.hero(hero), HeroCard(route.page, hero.id))

        def more(page: int) -> Button:
            return Button(words("menu-more"), HeroCard(page))

        menu = paged(words("menu-heroes"), list(roster.heroes.values()), option, route.page, more)
        if hero := roster.heroes.get(route.kind):
            unit = fresh_unit(hero, "south", TILES["f6"])
            game, title = Game(roster, {unit.at: unit}, "south"), words.hero(hero)
            picture = heroes.card(words, game, unit, title)
            text = lines(f"**{title}**", heroes.about(words, roster, hero))
        else:
            gallery = Gallery(named)
            picture = Attachment("heroes.png", gallery, ", ".join(name for _, name in named))
            text = words("heroes-intro")
        await ctx.replace_private(Message(text, [picture], [menu]))

    @component
    async def inspect(self, ctx: Context, route: Inspect) -> None:
        """A living unit's card, for anyone."""
        game, words = (await ctx.match_here(route.match_id)).game, ctx.words
        units = sorted(
            game.units.values(), key=lambda u: (u.hero.summoned, u.side != "south", u.at)
        )

        def option(unit: Unit) -> Button:
            label, state = f"{MARKS[unit.side]} {words.unit(unit)}", unit_state(words, game, unit)
            return Button(
                label, Inspect(route.match_id, route.page, unit.at), detail=" · ".join(state)
            )

        def more(page: int) -> Button:
            return Button(words("menu-more"), Inspect(route.match_id, page))

        menu = paged(words("menu-inspect"), units, option, route.page, more)
        if route.at is None or (unit := game.units.get(route.at)) is None:
            await ctx.replace_private(Message(words("inspect-intro"), rows=[menu]))
            return
        title = words.unit(unit)
        card = heroes.card(words, game, unit, title)
        state = f"{MARKS[unit.side]} **{title}** · {' · '.join(unit_state(words, game, unit))}"
        await ctx.replace_private(
            Message(lines(state, heroes.about(words, game.roster, unit.hero)), [card], [menu])
        )
