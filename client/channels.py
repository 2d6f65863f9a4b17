"""Where a match may be played, and the thread that it may get."""

import logging
import re

import discord

from arena.match import Place, Player
from client.context import SEND_FAILURES, Context, describe
from ui import refusals
from ui.text import clip, plain

log = logging.getLogger(__name__)


def can_have_threads(ctx: Context) -> bool:
    return ctx.interaction.channel is not None and (
        ctx.interaction.channel.type is discord.ChannelType.text
    )


def is_allowed(ctx: Context) -> bool:
    allowed = ctx.settings.channels
    return not allowed or (ctx.place.parent or ctx.place.channel) in allowed


def check_permissions(ctx: Context, *, for_thread: bool) -> None:
    """An answer needs no permission, but the boards that the clock posts do."""
    in_thread = for_thread or ctx.place.parent is not None
    needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
    needed += ["attach_files", "embed_links", *["create_public_threads"] * for_thread]
    granted = ctx.interaction.app_permissions
    lacking = [name for name in needed if not (granted.administrator or getattr(granted, name))]
    if lacking:
        names = (ctx.words(f"permission.{name.replace('_', '-')}") for name in lacking)
        raise refusals.MissingPermissions(", ".join(names))


async def make_thread(ctx: Context, south: Player, north: Player) -> Place:
    channel = ctx.interaction.channel
    if not isinstance(channel, discord.TextChannel):
        raise refusals.ThreadFailed
    words = ctx.public_words
    named = words("thread-name", south=_title(south), north=_title(north))
    # AutoMod may refuse a player's name, so there is a second try without them.
    for name in (named, words("thread-name.plain")):
        try:
            thread = await channel.create_thread(
                name=clip(name, 100), type=discord.ChannelType.public_thread
            )
        except SEND_FAILURES as error:
            log.warning("channel %d: no thread was made: %s", channel.id, describe(error))
            if getattr(error, "status", 0) != 400:
                break
        else:
            return Place(ctx.place.server, thread.id, channel.id)
    raise refusals.ThreadFailed


def _title(player: Player) -> str:
    """Discord repeats a thread's name in a message of its own, where nothing can be escaped."""
    return plain(re.sub(r"[\\*_~`|#<>@\[\]:/]", " ", player.name)) or player.handle
