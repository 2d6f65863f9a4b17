"""`/settings`: a server's own choices."""

from typing import Any

from discord import app_commands

from arena.matches.pace import PACES
from client.channels import allowed_channels
from client.cog import Cog, command, component
from client.context import Context
from client.feature import Setting
from client.settings_panel import change_settings
from cogs.settings.routes import (
    AllowEverywhere,
    KeepBoards,
    SetChannels,
    SetLanguage,
    SetPace,
    SetThreads,
)
from ui import refusals
from ui.message import Button, ChannelMenu, Menu
from ui.text import CHOICES


class Settings(Cog):
    @app_commands.guild_only()
    @app_commands.guild_install()
    @app_commands.default_permissions(manage_guild=True)
    @command
    async def settings(self, ctx: Context) -> None:
        await change_settings(self.bot, ctx)

    @component
    async def set_language(self, ctx: Context, route: SetLanguage) -> None:
        if route.code not in self.services.languages:
            raise refusals.UnknownControl
        await change_settings(self.bot, ctx, language=route.code)

    @component
    async def set_pace(self, ctx: Context, route: SetPace) -> None:
        await change_settings(self.bot, ctx, pace=route.pace)

    @component
    async def keep_boards(self, ctx: Context, route: KeepBoards) -> None:
        await change_settings(self.bot, ctx, keep_boards=route.keep)

    @component
    async def set_threads(self, ctx: Context, route: SetThreads) -> None:
        await change_settings(self.bot, ctx, threads=route.threads)

    @component
    async def set_channels(self, ctx: Context, route: SetChannels) -> None:
        data: dict[str, Any] = dict(ctx.interaction.data or {})
        await change_settings(
            self.bot, ctx, channels=tuple(map(int, data.get("values", ())))[:CHOICES]
        )

    @component
    async def allow_everywhere(self, ctx: Context, route: AllowEverywhere) -> None:
        await change_settings(self.bot, ctx, channels=())


def language_setting(ctx: Context) -> Setting:
    choices = [
        Button(spoken("language"), SetLanguage(code))
        for code, spoken in ctx.services.languages.items()
    ]
    line = ctx.words("setting-language", language=ctx.public_words("language"))
    return Setting(line, [Menu(ctx.words("menu-language"), choices[:CHOICES])])


def pace_setting(ctx: Context) -> Setting:
    words = ctx.words
    choices = [Button(words(f"pace-{pace}.choice"), SetPace(pace)) for pace in PACES]
    line = words("setting-pace", pace=words(f"pace-{ctx.settings.pace}.choice"))
    return Setting(line, [Menu(words("menu-pace"), choices)])


def threads_setting(ctx: Context) -> Setting:
    on = ctx.settings.threads
    button = Button(
        ctx.words("button-threads.off" if on else "button-threads.on"), SetThreads(not on)
    )
    return Setting(ctx.words("setting-threads", threads="on" if on else "off"), [button])


def boards_setting(ctx: Context) -> Setting:
    kept = ctx.settings.keep_boards
    label = ctx.words("button-boards.tidy" if kept else "button-boards.keep")
    line = ctx.words("setting-boards", boards="kept" if kept else "tidied")
    return Setting(line, [Button(label, KeepBoards(not kept))])


def channels_setting(ctx: Context) -> Setting:
    words, allowed = ctx.words, allowed_channels(ctx)
    names = ", ".join(f"<#{channel}>" for channel in allowed) or words("setting-channels.all")
    menu = ChannelMenu(words("menu-channels"), SetChannels(), allowed)
    reset = [Button(words("button-anywhere"), AllowEverywhere())] if allowed else []
    return Setting(words("setting-channels", channels=names), [menu, *reset])
