"""Learning the game: help, heroes' cards, inspecting a unit, and the tutorial."""

import asyncio
from typing import Literal, get_args

from discord import app_commands

from client.autocomplete import Suggestion, containing, suggests
from client.cog import Cog, command, control
from client.context import Visit
from client.dispatcher import Number
from engine import TILES, Game, Unit
from engine.game import fresh_unit
from engine.roster import Hero
from render.cards import LEGEND
from ui import refusals
from ui.message import GO, MAIN, Attachment, Message, Tap, button_rows, paged, route
from ui.parsing.names import heroes_named
from ui.routes import DeedCode, Finish, Table, TileCode, deed_from, with_finish
from ui.text import lines
from ui.views import heroes, lessons
from ui.views.narration import MARKS
from ui.views.position import unit_state

Topic = Literal["start", "turn", "blocks", "rest", "attacks", "focus", "ending", "commands"]


class Learning(Cog):
    @command
    async def help(self, visit: Visit) -> None:
        await self.topic(visit, "start")

    @control("help")
    async def topic(self, visit: Visit, topic: Topic) -> None:
        words, files = visit.words, []
        if topic == "start":
            captions = {sign: words(f"legend.{sign}") for sign in LEGEND}
            legend = await asyncio.to_thread(self.parts.painter.legend, captions)
            alt = "; ".join(caption.replace("\n", " ") for caption in captions.values())
            files.append(Attachment("legend.png", legend, alt))
        topics = [
            Tap(words(f"help-{name}.title"), route("help", name), disabled=name == topic)
            for name in get_args(Topic)
        ]
        ways_in = [
            Tap(words("button-tutorial"), route("pick", -1), MAIN),
            Tap(words("button-heroes"), route("hero", 0, "")),
            Tap(words("button-solo"), route("solo"), GO),
        ]
        await visit.show(Message(words(f"help-{topic}"), files, [*button_rows(topics), ways_in]))

    @suggests
    async def _heroes(self, visit: Visit, typed: str) -> list[Suggestion]:
        known = self.parts.roster.heroes
        return containing(typed, [(kind, visit.words.hero(hero)) for kind, hero in known.items()])

    @app_commands.autocomplete(name=_heroes)
    @command
    async def hero(self, visit: Visit, name: str | None = None) -> None:
        found = heroes_named(self.parts.languages, self.parts.roster.heroes.values(), name or "")
        if name and len(found) != 1:
            raise refusals.NoSuchHero(name)
        await self.show_hero(visit, 0, found[0].id if name else "")

    @control("hero")
    async def show_hero(self, visit: Visit, page: Number, kind: str) -> None:
        """One hero's card, or with no hero the icons of all."""
        words, roster, painter = visit.words, self.parts.roster, self.parts.painter
        named = [(hero, words.hero(hero)) for hero in roster.heroes.values()]

        def option(hero: Hero) -> Tap:
            return Tap(words.hero(hero), route("hero", page, hero.id))

        def more(page: int) -> Tap:
            return Tap(words("menu-more"), route("hero", page, ""))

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
        await visit.show(Message(text, [picture], [menu]))

    @control("inspect")
    async def inspect(self, visit: Visit, match_id: Number, page: Number, at: TileCode) -> None:
        """A living unit's card, for anyone. Tile 0 does not exist, so it asks for the list."""
        game, words = (await visit.match_here(match_id)).game, visit.words
        units = sorted(
            game.units.values(), key=lambda u: (u.hero.summoned, u.side != "south", u.at)
        )

        def option(unit: Unit) -> Tap:
            label, state = f"{MARKS[unit.side]} {words.unit(unit)}", unit_state(words, game, unit)
            return Tap(label, route("inspect", match_id, page, unit.at), detail=" · ".join(state))

        def more(page: int) -> Tap:
            return Tap(words("menu-more"), route("inspect", match_id, page, 0))

        menu = paged(words("menu-inspect"), units, option, page, more)
        if (unit := game.units.get(at)) is None:
            await visit.show(Message(words("inspect-intro"), rows=[menu]))
            return
        title = words.unit(unit)
        card = await asyncio.to_thread(heroes.card, self.parts.painter, words, game, unit, title)
        state = f"{MARKS[unit.side]} **{title}** · {' · '.join(unit_state(words, game, unit))}"
        await visit.show(
            Message(lines(state, heroes.about(words, game.roster, unit.hero)), [card], [menu])
        )

    @command
    async def tutorial(self, visit: Visit) -> None:
        await visit.tell(await lessons.question(self.parts, visit.words, 1))

    @control("answer")
    async def answer(
        self, visit: Visit, table: Table, _: Number, at: TileCode, code: DeedCode, finish: Finish
    ) -> None:
        actions = with_finish(at, deed_from(at, code), finish)
        await visit.show(await lessons.answer(self.parts, visit.words, -table, actions))
