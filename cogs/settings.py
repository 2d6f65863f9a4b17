"""For admins and for privacy: a server's settings, the version and invite, and erasure."""

from importlib.metadata import PackageNotFoundError, version
from typing import Any

from discord import app_commands

from arena.pace import PACES, Pace
from client.cog import Cog, command, control
from client.context import Visit
from ui import refusals
from ui.message import DANGER, ChannelMenu, Menu, Message, Tap, route
from ui.text import CHOICES


class Admin(Cog):
    @app_commands.default_permissions(manage_guild=True)
    @command
    async def settings(self, visit: Visit) -> None:
        await self._change(visit)

    @control("language")
    async def set_language(self, visit: Visit, code: str) -> None:
        if code not in self.parts.languages:
            raise refusals.UnknownControl
        await self._change(visit, language=code)

    @control("pace")
    async def set_pace(self, visit: Visit, pace: Pace) -> None:
        await self._change(visit, pace=pace)

    @control("threads")
    async def set_threads(self, visit: Visit, threads: bool) -> None:
        await self._change(visit, threads=threads)

    @control("channels")
    async def set_channels(self, visit: Visit) -> None:
        data: dict[str, Any] = dict(visit.interaction.data or {})
        await self._change(visit, channels=tuple(map(int, data.get("values", ())))[:CHOICES])

    @control("anywhere")
    async def allow_everywhere(self, visit: Visit) -> None:
        await self._change(visit, channels=())

    @command
    async def about(self, visit: Visit) -> None:
        await visit.tell(
            visit.words("about", version=installed_version(), link=self.bot.invite_link)
        )

    @command
    async def forget(self, visit: Visit) -> None:
        taps = [
            Tap(visit.words("button-forget"), route("forget"), DANGER),
            Tap(visit.words("button-cancel"), route("cancel")),
        ]
        await visit.tell(Message(visit.words("ask-forget"), rows=[taps]))

    @control("forget")
    async def confirm_forget(self, visit: Visit) -> None:
        await self.parts.arena.forget(visit.player.id)
        await visit.show(visit.words("forgotten"))

    async def _change(self, visit: Visit, **changes: object) -> None:
        # A server can hand the command to anyone, and a panel outlives a role.
        may = visit.interaction.permissions
        if not (may.manage_guild or may.administrator):
            raise refusals.ManagersOnly
        if changes:
            visit.adopt(await self.store.servers.change(visit.place.server, **changes))
        await visit.show(self._panel(visit))

    def _panel(self, visit: Visit) -> Message:
        words, settings, guild = visit.words, visit.settings, visit.interaction.guild
        text = words(
            "settings",
            language=visit.public_words("language"),
            pace=words(f"pace-{settings.pace}.choice"),
            threads="on" if settings.threads else "off",
            channels=", ".join(f"<#{c}>" for c in settings.channels) or words("settings.anywhere"),
        )
        languages = [
            Tap(spoken("language"), route("language", code))
            for code, spoken in self.parts.languages.items()
        ]
        paces = [Tap(words(f"pace-{pace}.choice"), route("pace", pace)) for pace in PACES]
        existing = [
            channel for channel in settings.channels if guild and guild.get_channel(channel)
        ]
        threads = words("button-threads.off" if settings.threads else "button-threads.on")
        buttons = [Tap(threads, route("threads", not settings.threads))]
        buttons += [Tap(words("button-anywhere"), route("anywhere"))] * bool(settings.channels)
        rows = (
            Menu(words("menu-language"), languages[:CHOICES]),
            Menu(words("menu-pace"), paces),
            ChannelMenu(words("menu-channels"), route("channels"), existing),
            buttons,
        )
        return Message(text, rows=rows)


def installed_version() -> str:
    try:
        return version("blightwood")
    except PackageNotFoundError:
        return "?"
