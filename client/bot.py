"""The Discord client: what it opens when it starts, and releases when it stops."""

import asyncio
import logging
import sys
from collections.abc import Callable, Sequence
from typing import Final

import discord
from discord import app_commands
from discord.ext import commands

from arena.jobs import Shards
from arena.refusals import StoreFailed
from client.board_poster import BoardPoster
from client.command_sync import sync_commands
from client.connectivity import Connectivity
from client.dispatcher import Dispatcher
from client.job_runner import JobRunner
from client.portal import portal_warnings
from client.sender import Sender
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
        self.connectivity = Connectivity(self, services)
        self.sender = Sender(self, services.painter)
        self.jobs = JobRunner(services, self.connectivity)
        self.poster = BoardPoster(services, self.jobs, self.sender)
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
        services = self.services
        await services.open_store()
        try:
            await services.jobs.recover(Shards())
            await services.clocks.renew_on_shards(Shards())
            for make in self._cog_makers:
                await self.add_cog(make(self))
            await sync_commands(self, services.languages, services.notes)
        except BaseException:
            # An open database would hang the exit.
            await self._release()
            raise
        log.info("invite link: %s", self.invite_link)
        for warning in portal_warnings(self.application) if self.application else ():
            log.warning(warning)

    async def on_error(self, event: str, /, *args: object, **kwargs: object) -> None:
        """An event that the store missed is made good when the bot next posts there, or starts."""
        if isinstance(error := sys.exception(), StoreFailed):
            log.warning("%s: the store failed: %s", event, error.cause)
        else:
            await super().on_error(event, *args, **kwargs)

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
        """Finish what is under way. Whatever is cut short is made good at the next start."""
        async with self._releasing:
            self.dispatcher.stopping = self.jobs.stopping = True
            # They stay added, so that a command which comes now is told of the restart.
            for cog in self.cogs.values():
                await cog.cog_unload()
            pending_tasks = self.dispatcher.pending_tasks | self.jobs.pending_tasks
            if pending_tasks := pending_tasks - {asyncio.current_task()}:
                _, unfinished = await asyncio.wait(pending_tasks, timeout=_FINISHING_SECONDS)
                for task in unfinished:
                    task.cancel()
                await asyncio.gather(*unfinished, return_exceptions=True)
            self.services.computer.close()
            self.services.painter.close()
            await self.services.close_store()
