"""Recent interactions' tokens, with which the bot can edit its replies and follow them up."""

from dataclasses import dataclass
from typing import Final

import discord
from cachetools import LRUCache

# Discord's 15 minutes, less the time that a request may take.
_TOKEN_SECONDS: Final = 15 * 60 - 20
_FOLLOW_UPS: Final = 5


@dataclass
class ReplyToken:
    webhook: discord.Webhook
    user: int
    issued: float
    # Discord shows its messages to that user alone, whatever the bot asks for.
    private: bool = False
    # Discord sets this limit only for an app that is not installed on the server.
    follow_ups_left: int = _FOLLOW_UPS

    def lives(self, now: float) -> bool:
        return now - self.issued < _TOKEN_SECONDS


class ReplyTokens:
    """They are secrets, so they are never stored. Without one, a board waits for the next tap."""

    def __init__(self) -> None:
        self._by_message: LRUCache[int, ReplyToken] = LRUCache(10_000)
        self._by_user: LRUCache[tuple[int, int], ReplyToken] = LRUCache(5000)
        self._by_channel: LRUCache[int, ReplyToken] = LRUCache(5000)

    def note_message(self, message: int, token: ReplyToken) -> None:
        self._by_message[message] = token

    def note_reply(self, channel: int, token: ReplyToken) -> None:
        self._by_user[channel, token.user] = token
        if not token.private:
            self._by_channel[channel] = token

    def of_message(self, message: int, now: float) -> ReplyToken | None:
        token = self._by_message.get(message)
        return token if token and token.lives(now) else None

    def for_follow_up(self, channel: int, reader: int | None, now: float) -> ReplyToken | None:
        """One whose messages are public. If only `reader` needs to see it, theirs will do too."""
        for token in (self._by_channel.get(channel), self._by_user.get((channel, reader or 0))):
            usable = token and token.lives(now) and token.follow_ups_left > 0
            if token and usable and (not token.private or token.user == reader):
                return token
        return None
