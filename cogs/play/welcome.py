"""The one card that the bot posts when it joins a server."""

from typing import Final

import discord

from arena.armies.presets import shortest_preset
from arena.matches.model import Place
from arena.matches.pace import HOUR
from arena.welcome.service import Greetings, PostWelcome
from client.cog import Cog, component, job
from client.context import Context
from client.settings_panel import change_settings
from cogs.play import views
from cogs.play.doors import door_buttons
from cogs.play.routes import SetUp
from engine import setup_for

_FIRST_START: Final = "greets servers joined after"


class Welcome(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        notes = self.services.notes
        if await notes.get(_FIRST_START) is None:
            await notes.put(_FIRST_START, str(self.services.now()))

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """A server that was unavailable at the start can come this way too, however old."""
        joined = _joined_at(guild)
        if joined is None or self.services.now() - joined < HOUR:
            await self._greet(guild.id)

    @Cog.listener()
    async def on_ready(self) -> None:
        """No event tells of a server that added the bot while it was down."""
        first_start = float(await self.services.notes.get(_FIRST_START) or "inf")
        for guild in self.bot.guilds:
            if (_joined_at(guild) or 0) > first_start:
                await self._greet(guild.id)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.services[Greetings].reset(guild.id)

    @job
    async def post(self, job: PostWelcome) -> None:
        services, guild = self.services, self.bot.get_guild(job.server)
        channel = guild and _channel_for(guild)
        if not (guild and channel):
            return
        settings, roster = (
            await services.servers.settings(guild.id),
            await services.rosters.of(guild.id),
        )
        words = services.server_words(settings)
        # Only a Community server has a real language. Any other reports American English.
        if not settings.language and guild.preferred_locale is not discord.Locale.american_english:
            words = services.languages.closest(guild.preferred_locale.value) or words
        place = Place(guild.id, channel.id)
        game = setup_for(roster, "south", shortest_preset(roster)).start(roster)
        card = views.welcome(words, door_buttons(self.bot, words, place), game)
        await self.bot.sender.deliver(place, card, f"{job.key}:{_joined_at(guild)}")

    @component
    async def set_up(self, ctx: Context, route: SetUp) -> None:
        await change_settings(self.bot, ctx)

    async def _greet(self, server: int) -> None:
        if await self.services[Greetings].claim(server):
            self.bot.jobs.start_soon(PostWelcome(server).key)


def _joined_at(guild: discord.Guild) -> float | None:
    joined = guild.me.joined_at if guild.me else None
    return joined.timestamp() if joined else None


def _channel_for(guild: discord.Guild) -> discord.TextChannel | None:
    """The system channel, or else the first where everyone may talk. The bot must be able to."""
    open_to_all = (
        c for c in guild.text_channels if c.permissions_for(guild.default_role).send_messages
    )
    for channel in filter(None, [guild.system_channel, *open_to_all]):
        if guild.me and channel.permissions_for(guild.me).send_messages:
            return channel
    return None
