"""The real bot on a simulated Discord. All use of the simulator's internals is in this module."""

import asyncio
import contextlib
import functools
import io
import itertools
import pickle
import re
from datetime import date
from unittest import mock

import discord
import simcord
from msgspec.structs import replace
from PIL import Image
from simcord.backend import serializers
from simcord.backend.models import Overwrite

from arena.matches import dice
from bot import create_bot
from cogs.daily.maker import recipe
from missions import load_missions
from puzzles import load_puzzles
from render.painter import Painter
from render.pictures import Emoji
from render.renderer import Renderer
from tools.harness.stores import Stores
from ui.i18n import Languages

BATTLE_SECRET = bytes([4]) * 32
"""Its daily battle is short, and dice are rolled in it."""
DEADLINE = re.compile(r"<t:(\d+):R>")


class _TestRenderer(Renderer):
    """It draws each emoji only once."""

    def __init__(self):
        super().__init__()
        self._emoji = functools.cache(super().render)

    def render(self, picture):
        return self._emoji(picture) if isinstance(picture, Emoji) else super().render(picture)


def _pickled(value):
    return pickle.loads(pickle.dumps(value))


class _TestPainter(Painter):
    """Each request and its result are pickled, as on their way to the drawing process and back."""

    async def _run(self, request):
        return _pickled(await super()._run(_pickled(request)))

    async def _draw_gif(self, gif):
        return await super()._draw_gif(_pickled(gif))


# Rasterising the art and reading the puzzles would otherwise be most of each test's time.
_shared_renderer = functools.cache(_TestRenderer)
_shared_puzzles = functools.cache(load_puzzles)
all_missions = functools.cache(load_missions)
_cached_languages = functools.cache(Languages)


def _shared_languages(folder):
    """They keep the messages that they have worded, but not the last bot's emojis."""
    languages = _cached_languages(folder)
    languages.emojis.clear()
    return languages


@functools.cache
def one_battle():
    """Making a daily battle takes seconds, so a whole run of tests shares this one."""
    return recipe(date(2026, 1, 1), BATTLE_SECRET)()


async def same_battle(day):
    return replace(one_battle(), day=day)


def seeds(first="south"):
    """Dice seeds, the same on every run, under which this side moves first."""
    candidates = (number.to_bytes(32) for number in itertools.count(1))
    return (seed for seed in candidates if dice.first_mover(seed) == first)


async def _settle(env, **options):
    """A task that ends is noticed at once. A tick is noticed only by polling, which costs CPU."""
    idle = 0.001 if env._advancing else 0.02
    await simcord.Env._settle_internal(env, **{"idle": idle, **options})


def store_of(bot):
    return Stores(bot.services.database)


class Club:
    """A server with a channel, two players, a spectator and an admin."""

    def __init__(self, folder, **settings):
        self.database = folder / "bot.db"
        self.settings = {"BLIGHTWOOD_DB": str(self.database), **settings}
        self.seeds = seeds()
        self.russians = set()
        self.make_battle = same_battle
        self._ahead = 0.0

    async def start(self, shards=1):
        bot = self._new_bot()
        bot.shard_count = shards
        self.env = env = simcord.Env(bot, settle_timeout=55)
        env._settle_internal = functools.partial(_settle, env)
        env.backend.subscribers.insert(0, self._set_locale)
        env.backend.bot_user.name = "Blightwood"
        await env.start()
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.south, self.north, self.watcher = map(self.member, ("south", "north", "watcher"))
        rights = discord.Permissions(manage_guild=True, manage_messages=True)
        self.admin = self.member("admin", roles=[self.guild.create_role("A", permissions=rights)])
        self.computer = simcord.UserHandle(env, env.backend.bot_user)
        await env.settle()
        return self

    async def stop(self):
        await self.close_bot()
        await self.env.shutdown()

    async def close_bot(self):
        with self.env.time_context():
            await self.bot.close()

    async def restart(self, downtime=0):
        await self.close_bot()
        await self.env.advance_time(downtime)
        await self.env.restart_bot(self._new_bot())
        await self.env.settle()

    @property
    def bot(self):
        return self.env.bot

    @property
    def services(self):
        return self.bot.services

    @property
    def store(self):
        return store_of(self.bot)

    def now(self):
        return self.env.now().timestamp() + self._ahead

    def member(self, name, **details):
        return self.guild.add_member(self.env.create_user(name), **details)

    def move_to(self, server, channel, south, north):
        """A new server, channel and players, with these ids."""
        taken = (self.guild.id, self.channel.id, self.south.id, self.north.id)
        if taken == (server, channel, south, north):
            return

        def with_id(number, make):
            ids = itertools.chain([number], iter(self.env.backend.snowflake, None))
            with mock.patch.object(self.env.backend, "snowflake", lambda: next(ids)):
                return make()

        # With one more command than the release had, a command may have taken this id.
        self.env.backend._reserved_ids.discard(server)
        self.guild = self.env.create_guild(id=server)
        self.channel = with_id(channel, lambda: self.guild.create_text_channel("games"))
        self.south = with_id(south, lambda: self.member("south"))
        self.north = with_id(north, lambda: self.member("north"))
        self.watcher = self.member("watcher")

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def leap(self, seconds):
        """Put the bot's own clock ahead and let it tick once, since a day of ticks is slow."""
        self._ahead += seconds
        await self.wait(2)

    async def match(self, channel=None):
        return await self.store.matches.latest_in((channel or self.channel).id)

    def board(self, channel=None):
        """The newest public message with a picture."""
        return self.boards(channel)[-1]

    def boards(self, channel=None):
        return [message for message in self.public(channel) if message.attachments]

    def public(self, channel=None):
        history = (channel or self.channel).history()
        return [message for message in history if not message.flags.ephemeral]

    def pinged(self, message):
        return set(self.env.backend.get_message(message.channel.id, message.id).ping_user_ids)

    def note_pings(self):
        """Whom each new message pings, by its id. `pinged` forgets that when it is edited."""
        found = {}

        def note(event, payload):
            if event == "MESSAGE_CREATE":
                message = self.env.backend.get_message(
                    int(payload["channel_id"]), int(payload["id"])
                )
                found[message.id] = set(message.ping_user_ids)

        self.listen(note)
        return found

    def deny(self, channel=None, **permissions):
        """Take permissions from the bot; with none, give all of them back."""
        bits = discord.Permissions(**permissions).value
        overwrite = Overwrite(self.computer.id, 1, allow=0, deny=bits)
        self.env.backend.set_overwrite((channel or self.channel).id, overwrite)

    def fail(self, path, code=0, status=500, times=1, method="POST"):
        self.env.inject_error(method, path, status=status, code=code, times=times)

    def mend(self):
        self.env.backend.faults.clear()

    async def delete_channel(self, channel):
        self.env.backend.delete_channel(channel.id)
        await self.env.settle()

    async def remove_server(self):
        self.env.backend.remove_guild(self.guild.id)
        await self.env.settle()

    async def set_available(self, available):
        """A server's outage, as the gateway reports it."""
        if available:
            payload = serializers.guild_create_payload(
                self.env.backend, self.env.backend.get_guild(self.guild.id)
            )
            await self.emit(("GUILD_CREATE", {**payload, "unavailable": False}))
        else:
            await self.emit(("GUILD_DELETE", {"id": str(self.guild.id), "unavailable": True}))

    def set_system_channel(self, channel):
        self.env.backend.get_guild(self.guild.id).system_channel_id = channel.id

    async def announce_server(self):
        """The event that Discord sends when the bot is added to the server."""
        backend = self.env.backend
        payload = serializers.guild_create_payload(backend, backend.get_guild(self.guild.id))
        await self.emit(("GUILD_CREATE", {**payload, "unavailable": None}))

    def rename(self, member, nick):
        self.env.backend.get_guild(self.guild.id).members[member.id].nick = nick

    def edit_channel(self, channel, **fields):
        stored = self.env.backend.get_channel(channel.id)
        for name, value in fields.items():
            setattr(
                stored.thread_metadata if hasattr(stored.thread_metadata, name) else stored,
                name,
                value,
            )

    def requests(self, method, ending):
        return [r for r in self.env.http_requests if r.method == method and r.path.endswith(ending)]

    def listen(self, listener):
        """Have `listener(event, payload)` called with all that Discord sends."""
        self.env.backend.subscribers.append(listener)

    def restore_thread(self, thread_id, name):
        """A thread of the bot's that an earlier process made."""
        ids = itertools.chain([thread_id], iter(self.env.backend.snowflake, None))
        with mock.patch.object(self.env.backend, "snowflake", lambda: next(ids)):
            self.env.backend.create_thread(self.channel.id, name, self.computer.id)

    def skip_ids(self, seconds):
        """The simulator repeats its ids in each process, unless its clock is put ahead."""
        self.env.backend.advance_clock(seconds)

    async def emit(self, *events):
        for event in events:
            self.env.backend.emit(*event)
        await self.env.settle()

    async def tick_and_emit(self, seconds, event, clock_first):
        """An event and a tick of the clock, some seconds on, in the same moment."""
        self._ahead += seconds
        tick = self.bot.get_cog("Scheduler").tick
        with self.env._bot_scope():
            if clock_first:
                await tick()
            self.env.backend.emit(*event)
            await tick()
        await self.env.settle()

    async def close_during(self, pending_tasks, too_late):
        """Close the bot when one event has just come in, and another is about to."""
        self.env.backend.emit(*pending_tasks)
        while not self.bot.dispatcher.pending_tasks:  # noqa: ASYNC110
            await asyncio.sleep(0)
        self.env.backend.emit(*too_late)
        await self.close_bot()

    async def dispatch(self, event, *values):
        with self.env._bot_scope():
            self.bot.dispatch(event, *values)
        await self.env.settle()

    @contextlib.contextmanager
    def held(self):
        """Events that happen inside are kept from the bot, until they are given to `emit`."""
        events = []
        with mock.patch.object(self.env.backend, "subscribers", [lambda *e: events.append(e)]):
            yield events

    @contextlib.contextmanager
    def hanging(self, channel):
        """Sends to this channel hang until the yielded event is set."""
        released, request = asyncio.Event(), self.bot.http.request

        async def slow(route, **options):
            if route.method == "POST" and route.channel_id == channel.id:
                await self.env.external_wait(released.wait(), reason="a hanging send")
            return await request(route, **options)

        with mock.patch.object(self.bot.http, "request", slow):
            yield released

    @contextlib.contextmanager
    def uploading(self):
        """Responses to interactions hang until the yielded event is set."""
        released, respond = asyncio.Event(), discord.InteractionResponse.send_message

        async def slow(*arguments, **options):
            await self.env.external_wait(released.wait(), reason="a slow upload")
            return await respond(*arguments, **options)

        with mock.patch.object(discord.InteractionResponse, "send_message", slow):
            yield released

    async def forge(self, user, message, custom_id):
        """A click that claims to come from a button that the message does not have."""
        with self.held() as events:
            reply = await user.click(message, custom_id=buttons(message)[0]["custom_id"])
        events[0][1]["data"]["custom_id"] = custom_id
        await self.emit(*events)
        return reply

    def _new_bot(self):
        def now():
            return discord.utils.utcnow().timestamp() + self._ahead

        # A host's roster may name drawings, which each start must read anew.
        renderer = _TestRenderer if "BLIGHTWOOD_ROSTER" in self.settings else _shared_renderer
        given = {"_now": now, "_seed": lambda: next(self.seeds), "Languages": _shared_languages}
        with (
            mock.patch.multiple("bot", **given),
            mock.patch("render.painter.Renderer", renderer),
            mock.patch("client.services.Painter", _TestPainter),
            mock.patch("cogs.campaign.feature.load_missions", all_missions),
            mock.patch("cogs.daily.feature.make_battle", self.make_battle),
            mock.patch("cogs.puzzles.feature.load_puzzles", _shared_puzzles),
        ):
            return create_bot(self.settings)

    def _set_locale(self, event, payload):
        if event != "INTERACTION_CREATE":
            return
        if int(payload.get("member", payload)["user"]["id"]) in self.russians:
            payload["locale"] = "ru"


def _components(message):
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [item for row in rows for item in row["components"]]


def buttons(message):
    return [item for item in _components(message) if item["type"] == 2]


def labels(message):
    return [button["label"] for button in buttons(message)]


def menus(message):
    return [item for item in _components(message) if item["type"] != 2]


def options(message, placeholder):
    """The options of the menu whose placeholder holds these words."""
    found = [menu for menu in menus(message) if placeholder in menu["placeholder"]]
    return found[0]["options"] if found else []


async def choose(user, message, placeholder, label=""):
    """Pick the first option whose label holds these words, turning pages to find it."""
    for _ in range(8):
        menu = next(menu for menu in menus(message) if placeholder in menu["placeholder"])
        found = [option for option in menu["options"] if label in option["label"]]
        option = (found or menu["options"][-1:])[0]
        assert found or option["label"] in ("More…", "Ещё…"), (label, menu["options"])
        reply = await user.select(message, [option["value"]], custom_id=menu["custom_id"])
        if found:
            return reply
        message = reply.response
    raise AssertionError(f"no option holds {label!r}")


def said(reply):
    """All the text that an interaction was answered with."""
    assert reply.acknowledged
    return "\n".join(m.content for m in (reply.response, *reply.followups) if m)


async def picture(message, index=0):
    return Image.open(io.BytesIO(await message.attachments[index].read()))
