"""The offline table's people and places, through the requests that its page makes."""

import itertools
import json
import socket

import pytest

import bot
from cli.demo import open_table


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


async def test_a_russian_page_has_russian_times(table_in):
    async with table_in("ru") as table:
        assert Tab(table).seen["profile"]["locale"] == "ru"


def test_a_busy_port_gets_one_line(blightwood):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = blightwood("demo", "--no-browser", "--port", str(port))
    assert result.code == 1
    assert result.err == f"Cannot listen on port {port}. Choose another with --port.\n"
