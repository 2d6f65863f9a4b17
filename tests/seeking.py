"""Seeking through the simulator, from more than one server."""

from dataclasses import dataclass
from types import SimpleNamespace

from arena.seeks.service import SeekService
from tools.harness.playing import command
from tools.harness.simulator import buttons, menus, said


@dataclass
class Visitor:
    """A player, and the channel that they play from."""

    user: object
    channel: object
    guild: object

    async def slash(self, name, **options):
        if self.guild is None:
            return await self.user.slash(name, **options)
        return await self.user.slash(self.channel, name, **options)

    async def act(self, word):
        """One action in the notation of `tools.harness.diagrams`, as a slash command."""
        typist = SimpleNamespace(slash=lambda _, name, **options: self.slash(name, **options))
        return await command(None, typist, word, self.channel)

    async def seek(self, **options):
        return await self.slash("seek", **{"scope": "everywhere"} | options)


def local(club, user, channel=None):
    return Visitor(user, channel or club.channel, club.guild)


def in_dm(visitor):
    user = visitor.user.user
    return Visitor(user, user.dm_channel, None)


async def abroad(club, name, language=None):
    """A player on a server of their own."""
    guild = club.env.create_guild()
    channel = guild.create_text_channel("games")
    user = guild.add_member(club.env.create_user(name))
    await club.env.settle()
    if language:
        await club.services.servers.change(guild.id, language=language)
    if language == "ru":
        club.russians.add(user.id)
    return Visitor(user, channel, guild)


async def waiting(club, user):
    return await club.services[SeekService].queue.of_user(user.id)


async def players(club, channel=None):
    """The ids of south and north in the channel's running match, or None."""
    match = await club.match(channel)
    if match is None or not match.running:
        return None
    return match.players["south"].id, match.players["north"].id


async def time_out(club, channel=None):
    """Let the present turn run out, and whatever follows happen."""
    match = await club.match(channel)
    await club.leap(match.deadline - club.now() + 5)
    await club.wait(6)


async def forget(visitor):
    question = (await visitor.slash("forget")).response
    await visitor.user.click(question, custom_id=buttons(question)[0]["custom_id"])


def panel(reply):
    """The private message of someone who has to wait."""
    [message] = [m for m in (reply.response, *reply.followups) if m.ephemeral]
    return message


def now_reads(club, message, channel=None):
    return next(each for each in club.public(channel) if each.id == message.id)


def refusal(reply):
    assert reply.ephemeral and not reply.followups
    return said(reply)


async def together(club, *requests):
    with club.held() as events:
        replies = [await request() for request in requests]
    await club.emit(*events)
    return replies


def as_seen_by(club, user, message):
    """A message as it reads now, private or not."""
    return next(each for each in club.channel.history(viewer=user) if each.id == message.id)


async def allow_only(club, channel):
    """The admin chooses the one channel for matches."""
    settings = (await club.admin.slash(club.channel, "settings")).response
    [menu] = [menu for menu in menus(settings) if "options" not in menu]
    await club.admin.select(settings, [channel], custom_id=menu["custom_id"])
