"""A tournament pings a role only as its organiser could have done by hand."""

import discord

from arena.tournaments import refusals
from arena.tournaments.model import Tournament
from client.context import Context
from client.errors import failure_of


def check_role(ctx: Context, role: discord.Role) -> None:
    """Discord asks for Mention Everyone to ping a role that is not open to mentions."""
    if role.is_default():
        raise refusals.RoleIsEveryone
    if role.mentionable:
        return
    if not ctx.has_permission("mention_everyone"):
        raise refusals.RoleNotYoursToPing
    granted = ctx.interaction.app_permissions
    if not (granted.administrator or granted.mention_everyone):
        raise refusals.RoleNotMineToPing


async def role_to_ping(client: discord.Client, tournament: Tournament) -> int | None:
    """Asked before each ping: weeks later, the role or the organiser's rights may have changed."""
    guild = client.get_guild(tournament.place.server)
    role = guild.get_role(tournament.role) if guild and tournament.role else None
    if guild is None or role is None:
        return None
    if role.mentionable:
        return role.id
    channel = guild.get_channel(tournament.place.channel)
    if channel is None or tournament.organiser is None:
        return None
    try:
        organiser = await guild.fetch_member(tournament.organiser)
    except discord.HTTPException as error:
        if failure_of(error) == "temporary":
            raise
        return None
    return role.id if channel.permissions_for(organiser).mention_everyone else None
