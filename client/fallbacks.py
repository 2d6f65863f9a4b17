"""The plainer forms of a message, for when Discord refuses its content."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

import discord

from client.errors import failure_of
from ui.message import Message
from ui.text import lines, quoted

T = TypeVar("T")


async def with_fallbacks(message: Message, send: Callable[[Message], Awaitable[T]]) -> T:
    """Send the message; if that is refused, without uploaded emojis; and then as text."""
    try:
        return await send(message)
    except discord.HTTPException as error:
        if failure_of(error) != "content":
            raise
        if "emoji" in error.text and (plainer := message.without_emojis()) is not message:
            return await with_fallbacks(plainer, send)
        if not (message.files or message.as_text):
            raise
    return await with_fallbacks(as_text(message), send)


def as_text(message: Message) -> Message:
    """The view's own text form, or else the message with alt text in place of its files."""
    if message.as_text:
        return message.as_text()
    described = (quoted(row) for file in message.files for row in file.alt.splitlines())
    return replace(message, text=lines(message.text, *described), files=())
