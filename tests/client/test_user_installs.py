"""Where the bot can only reply: a real process, against the stand-in's rules for such chats."""

import asyncio
import contextlib
import sqlite3

import pytest

from tools.harness.simulator import seeds
from tools.harness.stand_in import StandIn
from tools.harness.stand_in_chats import FOLLOW_UPS, Chat

ANN, BOB = 101, 102
# The test moves the bot's clock through a file. Idle turns lose no match here, so they can go on.
PRELUDE = "; ".join(
    [
        "import time, pathlib, arena.matches.turns, cogs.turn.hooks, cogs.system.scheduler",
        "bot._now = lambda: time.time() + pathlib.Path('ahead').stat().st_size",
        f"bot._seed = lambda: {next(seeds())!r}",
        # A leap that comes just after a reply is no wait to make up for.
        "cogs.turn.hooks._FAIR_WAIT_SECONDS = 10**6",
        "arena.matches.turns.IDLE_RUN_LIMIT = 99",
        "cogs.system.scheduler.Scheduler.loop.change_interval(seconds=0.05)",
    ]
)


class Table:
    def __init__(self, discord, folder):
        self.discord, self.chats, self._folder = discord, discord.chats, folder

    def leap(self, seconds):
        with (self._folder / "ahead").open("ab") as file:
            file.write(bytes(seconds))

    def stored(self):
        """The turn, and whether its board counts as shown."""
        sql = "SELECT turn, shown = serial FROM matches JOIN destinations ON id = match_id"
        with contextlib.closing(sqlite3.connect(self._folder / "bot.db")) as database:
            return database.execute(sql).fetchone()

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    async def shown(self, turn):
        await self.until(lambda: self.stored() == (turn, True))

    def last(self, chat, user):
        return self.chats.seen_by(user, chat.channel)[-1]

    async def press(self, chat, user, label):
        """The newest button with this label that the user can see."""

        def found():
            seen = self.chats.seen_by(user, chat.channel)
            return [message.buttons[label] for message in seen if label in message.buttons]

        await self.until(found)
        await self.discord.press(chat, user, found()[-1])

    async def begin(self, chat):
        await self.discord.slash(chat, ANN, "challenge", army="skirmish")
        await self.press(chat, BOB, "Accept")


@pytest.fixture
async def table(tmp_path):
    (tmp_path / "ahead").touch()
    async with StandIn() as discord:
        streams = {"stderr": asyncio.subprocess.PIPE}
        process = await discord.launch(tmp_path / "bot.db", prelude=PRELUDE, **streams)
        await asyncio.wait_for(discord.connected.wait(), 120)
        yield Table(discord, tmp_path)
        process.terminate()
        assert "ERROR" not in (log := (await process.stderr.read()).decode()), log


async def test_in_a_group_dm_no_clock_runs_for_a_board_that_could_not_be_posted(table):
    chat, chats = Chat(500, installer=ANN), table.chats
    await table.begin(chat)
    await table.shown(1)
    assert "unrated" in table.last(chat, BOB).content
    assert "until you have seen the position" in table.last(chat, BOB).content
    await table.press(chat, ANN, "DM me my turns")
    await table.until(lambda: "No DMs of turns" in table.last(chat, ANN).buttons)
    # Six passes in a row would be a draw.
    await table.discord.slash(chat, ANN, "move", unit="f4", to="e4")
    for turn in range(2, FOLLOW_UPS + 2):
        table.leap(61)
        await table.shown(turn)

    table.leap(61)
    await table.until(lambda: len(chats.dms(ANN)) == 2)
    assert "/@me/500/" in chats.dms(ANN)[1].content
    table.leap(3600)
    await table.press(chat, ANN, "Help")
    await table.shown(FOLLOW_UPS + 2)
    assert f"**Turn 7** · 🔵 <@{ANN}>" in table.last(chat, BOB).content
    assert chats.refused == []

    # Bob has installed nothing, so he has no commands.
    for label in ("Match…", "Surrender…", "Surrender"):
        await table.press(chat, BOB, label)
    await table.until(lambda: "surrenders" in table.last(chat, ANN).content)
    assert len(chats.dms(ANN)) == 2 and chats.dms(BOB) == []


async def test_on_a_server_without_the_bot_a_hidden_reply_costs_no_turn(table):
    chat, chats = Chat(600, installer=ANN, server=60, restricted={BOB}), table.chats
    await table.discord.slash(chat, BOB, "challenge")
    await table.until(lambda: chats.seen_by(BOB, chat.channel))
    assert "Use External Apps" in table.last(chat, BOB).content

    await table.begin(chat)
    await table.shown(1)
    assert "**Turn 1**" in table.last(chat, ANN).content, "it came on the token of her challenge"

    chats.use_up_follow_ups()
    table.leap(61)
    await table.until(lambda: chats.refused == [40094])
    table.leap(3600)
    await table.press(chat, BOB, "Help")
    await table.shown(2)
    assert table.last(chat, BOB).only_for == BOB, "a board that only its mover sees is enough"

    table.leap(61)
    await table.until(lambda: table.stored() == (3, False))
    await table.press(chat, BOB, "Help")
    assert table.stored() == (3, False), "but not one that only the other would see"
    await table.discord.slash(chat, ANN, "board")
    await table.shown(3)

    chats.expire_tokens()
    table.leap(61)
    await table.until(lambda: 50027 in chats.refused)
    await table.discord.slash(chat, ANN, "board")
    await table.shown(4)
    assert 50001 not in chats.refused and not (chats.dms(ANN) or chats.dms(BOB))


@pytest.mark.parametrize("through_shard_0", [False, True])
async def test_with_two_processes_turns_time_out_on_a_server_outside_shard_0(
    tmp_path, through_shard_0
):
    (tmp_path / "ahead").touch()
    chat = Chat(700, installer=ANN, server=1 << 22, through_shard_0=through_shard_0)
    async with StandIn(shards=2) as discord:
        table = Table(discord, tmp_path)
        for shard in range(2):
            env = {"BLIGHTWOOD_SHARDS": f"{shard}/2"}
            # A leap must not make either process take the other for dead.
            prelude = f"{PRELUDE}; c = arena.cluster.service; c._DEAD_SECONDS = 10**6"
            prelude += "; c.LOGIN_SECONDS = 0"
            await discord.launch(tmp_path / "bot.db", prelude=prelude, env=env)
        await table.until(lambda: len(discord.sockets) == 2)
        await table.begin(chat)
        await table.shown(1)
        for turn in (2, 3):
            # The first clock may get back the time that the processes took to start.
            while table.stored()[0] < turn:
                table.leap(10)
                await asyncio.sleep(0.2)
            await table.shown(turn)
        assert "**Turn 3**" in table.last(chat, BOB).content and not table.chats.dms(ANN)
