"""`run` as a real process, against a stand-in for Discord's API and gateway on loopback."""

import asyncio

import pytest

from arena.matches.model import Place
from tools.harness.stand_in import TOKEN, StandIn


@pytest.fixture
async def launch(tmp_path):
    async with StandIn() as discord:

        async def start(token, *arguments, reachable=True, prelude="pass"):
            if not reachable:
                await discord.site.stop()
            errors = asyncio.subprocess.PIPE
            return await discord.launch(
                tmp_path / "bot.db", *arguments, token=token, prelude=prelude, stderr=errors
            )

        yield start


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
    assert f"WARNING cli.serve: started on a new, empty database, {tmp_path / 'bot.db'}" in log
    assert TOKEN not in log and "Traceback" not in log and "ERROR" not in log
    assert not (tmp_path / "bot.db-wal").exists(), "the database was closed"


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
    (tmp_path / "bot.db").write_text("shopping list " * 20)
    await assert_one_line(await launch(TOKEN, "run"), "not a Blightwood database")


async def test_sigterm_ends_it_even_if_the_connection_will_not_close(launch):
    never = "import asyncio; discord.AutoShardedClient.close = lambda _: asyncio.Event().wait()"
    process = await launch(TOKEN, "run", prelude=never)
    await log_until(process, "has connected to Gateway")
    process.terminate()
    assert await asyncio.wait_for(process.wait(), 120) == 0


async def test_another_process_draws_and_does_not_outlive_a_killed_bot(tmp_path):
    cannot_draw = "import render.renderer as r; r.Renderer.render = None"
    async with StandIn({100: [1000]}) as discord:
        errors = asyncio.subprocess.PIPE
        bot = await discord.launch(tmp_path / "bot.db", "run", prelude=cannot_draw, stderr=errors)
        log = await log_until(bot, "has connected to Gateway")
        await discord.slash(Place(100, 1000), 1, "tutorial")
        bot.kill()
        # The worker shares this pipe, so it ends only when both are gone.
        log += (await asyncio.wait_for(bot.stderr.read(), 120)).decode()
    assert "Traceback" not in log


async def test_a_long_wait_for_a_login_opens_no_socket(tmp_path):
    async with StandIn() as discord:
        discord.login_limit |= {"remaining": 3, "reset_after": 200}
        errors, env = asyncio.subprocess.PIPE, {"BLIGHTWOOD_SHARDS": "0/1"}
        prelude = "import arena.cluster.service as cluster; cluster.LOGIN_SECONDS = 0"
        bot = await discord.launch(tmp_path / "bot.db", prelude=prelude, env=env, stderr=errors)
        log = await log_until(bot, "has connected to Gateway")
        assert "nearly used up" in log
        invalid_session = {"op": 9, "d": False}
        await discord.sockets[0].send_json(invalid_session)
        log = await log_until(bot, "has connected to Gateway")
        assert "nearly used up" in log and discord.sockets_opened == 2

        discord.login_limit["reset_after"] = 10**8
        await discord.sockets[0].send_json(invalid_session)
        await log_until(bot, "nearly used up")
        bot.terminate()
        assert "ERROR" not in (await bot.stderr.read()).decode()
        assert await bot.wait() == 0 and discord.sockets_opened == 2


async def test_a_gateway_that_refuses_the_shards_is_not_blamed_on_the_network(tmp_path):
    async with StandIn() as discord:
        bot = await discord.launch(tmp_path / "bot.db", stderr=asyncio.subprocess.PIPE)
        await log_until(bot, "has connected to Gateway")
        await discord.sockets[0].close(code=4011)
        assert "Raise the total in BLIGHTWOOD_SHARDS" in (await bot.stderr.read()).decode()
        assert await bot.wait() == 1
