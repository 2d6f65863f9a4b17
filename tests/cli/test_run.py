"""`run` as a real process, against a stand-in for Discord's API and gateway on loopback."""

import asyncio
import json
import os
import sys

import pytest
from aiohttp import web

import bot

TOKEN = "a.good.token"
USER = {"id": "7", "username": "bot", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "7", "name": "bot", "description": "", "icon": None, "owner": USER}
APPLICATION |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
LAUNCH = "import sys, discord, bot; discord.http.Route.BASE = sys.argv.pop(1); bot.main()"


def answer(body, status=200):
    headers = {"Content-Type": "application/json"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


async def api(request):
    if request.path == "/":
        return await gateway(request)
    if request.headers["Authorization"] != f"Bot {TOKEN}":
        return answer({"code": 0, "message": "401: Unauthorized"}, 401)
    limit = {"total": 1, "remaining": 1, "reset_after": 0, "max_concurrency": 1}
    shards = {"url": f"ws://{request.host}/", "shards": 1, "session_start_limit": limit}
    known = {"/users/@me": USER, "/oauth2/applications/@me": APPLICATION, "/gateway/bot": shards}
    return answer(known.get(request.path, []))


async def gateway(request):
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
    ready = {"user": USER, "guilds": [], "session_id": "s", "shard": [0, 1]}
    ready |= {"resume_gateway_url": f"ws://{request.host}/", "application": {"id": "7", "flags": 0}}
    async for message in socket:
        if message.json()["op"] == 2:
            await socket.send_json({"op": 0, "s": 1, "t": "READY", "d": ready})
    return socket


@pytest.fixture
async def launch(tmp_path):
    app = web.Application()
    app.router.add_route("*", "/{path:.*}", api)
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    site = web.TCPSite(runner, "127.0.0.1", 0)
    await site.start()
    address, processes = f"http://127.0.0.1:{runner.addresses[0][1]}", []

    async def start(token, *arguments, reachable=True):
        if not reachable:
            await site.stop()
        env = {"DISCORD_TOKEN": token, "BLIGHTWOOD_DB": str(tmp_path / "data" / "bot.db")}
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", LAUNCH, address, *arguments),
            env={"PATH": os.environ["PATH"], "PYTHONPATH": str(bot.HOME), **env},
            cwd=tmp_path,
            stderr=asyncio.subprocess.PIPE,
        )
        processes.append(process)
        return process

    yield start
    for process in processes:
        if process.returncode is None:
            process.kill()
            await process.wait()
    await runner.cleanup()


async def log_until(process, words):
    log = ""
    async with asyncio.timeout(120):
        while words not in log:
            line = (await process.stderr.readline()).decode()
            assert line, log
            log += line
    return log


async def assert_one_line(process, words):
    error = (await process.stderr.read()).decode()
    assert await process.wait() == 1
    assert words in error and error.count("\n") == 1, error


async def test_it_connects_logs_the_invite_refuses_a_twin_and_stops_on_sigterm(launch, tmp_path):
    first = await launch(f'"{TOKEN}" ')
    log = await log_until(first, "has connected to Gateway")
    assert "invite link: https://discord.com/oauth2/authorize?client_id=7" in log
    await assert_one_line(await launch(TOKEN, "run"), "Another `blightwood run`")
    first.terminate()
    log += (await first.stderr.read()).decode()
    assert await first.wait() == 0
    assert TOKEN not in log and "Traceback" not in log and "ERROR" not in log
    assert not (tmp_path / "data" / "bot.db-wal").exists(), "the database was closed"


@pytest.mark.parametrize(
    ("token", "reachable", "words"),
    [
        ("", True, "DISCORD_TOKEN is not set"),
        ("wrong", True, "not a valid token"),
        ("токен\nдва", True, "not a valid token"),
        (TOKEN, False, "Could not connect"),
    ],
)
async def test_what_stops_it_gets_one_line(launch, token, reachable, words):
    await assert_one_line(await launch(token, "run", reachable=reachable), words)


async def test_a_file_that_is_no_database_gets_one_line(launch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "bot.db").write_text("shopping list " * 20)
    await assert_one_line(await launch(TOKEN, "run"), "not a Blightwood database")
