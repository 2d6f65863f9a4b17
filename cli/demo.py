"""`blightwood demo`: the real bot and a real database, at an offline table in the browser."""

import asyncio
import importlib.util
import logging
import tempfile
import time
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

from cli import refusals
from cli.serve import CreateBot, start_logging, stop_signal
from cli.settings import Settings
from client.bot import Blightwood
from ui.i18n import Translator
from ui.message import GO, MAIN, Button, Message
from ui.routes.challenges import PlayComputer
from ui.routes.help import HelpTopic
from ui.routes.turns import (
    PickUnit,
    Table,
)

if TYPE_CHECKING:
    import simcord
    from simcord.preview import Preview

_BEAT: Final = 0.5


def run_demo(settings: Settings, create_bot: CreateBot, *, port: int | None, browser: bool) -> None:
    if not all(map(importlib.util.find_spec, ("simcord", "markdown_it", "av"))):
        raise refusals.DemoMissing
    start_logging(level=logging.WARNING)
    # The simulator builds a client of its own to probe the library, and that one warns.
    logging.getLogger("discord.state").setLevel(logging.ERROR)
    # A new database each time, since the simulator repeats its ids.
    with tempfile.TemporaryDirectory() as folder:
        bot = create_bot(settings.env | {"BLIGHTWOOD_DB": str(Path(folder, "table.db"))})
        asyncio.run(_serve_table(bot, settings.words(), port, browser))


async def _serve_table(bot: Blightwood, words: Translator, port: int | None, browser: bool) -> None:
    import simcord

    def in_hosts_language(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE" and words.code != "en":
            payload["locale"] = words.code

    stop, env = stop_signal(), simcord.Env(bot, settle_timeout=60)
    env.backend.bot_user.name = "Blightwood"
    env.backend.subscribers.insert(0, in_hosts_language)
    await env.start()
    try:
        guild = env.create_guild("Blightwood")
        channel = guild.create_text_channel(words("table.channel"))
        players = [guild.add_member(env.create_user(words(f"table.{n}"))) for n in ("one", "two")]
        await env.settle()
        with env.time_context():
            await bot.poster.say(channel.id, _welcome(words))
        async with env.preview(channel, viewers=players, layout="channel", port=port) as page:
            print(words("table.open", url=page.url))
            if browser:
                await asyncio.to_thread(webbrowser.open, page.url)
            await _run_clocks(env, page, stop)
    except OSError as error:
        raise refusals.PortTaken(str(port)) from error
    finally:
        with env.time_context():
            await bot.close()
        await env.shutdown()


def _welcome(words: Translator) -> Message:
    buttons = [
        Button(words("button-solo"), PlayComputer(), GO),
        Button(words("button-tutorial"), PickUnit(Table(-1)), MAIN),
        Button(words("button-help"), HelpTopic("start")),
    ]
    return Message(words("table.welcome"), rows=[buttons])


async def _run_clocks(env: "simcord.Env", page: "Preview", stop: asyncio.Event) -> None:
    """The simulator's time stands still, so it is moved along with the real one."""
    # It does one thing at a time, and a click that met a tick would lock the page for good.
    in_turn, act = asyncio.Lock(), page._action

    async def act_in_turn(*request: Any) -> dict[str, Any]:
        async with in_turn:
            return await act(*request)

    page._action = act_in_turn  # type: ignore[method-assign, assignment]
    last = time.perf_counter()
    while not stop.is_set():
        await asyncio.sleep(_BEAT)
        async with in_turn:
            if page._closed:
                return
            sent, now = len(env.http_requests), time.perf_counter()
            await env.advance_time(min(now - last, 60))
            last = now
            page._advance_presentation_time()
            # A needless refresh would lose a click.
            if len(env.http_requests) != sent:
                await page.refresh()
