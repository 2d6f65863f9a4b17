"""The Discord client: what it opens when it starts, and releases when it stops."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import Final

import discord
from discord import app_commands
from discord.ext import commands

from client.board_poster import BoardPoster
from client.command_sync import sync_commands
from client.connectivity import Connectivity
from client.dispatcher import Dispatcher
from client.services import Services

log = logging.getLogger(__name__)

_FINISHING_SECONDS: Final = 3


class Blightwood(commands.AutoShardedBot):
    """It has one shard unless `shard_count` is changed; None asks Discord how many."""

    def __init__(
        self, services: Services, cogs: Sequence[Callable[["Blightwood"], commands.Cog]]
    ) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_count=1,
        )
        self.services = services
        self.poster = BoardPoster(self, services)
        self.connectivity = Connectivity(services)
        self.dispatcher = Dispatcher(services, self.poster, self.connectivity)
        self._cog_makers = cogs
        self._releasing = asyncio.Lock()

    @property
    def invite_link(self) -> str:
        wanted = discord.Permissions(
            view_channel=True,
            send_messages=True,
            send_messages_in_threads=True,
            attach_files=True,
            embed_links=True,
            create_public_threads=True,
        )
        return discord.utils.oauth_url(self.application_id or 0, permissions=wanted)

    async def setup_hook(self) -> None:
        store = self.services.store
        await store.open()
        try:
            await store.postings.renew_all(self.services.now())
            for make in self._cog_makers:
                await self.add_cog(make(self))
            await sync_commands(self, self.services.languages, store)
        except BaseException:
            # An open database would hang the exit.
            await self._release()
            raise
        log.info("invite link: %s", self.invite_link)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await self.dispatcher.receive(interaction, self.dispatcher.follow_route)

    async def close(self) -> None:
        await self._release()
        # discord.py cannot close a sharded client that was never started.
        if isinstance(self.loop, asyncio.AbstractEventLoop):
            await super().close()

    async def _release(self) -> None:
        """Finish what is in hand. Whatever is cut short is made good at the next start."""
        async with self._releasing:
            self.dispatcher.stopping = True
            # They stay added, so that a command which comes now is told of the restart.
            for cog in self.cogs.values():
                await cog.cog_unload()
            if pending_tasks := self.dispatcher.pending_tasks - {asyncio.current_task()}:
                _, unfinished = await asyncio.wait(pending_tasks, timeout=_FINISHING_SECONDS)
                for task in unfinished:
                    task.cancel()
                await asyncio.gather(*unfinished, return_exceptions=True)
            self.services.computer.close()
            self.services.painter.close()
            await self.services.store.close()
