"""The plainer forms of a message, for when Discord refuses its content."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord
from msgspec.structs import replace

from client.errors import failure_of
from ui.message import Message
from ui.text import lines, quoted

T = TypeVar("T")


async def with_fallbacks(
    message: Message, send: Callable[[Message], Awaitable[T]], last_resort: Message | None = None
) -> T:
    """Send the message; if that is refused, without uploaded emojis; and then as text."""
    while True:
        try:
            return await send(message)
        except discord.HTTPException as error:
            if failure_of(error) != "content":
                raise
            if "emoji" in error.text and (plainer := message.without_emojis()) is not message:
                message = plainer
            elif message.files or message.as_text:
                message = as_text(message)
            elif last_resort and message is not last_resort:
                message = replace(message, rows=()) if message.rows else last_resort
            else:
                raise


def as_text(message: Message) -> Message:
    """The view's own text form, or else the message with alt text in place of its files."""
    if message.as_text:
        return message.as_text()
    described = (quoted(row) for file in message.files for row in file.alt.splitlines())
    return replace(message, text=lines(message.text, *described), files=())
