"""What the bot does when connections, channels, permissions and servers change under it."""

import discord

from arena.accounts.servers import EraseServer
from arena.jobs.model import Due
from arena.matches.model import NO_SERVER
from client.cog import Cog, job


class GatewayEvents(Cog):
    @Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.bot.connectivity.shard_lost(shard)

    @Cog.listener("on_shard_ready")
    @Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        self.bot.connectivity.regained("shard", shard)

    @Cog.listener()
    async def on_disconnect(self) -> None:
        """These events do not name the shard, so they are used only if the bot has a single one."""
        if self.bot.shard_count == 1:
            self.bot.connectivity.shard_lost(0)

    @Cog.listener("on_ready")
    @Cog.listener()
    async def on_resumed(self) -> None:
        if self.bot.shard_count == 1:
            self.bot.connectivity.regained("shard", 0)

    @Cog.listener()
    async def on_ready(self) -> None:
        """The bot may have been added or removed while it was down."""
        for server, was_present in (await self.services.servers.presence()).items():
            if server == NO_SERVER:
                continue
            if self.bot.get_guild(server) is None:
                if was_present:
                    await self._left(server)
            elif not was_present:
                await self.services.servers.joined(server)

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.services.servers.joined(guild.id)

    @Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.bot.connectivity.server_lost(guild.id)

    @Cog.listener("on_guild_join")
    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.bot.connectivity.regained("server", guild.id)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.bot.connectivity.regained("server", guild.id)
        await self._left(guild.id)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._give_up_places(channel.guild.id, channel.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._give_up_places(event.guild_id, event.thread_id)

    @Cog.listener("on_guild_channel_update")
    @Cog.listener("on_guild_role_update")
    @Cog.listener("on_member_update")
    async def _permissions_changed(
        self, _: object, changed: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        """With no members intent, the only member that Discord tells of is the bot itself."""
        await self.services.boards.retry_on(changed.guild.id)

    @Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        await self.services.boards.retry_on(event.guild_id)

    @job
    async def erase_server(self, job: EraseServer) -> Due | None:
        return await self.services.servers.erase(job)

    async def _left(self, server: int) -> None:
        await self._give_up_places(server)
        await self.services.servers.left(server)

    async def _give_up_places(self, server: int, channel: int | None = None) -> None:
        for match in await self.services.matches.running_on(server):
            if channel is None or channel in (match.place.channel, match.place.parent):
                await self.services.boards.gone(match.id, match.place.channel)
