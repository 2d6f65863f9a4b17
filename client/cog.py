"""The base of every cog, and the two decorators that send its methods through the desk."""

import functools
import inspect
from collections.abc import Callable, Coroutine
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from client.bot import Blightwood
from client.context import Context
from client.dispatcher import Handler, check_lengths

P = ParamSpec("P")
C = TypeVar("C", bound="Cog")
H = TypeVar("H", bound=Handler)


class Cog(commands.Cog):
    def __init__(self, bot: Blightwood) -> None:
        self.bot = bot
        self.services = bot.services
        self.store = bot.services.store
        self.poster = bot.poster

    async def cog_load(self) -> None:
        for attribute, method in inspect.getmembers(type(self), inspect.isfunction):
            if name := getattr(method, "component_name", None):
                self.bot.dispatcher.add_component(name, getattr(self, attribute))


def command(
    method: Callable[Concatenate[C, Context, P], Coroutine[Any, Any, None]],
) -> app_commands.Command[C, P, None]:
    """A slash command named after the method. Its words come from the locale files."""

    @functools.wraps(method)
    async def receive(cog: C, interaction: discord.Interaction, *args: Any, **options: Any) -> None:
        async def handle(ctx: Context) -> None:
            check_lengths(list(options.values()))
            await method(cog, ctx, *args, **options)

        await cog.bot.dispatcher.receive(interaction, handle)

    return app_commands.command()(receive)


def component(name: str) -> Callable[[H], H]:
    """The handler of every button, menu option and form whose route has this name."""

    def mark(method: H) -> H:
        method.component_name = name  # type: ignore[attr-defined]
        return method

    return mark
