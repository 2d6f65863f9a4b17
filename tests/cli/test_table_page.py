"""The offline table's people and places, through the requests that its page makes."""

import itertools
import json
import re
import socket

import aiohttp
import pytest

import bot
from cli.demo import open_table
from cli.table_commands import parse_line


class Tab:
    """A browser's tab. Like the page's own script, it relies on the simulator's protocol."""

    def __init__(self, table):
        self.table, self.page, self.count = table, table._open_page(), itertools.count(1)

    @property
    def seen(self):
        return self.table._page_payload(self.page)

    @property
    def text(self):
        return json.dumps(self.seen["messages"], ensure_ascii=False)

    @property
    def menu(self):
        return {entry["name"]: entry["id"] for entry in self.seen["viewers"]}

    @property
    def commands(self):
        return {entry["invocation"]: entry for entry in self.page.command_catalog["entries"]}

    async def choose(self, words):
        [chosen] = [number for name, number in self.menu.items() if name.startswith(words)]
        await self.send("viewer", viewer_id=chosen)

    async def slash(self, name, **options):
        entry = self.commands[name]
        command = {"command_id": entry["commandId"], "path": entry["path"], "options": options}
        await self.send("run_command", schema_fingerprint=entry["schemaFingerprint"], **command)

    async def type(self, line):
        await self.send("send_message", content=line)

    async def tap(self, label):
        """The newest button with this label."""
        *_, key = re.findall(
            rf'"control_key": "(message:[^"]+)"[^{{}}]*"label": "{label}"',
            json.dumps(list(map(self.seen["messages"].get, self.seen["timeline"])), sort_keys=True),
        )
        await self.send("click", target_id=key.split(":")[1], control_key=key)

    async def send(self, kind, **fields):
        seen, number = self.seen, next(self.count)
        envelope = {
            "protocol_version": 3,
            "sequence": number,
            "request_id": str(number),
            "generation": seen["context"]["generation"],
            "bot_generation": seen["botGeneration"],
            "published_revision": seen["publishedRevision"],
        }
        result = await self.table._action(self.page.id, envelope | fields | {"kind": kind})
        assert not result["rejected"], result


@pytest.fixture
def table_in(tmp_path, languages):
    def table(language):
        settings = {"BLIGHTWOOD_DB": str(tmp_path / "bot.db"), "BLIGHTWOOD_LANGUAGE": language}
        return open_table(bot.create_bot(settings), languages[language], None)

    return table


async def test_a_match_is_followed_into_its_thread_played_and_aborted(table_in):
    async with table_in("en") as table:
        tab = Tab(table)
        assert "settings" not in tab.commands and "Welcome" in tab.text
        await tab.choose("Admin")
        assert "settings" in tab.commands
        admin, channel = tab.page.viewer, table.channel
        panel = (await admin.slash(channel, "settings")).response
        await admin.click(panel, custom_id="threads:1")
        await tab.choose("Player Three")
        await tab.slash("challenge")
        await tab.choose("Player Four")
        await tab.page.viewer.click(channel.last_message, label="Accept")
        await tab.choose("→ thread")
        [thread] = channel.threads
        assert tab.seen["channelId"] == str(thread.id) and "Turn 1" in tab.text
        for player in ("Player Three", "Player Four"):
            await tab.choose(player)
            await tab.slash("end")
        assert "Turn 2" in tab.text
        await tab.choose("Admin")
        await tab.slash("abort")
        assert "no result" in tab.text
        assert not table.env.errors


async def test_each_tab_has_its_own_person_and_place(table_in):
    async with table_in("en") as table:
        here, there = Tab(table), Tab(table)
        await there.choose("Player Five")
        assert there.seen["channel"]["name"] == "far-table"
        assert not [name for name in there.menu if "First server" in name]
        await here.slash("challenge")
        await there.slash("challenge")
        one, five = str(here.page.viewer.id), str(there.page.viewer.id)
        assert one in here.text and five not in here.text
        assert five in there.text and one not in there.text
        await there.choose("→ DM")
        await there.choose("Player Two")
        assert there.seen["channelId"] == str(there.page.viewer.dm_channel.id)
        assert there.seen["status"] == "current" and there.page.viewer.name == "Player Two"


async def test_a_typed_command_and_a_tap_reach_the_other_tab_and_a_link_leads_back(table_in):
    async with table_in("en") as table:
        one, two = Tab(table), Tab(table)
        await two.choose("Player Two")
        await one.type("/challenge army:skirmish opponent: @player two pace:Relaxed")
        assert "Skirmish" in two.text and "10 min" in two.text and "army:" not in two.text
        await two.tap("Accept")
        assert "Turn 1" in one.seen["messages"][one.seen["targetId"]]["content"]

        await two.choose("→ DM")
        await two.type("/matches")
        [link] = re.findall(r'"href": "([^"]+)"', two.text)
        async with aiohttp.request("GET", link) as response:
            assert response.url.port == table._server.port and response.ok
        linked = Tab(table)
        assert linked.page.viewer.name == "Player Two" and "Turn 1" in linked.text


async def test_a_mistyped_command_is_explained_in_private(table_in):
    async with table_in("en") as table:
        one, two = Tab(table), Tab(table)
        await two.choose("Player Two")
        await one.choose("Admin")
        for line, words in {
            "/chalenge": "challenge,",
            "/challenge colour:red": "Choose from: opponent",
            "/seek pace:slow": "Relaxed, Daily",
            "/tournament": "standings",
            "/move unit:f4": "needs `to:`",
            "/about me": "takes no options",
            "/tournament create name:Cup rounds:many": "cannot have that value",
        }.items():
            await one.type(line)
            assert words in one.seen["messages"][one.seen["targetId"]]["content"]
        await two.type("good luck")
        assert len(two.seen["messages"]) == 2


async def test_the_russian_table_takes_commands_in_both_languages(table_in):
    async with table_in("ru") as table:
        tab = Tab(table)
        await tab.slash("вызов", армия="стычка")
        assert "Стычка" in tab.text and "challenge" not in tab.commands
        for line in ("/герой рыцарь", "/hero рыцарь", "/турнир таблица"):
            before = len(tab.seen["messages"])
            await tab.type(line)
            assert len(tab.seen["messages"]) == before + 1 and "не подходит" not in tab.text
        assert not table.env.errors


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_each_example_in_the_manual_and_the_lessons_can_be_typed(table_in, language):
    pages = [*(bot.HOME / "locales" / language).glob("*.ftl")]
    pages += [
        p for p in bot.HOME.glob("docs/[pa]*/*.md") if (".ru" in p.name) == (language == "ru")
    ]
    lines = {
        line for page in pages for line in re.findall(r"`(/\w[^`{]*:[^`{]+)`", page.read_text())
    }
    async with table_in(language) as table:
        tab = Tab(table)
        await tab.choose("Адм" if language == "ru" else "Admin")
        where = {"user_id": tab.page.viewer.id, "channel_id": tab.page.channel_id}
        commands = table.env.backend.visible_commands(**where)
    for line in lines:
        mentions = dict.fromkeys(re.findall(r"[@#](\w+)", line), 1)
        assert len(parse_line(line, commands, mentions)[2]) == len(re.findall(r" [^\W\d]+:", line))
    assert len(lines) > 5


async def test_a_russian_page_has_russian_times(table_in):
    async with table_in("ru") as table:
        assert Tab(table).seen["profile"]["locale"] == "ru"


def test_a_busy_port_gets_one_line(blightwood):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = blightwood("demo", "--no-browser", "--port", str(port))
    assert result.code == 1
    assert result.err == f"Cannot listen on port {port}. Choose another with --port.\n"
