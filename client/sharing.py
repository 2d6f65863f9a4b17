"""Posting in a channel on a user's behalf."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from client.context import Context
from ui.refusals import ReadOnlyChannel


def check_may_write(ctx: Context) -> None:
    """The bot must not be a way round a channel that is read-only for this user."""
    writing = "send_messages" if ctx.place.parent is None else "send_messages_in_threads"
    if ctx.interaction.guild_id and not ctx.has_permission(writing):
        raise ReadOnlyChannel


@asynccontextmanager
async def released_on_failure(release: Callable[[], Awaitable[object]]) -> AsyncIterator[None]:
    """A share is claimed before it is posted. No fault or shutdown in between may use it up."""
    try:
        yield
    except BaseException:
        await release()
        raise
