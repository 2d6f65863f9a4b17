"""Learning the game: help, heroes' cards, and inspecting a unit."""

from discord import app_commands
from msgspec.structs import replace

from arena.matches.model import NO_SERVER
from client.autocomplete import autocomplete
from client.cog import Cog, command, component
from client.context import Context
from cogs.help.routes import HelpTopic, HeroCard, Inspect
from cogs.help.views import hero_page, inspect_page, topic_page
from cogs.roster.notes import host_note
from cogs.turn.routes.private import Continue
from ui import refusals
from ui.message import Button
from ui.parsing.choices import Suggestion, containing
from ui.parsing.names import heroes_named
from ui.text import lines


class Help(Cog):
    @command
    async def help(self, ctx: Context) -> None:
        await self.topic(ctx, HelpTopic())

    @component
    async def topic(self, ctx: Context, route: HelpTopic) -> None:
        commands = [key for feature in self.bot.features for key in feature.help]
        await ctx.replace_private(topic_page(ctx.words, route.topic, commands))

    @autocomplete
    async def _heroes(self, ctx: Context, typed: str) -> list[Suggestion]:
        known = ctx.roster.heroes
        return containing(typed, [(kind, ctx.words.hero(hero)) for kind, hero in known.items()])

    @app_commands.autocomplete(name=_heroes)
    @command
    async def hero(self, ctx: Context, name: str | None = None) -> None:
        kind = ""
        if name:
            known = ctx.roster.heroes.values()
            found = heroes_named(self.services.languages, known, name)
            if len(found) != 1:
                raise refusals.NoSuchHero(name)
            kind = found[0].id
        await self.show_hero(ctx, HeroCard(kind=kind))

    @component
    async def show_hero(self, ctx: Context, route: HeroCard) -> None:
        page = hero_page(ctx.words, ctx.roster, route)
        if ctx.place.server == NO_SERVER:
            note = await host_note(self.services, ctx.words, NO_SERVER)
            page = replace(page, text=lines(page.text, note))
        await ctx.replace_private(page)

    @component
    async def inspect(self, ctx: Context, route: Inspect) -> None:
        """Anyone in the match's channel may inspect its units."""
        match = await ctx.match_here(route.match_id)
        page = inspect_page(ctx.words, match.game, route)
        if match.private:
            back = Button(ctx.words("button-back"), Continue(match.id))
            page = replace(page, rows=[*page.rows, [back]])
        await ctx.replace_private(page)
