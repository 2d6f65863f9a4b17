"""The base of every cog, and the decorators that register its commands, buttons and jobs."""

import functools
import inspect
import logging
from collections.abc import Callable, Coroutine
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

import discord
from discord import app_commands
from discord.ext import commands

from arena.jobs.model import Due, Job
from arena.store.refusals import StoreFailed
from client.bot import Blightwood
from client.context import Context
from client.dispatcher import check_lengths
from ui.routes import Route

log = logging.getLogger(__name__)

L = TypeVar("L", bound=Callable[..., Any])
P = ParamSpec("P")
C = TypeVar("C", bound="Cog")
R = TypeVar("R", bound=Route)
J = TypeVar("J", bound=Job)
CommandMethod = Callable[Concatenate[C, Context, P], Coroutine[Any, Any, None]]
JobMethod = Callable[[C, J], Coroutine[Any, Any, Due | None]]
Method = Callable[[C, Context, R], Coroutine[Any, Any, None]]


class Cog(commands.Cog):
    def __init__(self, bot: Blightwood) -> None:
        self.bot = bot
        self.services = bot.services

    @classmethod
    def listener(cls, name: str = discord.utils.MISSING) -> Callable[[L], L]:
        """A store failure is only logged: the next post there, or the next start, finds out."""
        register = super().listener(name)

        def guard(method: L) -> L:
            @functools.wraps(method)
            async def guarded(*arguments: Any) -> None:
                try:
                    await method(*arguments)
                except StoreFailed as failure:
                    log.warning("%s: the store failed: %s", method.__name__, failure.cause)

            return register(cast(L, guarded))

        return guard

    async def cog_load(self) -> None:
        for attribute, method in inspect.getmembers(type(self), inspect.isfunction):
            if kind := getattr(method, "route_type", None):
                self.bot.dispatcher.add_component(kind, getattr(self, attribute))
            if kind := getattr(method, "job_type", None):
                self.bot.jobs.register(kind, getattr(self, attribute))


def command(method: CommandMethod[C, P]) -> app_commands.Command[C, P, None]:
    """A slash command named after the method. Its words come from the locale files."""
    return app_commands.command()(_dispatched(method))


def subcommand(
    group: app_commands.Group,
) -> Callable[[CommandMethod[C, P]], app_commands.Command[C, P, None]]:
    """The same inside a group. The words of `/ladder void` are under `command-ladder-void`."""
    return lambda method: group.command()(_dispatched(method))


def component(method: Method[C, R]) -> Method[C, R]:
    """The handler of every button, menu option and form with the route that it is annotated for."""
    method.route_type = _argument_type(method)  # type: ignore[attr-defined]
    return method


def job(method: JobMethod[C, J]) -> JobMethod[C, J]:
    """The handler of the kind of job that it is annotated for. It returns the job's successor."""
    method.job_type = _argument_type(method)  # type: ignore[attr-defined]
    return method


def _dispatched(method: CommandMethod[C, P]) -> Callable[..., Coroutine[Any, Any, None]]:
    @functools.wraps(method)
    async def receive(cog: C, interaction: discord.Interaction, *args: Any, **options: Any) -> None:
        async def handle(ctx: Context) -> None:
            check_lengths(list(options.values()))
            await method(cog, ctx, *args, **options)

        await cog.bot.dispatcher.receive(interaction, handle)

    return receive


def _argument_type(method: Callable[..., object]) -> Any:
    return list(inspect.signature(method).parameters.values())[-1].annotation
