"""Discord's rules for DMs, and for chats that only a user's install reaches, for the stand-in.

They follow the API documentation: interactions' tokens and follow-ups, the Use External Apps
permission, and the error codes.
"""

from dataclasses import dataclass, field

import discord

FOLLOW_UPS = 5
EPHEMERAL = 64
_DM_OFFSET = 10**6


class Refused(Exception):
    def __init__(self, status, code):
        self.status, self.code = status, code


@dataclass
class Chat:
    """A group DM, or with a `server` a channel there. The bot is in neither."""

    channel: int
    installer: int
    server: int | None = None
    # Members who lack Use External Apps. Whatever the app answers to them is private.
    restricted: set = field(default_factory=set)
    # Accounts differ on whether such a server's interactions reach its own shard or shard 0.
    through_shard_0: bool = False

    def payload(self, user):
        """What an interaction from here has, in place of a server's fields."""
        given = {"authorizing_integration_owners": {"1": str(self.installer)}}
        given["app_permissions"] = str(discord.Permissions(attach_files=True).value)
        if self.server is None:
            channel = {"id": str(self.channel), "type": 3, "recipients": []}
            return given | {"context": 2, "user": user, "channel": channel}
        external = int(user["id"]) not in self.restricted
        allowed = discord.Permissions(send_messages=True, use_external_apps=external)
        member = {"user": user, "roles": [], "flags": 0, "permissions": str(allowed.value)}
        channel = {"id": str(self.channel), "type": 0, "name": "chat", "position": 0}
        guild = {"guild_id": str(self.server), "guild": {"id": str(self.server), "features": []}}
        return given | guild | {"context": 0, "member": member, "channel": channel}


@dataclass
class Posted:
    id: int
    content: str
    buttons: dict
    has_picture: bool
    only_for: int | None = None


@dataclass
class _Token:
    chat: Chat
    user: int
    follow_ups: int = 0
    expired: bool = False
    original: int | None = None


class Chats:
    def __init__(self, new_id):
        self.closed_dms = set()
        # The code of each request that was refused.
        self.refused = []
        self._new_id = new_id
        self._tokens = {}
        self._messages = {}

    def seen_by(self, user, channel):
        posted = self._messages.get(channel, [])
        return [message for message in posted if message.only_for in (None, user)]

    def dms(self, user):
        return self.seen_by(user, self.dm_channel(user))

    def dm_channel(self, user):
        return _DM_OFFSET + user

    def expire_tokens(self):
        """As after 15 minutes."""
        for token in self._tokens.values():
            token.expired = True

    def use_up_follow_ups(self):
        for token in self._tokens.values():
            token.follow_ups = FOLLOW_UPS

    def issue(self, token, chat, user):
        self._tokens[token] = _Token(chat, user)
        self._messages.setdefault(chat.channel, [])

    def has_token(self, token):
        return token in self._tokens

    def has_channel(self, channel):
        return channel in self._messages

    def open_dm(self, user):
        """It always opens. Only a message finds that DMs are closed."""
        self._messages.setdefault(self.dm_channel(user), [])
        return self.dm_channel(user)

    def reply(self, name, body):
        token = self._live(name)
        private = body.get("flags", 0) & EPHEMERAL or token.user in token.chat.restricted
        posted = self._post(token.chat.channel, body, token.user if private else None)
        token.original = token.original or posted.id
        return posted

    def follow_up(self, name, body):
        token = self._live(name)
        if token.follow_ups >= FOLLOW_UPS:
            self._refuse(400, 40094)
        token.follow_ups += 1
        return self.reply(name, body)

    def edit(self, name, which, body):
        token = self._live(name)
        message_id = token.original if which == "@original" else int(which)
        for message in self._messages[token.chat.channel]:
            if message.id == message_id:
                message.content, message.buttons, message.has_picture = _parts(body)

    def send(self, channel, body):
        """With the bot's own token, which works in an open DM and in no chat."""
        if any(token.chat.channel == channel for token in self._tokens.values()):
            self._refuse(403, 50001)
        if channel - _DM_OFFSET in self.closed_dms:
            self._refuse(403, 50007)
        return self._post(channel, body)

    def _live(self, name):
        if self._tokens[name].expired:
            self._refuse(401, 50027)
        return self._tokens[name]

    def _post(self, channel, body, only_for=None):
        self._messages[channel].append(Posted(self._new_id(), *_parts(body), only_for))
        return self._messages[channel][-1]

    def _refuse(self, status, code):
        self.refused.append(code)
        raise Refused(status, code)


def _parts(body):
    items = [item for row in body.get("components") or [] for item in row["components"]]
    buttons = {item["label"]: item["custom_id"] for item in items if "label" in item}
    return body.get("content") or "", buttons, bool(body.get("attachments"))
