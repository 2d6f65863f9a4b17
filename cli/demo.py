"""`blightwood demo`: the real bot and a real database, at an offline table in the browser."""

import asyncio
import contextlib
import importlib.util
import logging
import tempfile
import webbrowser
from collections.abc import AsyncIterator
from pathlib import Path
from typing import TYPE_CHECKING, Final

import discord

from arena.matches.model import Place
from cli import refusals
from cli.serve import CreateBot, start_logging, stop_signal
from cli.settings import Settings
from client.bot import Blightwood
from cogs.campaign.routes import OpenTutorial
from cogs.help.routes import HelpTopic
from cogs.play.routes import OpenPlay, QuickMatch
from ui.i18n import Translator
from ui.message import GO, MAIN, Button, Message

if TYPE_CHECKING:
    import simcord

    from cli.table_page import TablePage

# Each server's channels and members, by their keys in the locale files. One player is only on
# the second server, and most are only on the first, as in a match between two servers.
_SERVERS: Final = {
    "server": (("channel", "side-channel"), ("one", "two", "three", "four", "admin")),
    "other-server": (("other-channel",), ("five", "one", "admin")),
}
_PEOPLE: Final = ("one", "two", "three", "four", "five", "admin")


def run_demo(settings: Settings, create_bot: CreateBot, *, port: int | None, browser: bool) -> None:
    if not all(map(importlib.util.find_spec, ("simcord", "markdown_it", "av"))):
        raise refusals.DemoMissing
    start_logging(level=logging.WARNING)
    # The simulator builds a client of its own to probe the library, and that one warns.
    logging.getLogger("discord.state").setLevel(logging.ERROR)
    # A new database each time, since the simulator repeats its ids.
    with tempfile.TemporaryDirectory() as folder:
        bot = create_bot(
            settings.env | {"BLIGHTWOOD_DB": str(Path(folder, "table.db")), "BLIGHTWOOD_SHARDS": ""}
        )
        asyncio.run(_serve_table(bot, settings.words(), port, browser))


async def _serve_table(bot: Blightwood, words: Translator, port: int | None, browser: bool) -> None:
    stop = stop_signal()
    async with open_table(bot, words, port) as page:
        print(words("table.open", url=page.url))
        if browser:
            await asyncio.to_thread(webbrowser.open, page.url)
        await page.run_clocks(stop)


@contextlib.asynccontextmanager
async def open_table(
    bot: Blightwood, words: Translator, port: int | None
) -> AsyncIterator["TablePage"]:
    """Start the bot on a simulated Discord, and serve its page on loopback."""
    # The simulator is an extra, so it is imported only when it is needed.
    from simcord import SetupError

    from cli.table_page import TablePage, new_simulator

    env = new_simulator(bot, words)
    await env.start()
    try:
        # The page cannot show an application's emojis.
        await bot.remove_cog("Emojis")
        people = {key: env.create_user(words(f"table.{key}")) for key in _PEOPLE}
        members = _make_servers(env, words, people)
        await env.settle()
        with env.time_context():
            first_channel, *_ = members[0].guild.channels.values()
            await bot.sender.deliver(
                Place(members[0].guild.id, first_channel.id), _welcome(words), "welcome"
            )
        page = TablePage(env, words, list(people.values()), members, port)
        async with page:
            yield page
    except SetupError as error:
        if not isinstance(error.__cause__, OSError):
            raise
        raise refusals.PortTaken(str(port)) from error
    finally:
        with env.time_context():
            await bot.close()
        await env.shutdown()


def _make_servers(
    env: "simcord.Env", words: Translator, people: dict[str, "simcord.UserHandle"]
) -> list["simcord.MemberActor"]:
    rights = discord.Permissions(manage_guild=True, manage_messages=True, manage_events=True)
    members = []
    for server, (channels, names) in _SERVERS.items():
        guild = env.create_guild(words(f"table.{server}"))
        for channel in channels:
            guild.create_text_channel(words(f"table.{channel}"))
        admins = guild.create_role(words("table.admin"), permissions=rights)
        for name in names:
            members.append(
                guild.add_member(people[name], roles=[admins] if name == "admin" else [])
            )
    return members


def _welcome(words: Translator) -> Message:
    buttons = [
        Button(words("button-quick"), QuickMatch(), GO),
        Button(words("button-more-ways"), OpenPlay()),
        Button(words("button-tutorial"), OpenTutorial(), MAIN),
        Button(words("button-help"), HelpTopic("start")),
    ]
    return Message(words("table.welcome"), rows=[buttons])
