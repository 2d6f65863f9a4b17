"""The Discord client: what it opens when it starts, and releases when it stops."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Sequence
from typing import Any, Final

import discord
from discord import app_commands
from discord.ext import commands

from arena.store.refusals import StoreFailed
from client.command_sync import CommandSync
from client.connectivity import Connectivity
from client.dispatcher import Dispatcher
from client.feature import Feature
from client.job_runner import JobRunner
from client.load import Load
from client.logins import QueuedLogins
from client.portal import allows_user_install, portal_warnings
from client.sender import Sender
from client.services import Services

log = logging.getLogger(__name__)

_FINISHING_SECONDS: Final = 3
# With this many jobs under way, old boards are left as they are.
_CROWDED_JOBS: Final = 16


class Blightwood(QueuedLogins):
    """It has one shard unless `shard_count` is changed; None asks Discord how many."""

    def __init__(
        self, services: Services, features: Sequence[Callable[["Blightwood"], Feature]]
    ) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=1,
        )
        self.services, self.cluster = services, services.cluster
        self.load = Load(services.now)
        self.connectivity = Connectivity(self, services)
        self.sender = Sender(self, services)
        self.jobs = JobRunner(services, self.connectivity)
        self.dispatcher = Dispatcher(services, self.connectivity, self.load)
        self._releasing = asyncio.Lock()
        self.features = [self._install(build(self)) for build in features]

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
        await services.database.open()
        try:
            await services.cluster.join()
            await services.jobs.recover(services.cluster.shards)
            await self.connectivity.after_restart()
            for make in (cog for feature in self.features for cog in feature.cogs):
                await self.add_cog(make(self))
            for command in self.tree.get_commands():
                _set_contexts(command, by_users=allows_user_install(self.application))
            await self.add_cog(CommandSync(self, services.languages, services.notes))
        except BaseException:
            # An open database would hang the exit.
            await self._release()
            raise
        log.info("invite link: %s", self.invite_link)
        for warning in portal_warnings(self.application) if self.application else ():
            log.warning(warning)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await self.dispatcher.receive(interaction, self.dispatcher.follow_route)

    async def close(self) -> None:
        await self._release()
        # discord.py cannot close a sharded client that was never started.
        if isinstance(self.loop, asyncio.AbstractEventLoop):
            await super().close()

    def _install(self, feature: Feature) -> Feature:
        services = self.services
        for service in feature.services:
            services.add(service)
        if feature.on_match_start:
            services.matches.on_start(feature.on_match_start)
        if feature.on_match_end:
            services.matches.on_end(feature.on_match_end)
        if feature.forget_user:
            services.players.on_forget(feature.forget_user)
        if feature.forget_after_surrender:
            services.players.on_forget(feature.forget_after_surrender, after_surrender=True)
        if feature.erase_server:
            services.servers.on_erase(feature.erase_server)
        return feature

    def is_crowded(self) -> bool:
        return (
            self.dispatcher.stopping
            or self.load.gives_up("tidying")
            or len(self.jobs.pending_tasks) >= _CROWDED_JOBS
        )

    async def _release(self) -> None:
        """Finish what is under way. A job that is cut short runs again at the next start."""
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
            with contextlib.suppress(StoreFailed):
                await self.connectivity.note_served()
            self.services.computer.close()
            self.services.painter.close()
            await self.services.database.close()


def _set_contexts(
    command: app_commands.Command[Any, ..., Any] | app_commands.Group | app_commands.ContextMenu,
    *,
    by_users: bool,
) -> None:
    """A command is offered everywhere unless it is `guild_only` or names its contexts.

    A default on the tree will not do: discord.py merges it into each command's own choice.
    """
    anywhere = not command.guild_only
    if command.allowed_contexts is None:
        command.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=anywhere, private_channel=anywhere
        )
    if not by_users:
        command.allowed_contexts.private_channel = False
    in_any_chat = command.allowed_contexts.private_channel
    command.allowed_installs = app_commands.AppInstallationType(guild=True, user=in_any_chat)
