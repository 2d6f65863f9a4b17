"""Where a match may be played."""

from collections.abc import Sequence
from typing import Final

import discord

from arena.matches.model import NO_SERVER
from arena.matches.pace import Pace
from arena.matches.refusals import WrongChannel
from client.context import Context
from client.errors import SEND_FAILURES
from ui import refusals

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


async def check_channel(
    ctx: Context, pace: Pace, *, for_thread: bool, also: Sequence[str] = ()
) -> None:
    """Refuse a channel that `/settings` bars, or where the clock could not post boards."""
    if not is_allowed(ctx):
        raise WrongChannel(str(allowed_channels(ctx)[0]))
    if ctx.place.server == NO_SERVER:
        return
    channel = ctx.interaction.channel
    in_thread = for_thread or ctx.place.parent is not None
    needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
    needed += [*also, "attach_files", "embed_links"]
    if for_thread:
        needed.append("create_public_threads")
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed.append("connect")
    if lacking := [name for name in needed if not _is_granted(ctx, name)]:
        names = (ctx.words(f"permission.{name.replace('_', '-')}") for name in lacking)
        raise refusals.MissingPermissions(", ".join(names))
    if isinstance(channel, discord.Thread):
        await _check_thread(ctx, channel, pace)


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
    # An archived thread takes no commands. The reminder keeps it open if it allows an idle day.
    if pace == "daily" and thread.auto_archive_duration < _DAY_MINUTES:
        if not (manages or thread.owner_id == bot.id):
            raise refusals.ThreadArchivesTooSoon
        try:
            await thread.edit(auto_archive_duration=_WEEK_MINUTES)
        except SEND_FAILURES as error:
            raise refusals.ThreadArchivesTooSoon from error
