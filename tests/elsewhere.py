"""Matches between two servers, and players in their DMs."""

import discord

from arena.matches.model import NO_SERVER, Destination, Place, Player, Terms
from arena.matches.turns import Seat

CLOSED = {"code": 50007, "status": 403, "times": None}


def user_of(member):
    """The same person, acting in their DM with the bot."""
    return member.user


def dm_of(member):
    return member.user.dm_channel


def close_dms(club, member):
    club.fail(f"/channels/{dm_of(member).id}/messages", **CLOSED)


def dms_tried(club, member):
    return len(club.requests("POST", f"/channels/{dm_of(member).id}/messages"))


def through_user_installs(club):
    """From now on, each interaction on a server comes as if only its user had added the app."""

    def rewrite(event, payload):
        if event == "INTERACTION_CREATE" and (member := payload.get("member")):
            payload["authorizing_integration_owners"] = {"1": member["user"]["id"]}
            external = discord.Permissions(use_external_apps=True).value
            member["permissions"] = str(int(member["permissions"]) | external)

    club.env.backend.subscribers.insert(0, rewrite)


class FarServer:
    """A second server, which speaks Russian, and where `club.north` is a member too."""

    def __init__(self, club):
        self.guild = club.env.create_guild()
        self.channel = self.guild.create_text_channel("игры")
        self.player = self.guild.add_member(club.north.user)


async def begin_between_servers(club, pace="classic", **terms):
    """South plays in the club's channel and north on a far server, as after a seek."""
    far = FarServer(club)
    await club.env.settle()
    await club.store.servers.change(far.guild.id, language="ru")
    army, services = club.services.rosters.host.armies["skirmish"], club.services
    seats = {
        "south": Seat(Player(club.south.id, "south"), army),
        "north": Seat(Player(far.player.id, "north"), army),
    }
    homes = [Destination(Place(each.guild.id, each.channel.id)) for each in (club, far)]
    with club.env.time_context():
        destinations = await services.availability.seat(*homes)
        await services.matches.start(
            seats, Terms(pace, "skirmish", **terms), destinations, NO_SERVER
        )
    await club.wait(2)
    return far
