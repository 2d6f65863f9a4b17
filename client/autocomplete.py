"""Autocomplete, within Discord's limits."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any

import discord
from discord.app_commands import Choice

from client.cog import C
from client.context import Context
from client.dispatcher import OPTION_LIMIT
from engine import Refusal
from ui.parsing.choices import Suggestion
from ui.text import CHOICE_LIMIT, CHOICES, clip


def autocomplete(
    method: Callable[[C, Context, str], Awaitable[Iterable[Suggestion]]],
) -> Callable[[C, discord.Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    """Whatever would be refused, such as a spectator's move, gets no suggestions."""

    async def complete(cog: C, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        if cog.bot.dispatcher.stopping or len(typed) > OPTION_LIMIT:
            return []
        ctx = Context(interaction, cog.services)
        try:
            await ctx.load()
            found = list(await method(cog, ctx, typed))[:CHOICES]
        except Refusal:
            return []
        await ctx.start_clock()
        return [Choice(name=clip(label, CHOICE_LIMIT), value=value) for value, label in found]

    # discord.py passes the cog only to what is named like a method.
    complete.__qualname__ = method.__qualname__
    return complete
