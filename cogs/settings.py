"""For admins and for privacy: a server's settings, the version and invite, and erasure."""

from importlib.metadata import PackageNotFoundError, version
from typing import Any

from discord import app_commands

from arena.pace import PACES
from client.channels import allowed_channels
from client.cog import Cog, command, component
from client.context import Context
from ui import refusals
from ui.message import DANGER, Button, ChannelMenu, Menu, Message
from ui.routes import Cancel
from ui.routes.settings import (
    AllowEverywhere,
    Forget,
    SetChannels,
    SetLanguage,
    SetPace,
    SetThreads,
)
from ui.text import CHOICES


class ServerSettingsCog(Cog):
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
    async def set_threads(self, ctx: Context, route: SetThreads) -> None:
        await self._change(ctx, threads=route.threads)

    @component
    async def set_channels(self, ctx: Context, route: SetChannels) -> None:
        data: dict[str, Any] = dict(ctx.interaction.data or {})
        await self._change(ctx, channels=tuple(map(int, data.get("values", ())))[:CHOICES])

    @component
    async def allow_everywhere(self, ctx: Context, route: AllowEverywhere) -> None:
        await self._change(ctx, channels=())

    @command
    async def about(self, ctx: Context) -> None:
        await ctx.reply_private(
            ctx.words("about", version=installed_version(), link=self.bot.invite_link)
        )

    @command
    async def forget(self, ctx: Context) -> None:
        buttons = [
            Button(ctx.words("button-forget"), Forget(), DANGER),
            Button(ctx.words("button-cancel"), Cancel()),
        ]
        await ctx.reply_private(Message(ctx.words("ask-forget"), rows=[buttons]))

    @component
    async def confirm_forget(self, ctx: Context, route: Forget) -> None:
        await self.services.players.forget(ctx.player.id)
        await ctx.replace_private(ctx.words("forgotten"))

    async def _change(self, ctx: Context, **changes: object) -> None:
        # A server can hand the command to anyone, and a panel outlives a role.
        if not ctx.has_permission("manage_guild"):
            raise refusals.ManagersOnly
        if changes:
            ctx.use_settings(await self.services.servers.change(ctx.place.server, **changes))
        await ctx.replace_private(self._panel(ctx))

    def _panel(self, ctx: Context) -> Message:
        words, settings, existing = ctx.words, ctx.settings, allowed_channels(ctx)
        text = words(
            "settings",
            language=ctx.public_words("language"),
            pace=words(f"pace-{settings.pace}.choice"),
            threads="on" if settings.threads else "off",
            channels=", ".join(f"<#{c}>" for c in existing) or words("settings.anywhere"),
        )
        languages = [
            Button(spoken("language"), SetLanguage(code))
            for code, spoken in self.services.languages.items()
        ]
        paces = [Button(words(f"pace-{pace}.choice"), SetPace(pace)) for pace in PACES]
        threads = words("button-threads.off" if settings.threads else "button-threads.on")
        buttons = [Button(threads, SetThreads(not settings.threads))]
        if existing:
            buttons.append(Button(words("button-anywhere"), AllowEverywhere()))
        rows = (
            Menu(words("menu-language"), languages[:CHOICES]),
            Menu(words("menu-pace"), paces),
            ChannelMenu(words("menu-channels"), SetChannels(), existing),
            buttons,
        )
        return Message(text, rows=rows)


def installed_version() -> str:
    try:
        return version("blightwood")
    except PackageNotFoundError:
        return "?"
