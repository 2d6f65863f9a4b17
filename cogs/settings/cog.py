"""`/settings`: a server's own choices."""

from typing import Any

from discord import app_commands

from arena.matches.model import NO_SERVER
from arena.matches.pace import PACES
from arena.puzzles.posts import PostPuzzle
from arena.puzzles.refusals import CannotPostPuzzles
from client.channels import allowed_channels
from client.cog import Cog, command, component
from client.context import Context
from cogs.settings.routes import (
    AllowEverywhere,
    AllowSeeks,
    KeepBoards,
    PostPuzzles,
    SetArmy,
    SetChannels,
    SetLanguage,
    SetPace,
    SetThreads,
)
from ui import refusals
from ui.message import Button, ChannelMenu, Menu, Message
from ui.text import CHOICES


class Settings(Cog):
    @app_commands.guild_only()
    @app_commands.guild_install()
    @app_commands.default_permissions(manage_guild=True)
    @command
    async def settings(self, ctx: Context) -> None:
        await self._change(ctx)

    @component
    async def set_language(self, ctx: Context, route: SetLanguage) -> None:
        if route.code not in self.services.languages:
            raise refusals.UnknownControl
        await self._change(ctx, language=route.code)

    @component
    async def set_pace(self, ctx: Context, route: SetPace) -> None:
        await self._change(ctx, pace=route.pace)

    @component
    async def set_army(self, ctx: Context, route: SetArmy) -> None:
        if route.preset not in self.services.roster.armies:
            raise refusals.UnknownControl
        await self._change(ctx, army=route.preset)

    @component
    async def keep_boards(self, ctx: Context, route: KeepBoards) -> None:
        await self._change(ctx, keep_boards=route.keep)

    @component
    async def allow_seeks(self, ctx: Context, route: AllowSeeks) -> None:
        await self._change(ctx, seeks_everywhere=route.everywhere)

    @component
    async def set_threads(self, ctx: Context, route: SetThreads) -> None:
        await self._change(ctx, threads=route.threads)

    @component
    async def set_channels(self, ctx: Context, route: SetChannels) -> None:
        data: dict[str, Any] = dict(ctx.interaction.data or {})
        await self._change(ctx, channels=tuple(map(int, data.get("values", ())))[:CHOICES])

    @component
    async def allow_everywhere(self, ctx: Context, route: AllowEverywhere) -> None:
        await self._change(ctx, channels=())

    @component
    async def post_puzzles(self, ctx: Context, route: PostPuzzles) -> None:
        _check_manager(ctx)
        server, channel = ctx.place.server, None
        if route.here:
            _check_can_post(ctx)
            channel = ctx.place.channel
        ctx.use_settings(await self.services.puzzle_posts.set_channel(server, channel))
        await self._change(ctx)
        self.bot.jobs.start_soon(PostPuzzle(server).key)

    async def _change(self, ctx: Context, **changes: object) -> None:
        _check_manager(ctx)
        if changes:
            ctx.use_settings(await self.services.servers.change(ctx.place.server, **changes))
        await ctx.replace_private(self._panel(ctx))

    def _panel(self, ctx: Context) -> Message:
        words, settings, existing = ctx.words, ctx.settings, allowed_channels(ctx)
        presets = self.services.roster.armies
        army = settings.army or ""
        if army not in presets:
            army = self.services.lobby.default_army
        posted = settings.puzzle_channel
        text = words(
            "settings",
            language=ctx.public_words("language"),
            pace=words(f"pace-{settings.pace}.choice"),
            army=words.army(army),
            threads="on" if settings.threads else "off",
            boards="kept" if settings.keep_boards else "tidied",
            seeks="on" if settings.seeks_everywhere else "off",
            puzzles=f"<#{posted}>" if posted else words("settings.no-puzzles"),
            channels=", ".join(f"<#{c}>" for c in existing) or words("settings.anywhere"),
        )
        languages = [
            Button(spoken("language"), SetLanguage(code))
            for code, spoken in self.services.languages.items()
        ]
        paces = [Button(words(f"pace-{pace}.choice"), SetPace(pace)) for pace in PACES]
        threads = words("button-threads.off" if settings.threads else "button-threads.on")
        boards = words("button-boards.tidy" if settings.keep_boards else "button-boards.keep")
        seeks = words("button-seeks.off" if settings.seeks_everywhere else "button-seeks.on")
        puzzles = words("button-post-puzzles.stop" if posted else "button-post-puzzles")
        buttons = [
            Button(threads, SetThreads(not settings.threads)),
            Button(boards, KeepBoards(not settings.keep_boards)),
            Button(seeks, AllowSeeks(not settings.seeks_everywhere)),
            Button(puzzles, PostPuzzles(here=not posted)),
        ]
        if existing:
            buttons.append(Button(words("button-anywhere"), AllowEverywhere()))
        rows = (
            Menu(words("menu-language"), languages[:CHOICES]),
            Menu(words("menu-pace"), paces),
            Menu(words("menu-default-army"), [Button(words.army(p), SetArmy(p)) for p in presets]),
            ChannelMenu(words("menu-channels"), SetChannels(), existing),
            buttons,
        )
        return Message(text, rows=rows)


def _check_manager(ctx: Context) -> None:
    """A server can hand the command to anyone, and a panel outlives a role."""
    if ctx.place.server == NO_SERVER or not ctx.has_permission("manage_guild"):
        raise refusals.ManagersOnly


def _check_can_post(ctx: Context) -> None:
    granted = ctx.interaction.app_permissions
    writing = "send_messages" if ctx.place.parent is None else "send_messages_in_threads"
    needed = ("view_channel", writing, "attach_files")
    lacking = [name for name in needed if not (granted.administrator or getattr(granted, name))]
    if lacking:
        names = (ctx.words(f"permission.{name.replace('_', '-')}") for name in lacking)
        raise CannotPostPuzzles(", ".join(names))
