"""Just enough of Discord's API and gateway, on loopback, for the bot to run as a real process."""

import asyncio
import contextlib
import json
import os
import sys
import time
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

import bot
from arena.jobs.model import Shards
from tools.harness.stand_in_chats import EPHEMERAL, Chat, Chats, Refused

TOKEN = "a.good.token"
BOT = {"id": "7", "username": "bot", "discriminator": "0", "avatar": None}
_APPLICATION = {"id": "7", "name": "bot", "description": "", "icon": None, "owner": BOT}
_APPLICATION |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": "", "flags": 0}
# With a fixed number of shards, discord.py does not ask the API where the gateway is.
_LAUNCH = (
    "import sys, discord, yarl, bot; discord.http.Route.BASE = address = sys.argv.pop(1);"
    " discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(address).with_scheme('ws');"
    " {}; bot.main()"
)
_TOKEN_SECONDS = 15 * 60
_DISCORD_EPOCH_MS = 1420070400000


def _json(body, status=200):
    headers = {"Content-Type": "application/json"}
    headers |= {"X-RateLimit-Remaining": "99", "X-RateLimit-Reset-After": "0.01"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def _kind_of_response(body):
    if body.startswith((b'{"type":5', b'{"type":6')):
        return "deferred"
    return "public" if b'"type":4' in body and b'"flags":64' not in body else "private"


async def _send(socket, event, data):
    if socket is None:
        raise ConnectionError("the shard is down")
    await socket.send_json({"op": 0, "s": 1, "t": event, "d": data})


class Reply(NamedTuple):
    """The seconds until an interaction's first response, and until its answer if that deferred."""

    interaction: int
    seconds: float
    answer_seconds: float
    public: bool


class StandIn:
    def __init__(self, servers=(), shards=1):
        self.servers = servers
        self.shards = Shards(shards)
        self.sockets = {}
        self.sockets_opened = 0
        self.login_limit = {"total": 1000, "remaining": 1000, "reset_after": 0}
        self.admins = set()
        self.threads = {}
        self.on_post = lambda channel: None
        self.connected = asyncio.Event()
        self.counted_requests = []
        self.chats = Chats(self.new_id)
        self._replies = {}
        self._last_id = 0
        self._processes = []

    async def __aenter__(self):
        app = web.Application(client_max_size=2**24)
        app.router.add_get("/", self._gateway)
        app.router.add_route("*", "/{path:.+}", self._api)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
        await self._runner.setup()
        self.site = web.TCPSite(self._runner, "127.0.0.1", 0)
        await self.site.start()
        self._address = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        for process in self._processes:
            if process.returncode is None:
                process.kill()
                await process.wait()
        await self._runner.cleanup()

    async def launch(self, database, *arguments, token=TOKEN, prelude="pass", env=(), **streams):
        """`blightwood`, with its requests turned to this stand-in."""
        env = {"PATH": os.environ["PATH"], "PYTHONPATH": str(bot.HOME), **dict(env)}
        env |= {"DISCORD_TOKEN": token, "BLIGHTWOOD_DB": str(database)}
        command = sys.executable, "-c", _LAUNCH.format(prelude), self._address, *arguments
        folder = database.parent if isinstance(database, Path) else "/"
        process = await asyncio.create_subprocess_exec(*command, env=env, cwd=folder, **streams)
        self._processes.append(process)
        return process

    def new_id(self):
        now = (int(time.time() * 1000) - _DISCORD_EPOCH_MS) << 22
        self._last_id = max(now, self._last_id + 1)
        return self._last_id

    async def slash(self, place, user, name, /, *, number=None, **options):
        """Giving the `number` of an earlier interaction sends that one again."""
        given = [{"name": key, "type": 3, "value": value} for key, value in options.items()]
        name, _, subcommand = name.partition(" ")
        if subcommand:
            given = [{"name": subcommand, "type": 1, "options": given}]
        data = {"id": "1", "type": 1, "name": name, "options": given}
        return await self._interact(place, user, 2, data, number)

    async def tap(self, place, user, route):
        return await self.press(place, user, route.id)

    async def press(self, place, user, custom_id):
        return await self._interact(place, user, 3, {"component_type": 2, "custom_id": custom_id})

    async def _interact(self, place, user, kind, data, number=None):
        number, began = number or self.new_id(), time.perf_counter()
        payload = {"id": str(number), "application_id": "7", "type": kind, "data": data}
        payload |= {"version": 1, "locale": "en-US", "attachment_size_limit": 2**23}
        if isinstance(place, Chat):
            payload |= {"token": f"t{number}", **place.payload(_user(user))}
            self.chats.issue(payload["token"], place, user)
        else:
            member = _member(_user(user)) | {"permissions": "8" if user in self.admins else "0"}
            channel = self.threads.get(place.channel) or _channel(place.channel)
            payload |= {"token": str(number), "guild_id": str(place.server), "member": member}
            payload |= {"channel": channel, "app_permissions": "8"}
        server = 0 if isinstance(place, Chat) and place.through_shard_0 else place.server or 0
        self._replies[number] = replies = asyncio.Queue()
        try:
            await _send(self.socket_of(server), "INTERACTION_CREATE", payload)
            async with asyncio.timeout(_TOKEN_SECONDS):
                first = await replies.get()
                seconds = time.perf_counter() - began
                if first == "deferred":
                    await replies.get()
        finally:
            del self._replies[number]
        return Reply(number, seconds, time.perf_counter() - began, first == "public")

    def socket_of(self, server):
        """None while no process runs the server's shard."""
        socket = self.sockets.get(self.shards.shard_of(server))
        return None if socket is None or socket.closed else socket

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self.sockets_opened += 1
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
        async for message in socket:
            if message.json()["op"] == 1:
                await socket.send_json({"op": 11})
            elif message.json()["op"] == 2:
                await self._welcome(socket, message.json()["d"]["shard"], request.host)
        return socket

    async def _welcome(self, socket, shard, host):
        servers = [server for server in self.servers if self.shards.shard_of(server) == shard[0]]
        ready = {"user": BOT, "session_id": "s", "shard": shard, "application": _APPLICATION}
        ready["guilds"] = [{"id": str(server), "unavailable": True} for server in servers]
        await _send(socket, "READY", ready | {"resume_gateway_url": f"ws://{host}/"})
        for server in servers:
            channels = [_channel(channel) for channel in self.servers[server]]
            guild = {"id": str(server), "name": "server", "unavailable": False, "member_count": 1}
            guild["threads"] = [t for t in self.threads.values() if t["guild_id"] == str(server)]
            guild["members"] = [_member(BOT)]
            await _send(socket, "GUILD_CREATE", guild | {"channels": channels})
        self.sockets[shard[0]] = socket
        self.connected.set()

    async def _api(self, request):
        kind, *rest = request.path.strip("/").split("/")
        by_token = kind in ("interactions", "webhooks") and self.chats.has_token(rest[1])
        if by_token or (kind == "channels" and self.chats.has_channel(int(rest[0]))):
            try:
                return _json(self._in_chat(request.method, kind, rest, await _body(request)))
            except Refused as refusal:
                return _json({"code": refusal.code, "message": "refused"}, refusal.status)
        body = await request.read()
        if kind == "interactions":
            self._note_reply(rest[0], _kind_of_response(body))
            answered = {"id": rest[0], "type": 2, "response_message_id": str(self.new_id())}
            return _json({"interaction": answered})
        if kind == "webhooks":
            self._note_reply(rest[1], "follow-up")
            return _json(self._message("1"))
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        if kind == "channels":
            self.counted_requests.append(time.perf_counter())
            if rest[1:] == ["threads"]:
                return _json(await self._new_thread(int(rest[0]), json.loads(body)["name"]))
            if request.method == "POST":
                self.on_post(int(rest[0]))
            return _json(self._message(rest[0]))
        if rest[1:2] == ["members"]:
            return _json(_member(_user(rest[2])))
        if rest[-1:] == ["emojis"]:
            emoji = {"id": str(self.new_id()), "name": "hero"}
            return _json({"items": []} if request.method == "GET" else emoji)
        if rest == ["@me", "channels"]:
            user = int((await request.json())["recipient_id"])
            dm = {"id": str(self.chats.open_dm(user)), "type": 1, "recipients": [_user(user)]}
            return _json(dm)
        shards = {"url": f"ws://{request.host}/", "shards": self.shards.count}
        shards["session_start_limit"] = self.login_limit | {"max_concurrency": 16}
        return _json({"users": BOT, "oauth2": _APPLICATION, "gateway": shards}.get(kind, []))

    async def _new_thread(self, parent, name):
        [server] = (server for server in self.servers if parent in self.servers[server])
        number, state = self.new_id(), {"archived": False, "auto_archive_duration": 60}
        thread = {"id": str(number), "type": 11, "name": name, "owner_id": BOT["id"]}
        thread |= {"guild_id": str(server), "parent_id": str(parent), "member_count": 1}
        state["archive_timestamp"] = "2026-01-01T00:00:00+00:00"
        self.threads[number] = thread = thread | {"message_count": 0, "thread_metadata": state}
        with contextlib.suppress(ConnectionError):
            await _send(self.socket_of(server), "THREAD_CREATE", thread)
        return thread

    def _in_chat(self, method, kind, rest, body):
        if kind == "interactions":
            answered = {"id": rest[0], "type": 2}
            if body["type"] in (4, 5):
                posted = self.chats.reply(rest[1], body["data"])
                answered["response_message_id"] = str(posted.id)
                answered["response_message_ephemeral"] = posted.only_for is not None
            public = answered.get("response_message_ephemeral") is False
            self._note_reply(rest[0], "public" if public else "private")
            return {"interaction": answered}
        if kind == "channels":
            posted = self.chats.send(int(rest[0]), body)
        elif method == "POST":
            posted = self.chats.follow_up(rest[1], body)
        else:
            if method == "PATCH":
                self.chats.edit(rest[1], rest[3], body)
            return self._message("1")
        flags = 0 if posted.only_for is None else EPHEMERAL
        return self._message("1") | {"id": str(posted.id), "flags": flags}

    def _note_reply(self, interaction, kind):
        if replies := self._replies.get(int(interaction)):
            replies.put_nowait(kind)

    def _message(self, channel):
        message = {"id": str(self.new_id()), "channel_id": channel, "author": BOT, "type": 0}
        return message | {"content": "", "attachments": [], "embeds": [], "edited_timestamp": None}


async def _body(request):
    if request.content_type.startswith("multipart/"):
        return json.loads((await request.post())["payload_json"])
    return json.loads(await request.read() or "{}")


def _user(number):
    return BOT | {"id": str(number), "username": f"player{number}"}


def _member(user):
    return {"user": user, "roles": [], "flags": 0}


def _channel(number):
    return {"id": str(number), "type": 0, "name": "games", "position": 0}
