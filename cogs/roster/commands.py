"""`/roster`: a server's own heroes, from a table and from pictures."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import Any, TypeVar

import discord
from discord import app_commands
from msgspec.structs import replace

import sheets
from arena.rosters import refusals
from client.autocomplete import autocomplete
from client.bot import Blightwood
from client.cog import subcommand
from client.context import Context
from client.single_flight import single_flight
from cogs.roster.base import RosterCog
from cogs.roster.drafts import check_manager, download
from cogs.roster.history import history_page
from cogs.roster.views.portrait import portrait_preview
from engine import Roster
from engine.roster import Hero
from render import portraits
from ui.message import Attachment, Message
from ui.parsing.choices import Suggestion
from ui.parsing.names import heroes_named
from ui.refusals import Busy, NoSuchHero

F = TypeVar("F", bound=Callable[..., Any])


def _named_import(method: F) -> F:
    """A command is named after its method, and `import` is one of Python's keywords."""
    method.__name__ = "import"
    return method


class RosterCommands(RosterCog):
    roster = app_commands.Group(
        name="roster",
        description="roster",
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._portraits = portraits.PortraitReader()
        # One file at a time for each user, so that nobody can fill the readers' queues.
        self._uploading: set[int] = set()

    async def cog_unload(self) -> None:
        self._portraits.close()
        self._drafts.close()

    @subcommand(roster)
    async def export(self, ctx: Context) -> None:
        check_manager(ctx)
        workbook = await asyncio.to_thread(sheets.write_xlsx, ctx.roster, ctx.words)
        drafting = await self._publisher.draft(ctx.place.server, ctx.player.id)
        text = ctx.words("roster-exported.with-draft" if drafting else "roster-exported")
        await ctx.reply_private(Message(text, [Attachment("heroes.xlsx", workbook)]))

    @subcommand(roster)
    @_named_import
    async def import_table(self, ctx: Context, file: discord.Attachment) -> None:
        check_manager(ctx)
        if file.size > sheets.MOST_BYTES:
            await self._show_mistakes(ctx, sheets.too_large())
            return
        with single_flight(self._uploading, ctx.player.id, Busy):
            table = await download(ctx, file)
            earlier = await self._publisher.draft(ctx.place.server, ctx.player.id)
            replaces = earlier and earlier.table not in (None, table)
            notice = ctx.words("roster-notice.replaced") if replaces else None
            if await self._change_draft(ctx, lambda now: replace(now, table=table, answers={})):
                await self._show_draft(ctx, notice)

    @autocomplete
    async def _heroes(self, ctx: Context, typed: str) -> list[Suggestion]:
        check_manager(ctx)
        heroes = list((await self._drafted(ctx)).heroes.values())
        if len(typed.strip()) > 1:
            heroes = heroes_named(self.services.languages, heroes, typed)
        return [(hero.id, ctx.words.hero(hero)) for hero in heroes]

    @app_commands.autocomplete(hero=_heroes)
    @subcommand(roster)
    async def portrait(self, ctx: Context, hero: str, image: discord.Attachment) -> None:
        check_manager(ctx)
        if image.size > portraits.MOST_BYTES:
            raise portraits.BadPortrait("large")
        server, user = ctx.place.server, ctx.player.id
        with single_flight(self._uploading, user, Busy):
            kind = self._meant(ctx, await self._drafted(ctx), hero).id
            portrait = await self._portraits.read(await download(ctx, image))
            await self._publisher.change_draft(
                server,
                user,
                lambda draft: replace(draft, portraits=draft.portraits | {kind: portrait}),
            )
        if proposal := await self._proposal(ctx):
            await ctx.reply_private(portrait_preview(ctx.words, proposal, kind))

    @subcommand(roster)
    async def history(self, ctx: Context) -> None:
        check_manager(ctx)
        await ctx.reply_private(await history_page(ctx))

    async def _drafted(self, ctx: Context) -> Roster:
        """The roster as the user's draft has it, so that a new hero can be given a portrait."""
        with contextlib.suppress(refusals.NoRosterDraft):
            draft = await self._drafts.stored(ctx)
            return (await self._drafts.settled(ctx.place.server, draft)).new
        return ctx.roster

    def _meant(self, ctx: Context, roster: Roster, text: str) -> Hero:
        if text in roster.heroes:
            return roster.heroes[text]
        found = heroes_named(self.services.languages, roster.heroes.values(), text)
        if not found:
            raise NoSuchHero(text)
        if len(found) > 1:
            raise refusals.WhichHero(text, ", ".join(map(ctx.words.hero, found)))
        return found[0]
