"""Changing a server's roster through the simulator."""

import io

import discord
from PIL import Image, ImageDraw

from tools.harness.simulator import choose, said

KNIGHT_55 = "hero,hp\nKnight,55\n"
VAMPIRE = "hero,hp,move,power,effect,aim,area\nVampire,40,3,20,physical,tile,tile\n"


def another_admin(club, name="deputy"):
    rights = discord.Permissions(manage_guild=True)
    return club.member(name, roles=[club.guild.create_role(name, permissions=rights)])


def shown(reply):
    """The message that an interaction left, whether it was deferred or not."""
    assert reply.acknowledged
    return (reply.followups or [reply.response])[-1]


async def upload(club, table, admin=None):
    data = table.encode() if isinstance(table, str) else table
    return await (admin or club.admin).slash(club.channel, "roster import", file=("t.csv", data))


async def press(club, reply, label, admin=None):
    return await (admin or club.admin).click(shown(reply), label=label)


async def publish(club, table):
    reply = await press(club, await upload(club, table), "Publish")
    assert "Published as version" in said(reply)
    return reply


async def restore(club, label):
    history = await club.admin.slash(club.channel, "roster history")
    chosen = await choose(club.admin, shown(history), "version", label)
    return await press(club, chosen, "Restore")


async def in_use(club):
    return await club.services.rosters.of(club.guild.id)


async def knight_hp(club):
    return (await in_use(club)).heroes["knight"].hp


def photo(colour="#c020c0", size=(300, 400), format="PNG"):
    picture, data = Image.new("RGB", size, colour), io.BytesIO()
    ImageDraw.Draw(picture).circle((size[0] // 2, size[1] // 3), size[0] // 8, "white")
    picture.save(data, format)
    return data.getvalue()


async def give_portrait(club, hero="knight", data=None):
    image = "face.png", data or photo()
    return await club.admin.slash(club.channel, "roster portrait", hero=hero, image=image)


def magenta_share(picture):
    """How much of a picture has the colour of `photo`, which no shipped drawing has much of."""
    colours = picture.convert("RGB").getcolors(1 << 24)
    found = sum(count for count, (r, g, b) in colours if r > 150 and b > 150 and g < 100)
    return found / (picture.width * picture.height)
