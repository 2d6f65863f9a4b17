"""Learning the game: help, heroes' cards, inspecting a unit, and the tutorial."""

import asyncio
from typing import Literal, get_args

from discord import app_commands

from client.autocomplete import Suggestion, autocomplete, containing
from client.cog import Cog, command, component
from client.context import Context
from client.dispatcher import Number
from engine import TILES, Game, Unit
from engine.game import fresh_unit
from engine.roster import Hero
from render.cards import LEGEND
from ui import refusals
from ui.message import GO, MAIN, Attachment, Button, Message, button_rows, paged, route
from ui.parsing.names import heroes_named
from ui.routes import DeedCode, Finish, Table, TileCode, deed_from, with_finish
from ui.text import lines
from ui.views import heroes, lessons
from ui.views.narration import MARKS
from ui.views.position import unit_state

Topic = Literal["start", "turn", "blocks", "rest", "attacks", "focus", "ending", "commands"]


class Help(Cog):
    @command
    async def help(self, ctx: Context) -> None:
        await self.topic(ctx, "start")

    @component("help")
    async def topic(self, ctx: Context, topic: Topic) -> None:
        words, files = ctx.words, []
        if topic == "start":
            captions = {sign: words(f"legend.{sign}") for sign in LEGEND}
            legend = await asyncio.to_thread(self.services.painter.legend, captions)
            alt = "; ".join(caption.replace("\n", " ") for caption in captions.values())
            files.append(Attachment("legend.png", legend, alt))
        topics = [
            Button(words(f"help-{name}.title"), route("help", name), disabled=name == topic)
            for name in get_args(Topic)
        ]
        ways_in = [
            Button(words("button-tutorial"), route("pick", -1), MAIN),
            Button(words("button-heroes"), route("hero", 0, "")),
            Button(words("button-solo"), route("solo"), GO),
        ]
        await ctx.replace_private(
            Message(words(f"help-{topic}"), files, [*button_rows(topics), ways_in])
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
        await self.show_hero(ctx, 0, found[0].id if name else "")

    @component("hero")
    async def show_hero(self, ctx: Context, page: Number, kind: str) -> None:
        """One hero's card, or with no hero the icons of all."""
        words, roster, painter = ctx.words, self.services.roster, self.services.painter
        named = [(hero, words.hero(hero)) for hero in roster.heroes.values()]

        def option(hero: Hero) -> Button:
            return Button(words.hero(hero), route("hero", page, hero.id))

        def more(page: int) -> Button:
            return Button(words("menu-more"), route("hero", page, ""))

        menu = paged(words("menu-heroes"), list(roster.heroes.values()), option, page, more)
        if hero := roster.heroes.get(kind):
            unit = fresh_unit(hero, "south", TILES["f6"])
            game, title = Game(roster, {unit.at: unit}, "south"), words.hero(hero)
            picture = await asyncio.to_thread(heroes.card, painter, words, game, unit, title)
            text = lines(f"**{title}**", heroes.about(words, roster, hero))
        else:
            gallery = await asyncio.to_thread(painter.gallery, named)
            picture = Attachment("heroes.png", gallery, ", ".join(name for _, name in named))
            text = words("heroes-intro")
        await ctx.replace_private(Message(text, [picture], [menu]))

    @component("inspect")
    async def inspect(self, ctx: Context, match_id: Number, page: Number, at: TileCode) -> None:
        """A living unit's card, for anyone. Tile 0 does not exist, so it asks for the list."""
        game, words = (await ctx.match_here(match_id)).game, ctx.words
        units = sorted(
            game.units.values(), key=lambda u: (u.hero.summoned, u.side != "south", u.at)
        )

        def option(unit: Unit) -> Button:
            label, state = f"{MARKS[unit.side]} {words.unit(unit)}", unit_state(words, game, unit)
            return Button(
                label, route("inspect", match_id, page, unit.at), detail=" · ".join(state)
            )

        def more(page: int) -> Button:
            return Button(words("menu-more"), route("inspect", match_id, page, 0))

        menu = paged(words("menu-inspect"), units, option, page, more)
        if (unit := game.units.get(at)) is None:
            await ctx.replace_private(Message(words("inspect-intro"), rows=[menu]))
            return
        title = words.unit(unit)
        card = await asyncio.to_thread(heroes.card, self.services.painter, words, game, unit, title)
        state = f"{MARKS[unit.side]} **{title}** · {' · '.join(unit_state(words, game, unit))}"
        await ctx.replace_private(
            Message(lines(state, heroes.about(words, game.roster, unit.hero)), [card], [menu])
        )

    @command
    async def tutorial(self, ctx: Context) -> None:
        await ctx.reply_private(await lessons.question(self.services, ctx.words, 1))

    @component("answer")
    async def answer(
        self, ctx: Context, table: Table, _: Number, at: TileCode, code: DeedCode, finish: Finish
    ) -> None:
        actions = with_finish(at, deed_from(at, code), finish)
        await ctx.replace_private(await lessons.answer(self.services, ctx.words, -table, actions))
