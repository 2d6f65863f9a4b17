"""Where a match may be played, and the thread that it may get."""

import logging
import re
from typing import Final, Literal

import discord

from arena.matches.model import NO_SERVER, Place, Player
from arena.matches.pace import Pace
from client.context import Context
from client.errors import SEND_FAILURES, describe, failure_of
from ui import refusals
from ui.i18n import Translator
from ui.text import clip, plain

log = logging.getLogger(__name__)

_DAY_MINUTES: Final = 1440
_WEEK_MINUTES: Final = 10080


def can_have_threads(ctx: Context) -> bool:
    channel = ctx.interaction.channel
    is_text = channel is not None and channel.type is discord.ChannelType.text
    return is_text and not ctx.place.reply_only


def allowed_channels(ctx: Context) -> list[int]:
    """The server's channels for matches. Deleted ones are left out, and none means all."""
    guild = ctx.interaction.guild
    return [channel for channel in ctx.settings.channels if guild and guild.get_channel(channel)]


def is_allowed(ctx: Context) -> bool:
    allowed = allowed_channels(ctx)
    return not allowed or (ctx.place.parent or ctx.place.channel) in allowed


async def check_channel(ctx: Context, pace: Pace, *, for_thread: bool) -> None:
    """An answer needs no permission, but the boards that the clock posts do."""
    if ctx.place.server == NO_SERVER:
        return
    channel = ctx.interaction.channel
    in_thread = for_thread or ctx.place.parent is not None
    needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
    needed += ["attach_files", "embed_links"]
    if for_thread:
        needed.append("create_public_threads")
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed.append("connect")
    if lacking := [name for name in needed if not _is_granted(ctx, name)]:
        names = (ctx.words(f"permission.{name.replace('_', '-')}") for name in lacking)
        raise refusals.MissingPermissions(", ".join(names))
    if isinstance(channel, discord.Thread):
        await _check_thread(ctx, channel, pace)


async def make_thread(
    channel: object, words: Translator, south: Player, north: Player, pace: Pace
) -> Place:
    if not isinstance(channel, discord.TextChannel):
        raise refusals.ThreadFailed
    named = words("thread-name", south=_title(south), north=_title(north))
    # AutoMod may refuse a player's name, so there is a second try without them.
    for name in (named, words("thread-name.plain")):
        try:
            thread = await channel.create_thread(
                name=clip(name, 100),
                type=discord.ChannelType.public_thread,
                auto_archive_duration=_archive_minutes(pace),
            )
        except SEND_FAILURES as error:
            log.warning("channel %d: no thread was made: %s", channel.id, describe(error))
            if failure_of(error) != "content":
                break
        else:
            return Place(channel.guild.id, thread.id, channel.id)
    raise refusals.ThreadFailed


def _is_granted(ctx: Context, permission: str) -> bool:
    granted = ctx.interaction.app_permissions
    return granted.administrator or bool(getattr(granted, permission))


async def _check_thread(ctx: Context, thread: discord.Thread, pace: Pace) -> None:
    bot, manages = ctx.interaction.client.user, _is_granted(ctx, "manage_threads")
    assert bot
    if thread.locked:
        raise refusals.ThreadLocked
    if thread.is_private() and not (manages or thread.owner_id == bot.id):
        try:
            await thread.fetch_member(bot.id)
        except SEND_FAILURES as error:
            raise refusals.NotInThread from error
    # An archived thread takes no commands. A day is enough, as the reminder counts as activity.
    if pace == "daily" and thread.auto_archive_duration < _DAY_MINUTES:
        if not (manages or thread.owner_id == bot.id):
            raise refusals.ThreadArchivesTooSoon
        try:
            await thread.edit(auto_archive_duration=_archive_minutes(pace))
        except SEND_FAILURES as error:
            raise refusals.ThreadArchivesTooSoon from error


def _archive_minutes(pace: Pace) -> Literal[1440, 10080]:
    return _WEEK_MINUTES if pace == "daily" else _DAY_MINUTES


def _title(player: Player) -> str:
    """Discord repeats a thread's name in a message of its own, where nothing can be escaped."""
    return plain(re.sub(r"[\\*_~`|#<>@\[\]:/]", " ", player.name)) or player.handle
