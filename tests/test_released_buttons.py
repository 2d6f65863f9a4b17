"""Every kind of button, menu option and form that release 0.1 posted still does its job.

`buttons.json` has the ids as that release wrote them, with who could press each and where.
`buttons.db` is its database at that moment, with these things in each channel:

    lobby      Ann's challenge to Bob, who has the saved army "Rush: mine"
    running    Ann against Bob on turn 59, with Ann to move and Bob's offer of a draw
    finished   a match of Ann and Bob that ended on turn 25
    solo       Cat against the computer, on turn 1
    solo-won   Cat's win against the easy computer
    free       the admin's challenge to Cat

Ann's editor shows her saved army "Старая гвардия", and Cat's shows the preset skirmish.
"""

import json
import re
import shutil
from pathlib import Path

import discord
import pytest

from arena.armies.code import encode_army
from arena.armies.service import ArmyService
from engine import TILES, load_roster
from tests.ui.route_kinds import route_kinds
from tools.harness.simulator import buttons, menus, said

DATA = Path(__file__).parent / "data" / "0.1"
RELEASED = json.loads((DATA / "buttons.json").read_text(encoding="utf-8"))
CONTROLS = RELEASED["controls"]
PRESETS = load_roster(DATA / "roster.json").armies
GUARD = "Старая гвардия"
HANDLERS = """
    accept answer anywhere army army-clear army-delete army-mirror army-name army-open army-put
    army-remove army-save army-where bring cancel channels decline do draw film forget help hero
    hint inspect ladder language log matches pace pick plan record rematch replay solo surrender
    text thread threads threats unit
"""


class Server:
    """The server that the released database knows, and a way to press what was posted there."""

    def __init__(self, club):
        self.club = club
        # The simulator counts its ids from each millisecond, so these come out as they did then.
        club.skip_ids(500)
        self.guild = club.env.create_guild()
        self.channels = {n: self.guild.create_text_channel(n) for n in RELEASED["channels"]}
        role = self.guild.create_role("A", permissions=discord.Permissions(manage_guild=True))
        self.users = {
            name: self.guild.add_member(
                club.env.create_user(name), roles=[role] if name == "admin" else []
            )
            for name in RELEASED["users"]
        }
        assert self.guild.id == RELEASED["server"]
        assert {n: channel.id for n, channel in self.channels.items()} == RELEASED["channels"]
        assert {n: user.id for n, user in self.users.items()} == RELEASED["users"]
        club.skip_ids(10)

    async def press(self, name, value=None):
        """Press a control, and return the reply. `value` is what is typed or picked in it."""
        control = CONTROLS[name]
        self.user, self.channel = self.users[control["user"]], self.channels[control["channel"]]
        carrier = await self._message(control["private"])
        with self.club.held() as events:
            reply = await self.user.click(carrier, custom_id=buttons(carrier)[0]["custom_id"])
        events[0][1].update(interaction(control, value))
        await self.club.emit(*events)
        assert reply.acknowledged
        return reply

    async def press_and_agree(self, name):
        """An editor's id from then does not say which army it showed, so it may ask first."""
        message = shown(await self.press(name))
        if not menus(message):
            await self.user.click(message, custom_id=buttons(message)[0]["custom_id"])

    async def text(self, name):
        return said(await self.press(name))

    async def slash(self, command, **options):
        """A command by whoever pressed last, in the same channel."""
        return await self.user.slash(self.channel, command, **options)

    async def match(self, channel=None):
        return await self.club.match(channel or self.channel)

    async def draft(self):
        _, army = await self.club.bot.services[ArmyService].draft(self.user.id)
        return set(army)

    async def saved(self):
        return await self.club.bot.services[ArmyService].saved(self.user.id)

    async def _message(self, private):
        """A message of the bot's to stand for the released one, whose button is then replaced."""
        if private:
            return (await self.slash("forget")).response
        view = discord.ui.View().add_item(discord.ui.Button(label="old", custom_id="old"))
        view.stop()
        with self.club.env.time_context():
            await self.club.bot.get_channel(self.channel.id).send("old", view=view)
        return self.channel.last_message


def interaction(control, value):
    """The fields of an interaction that tell one control from another."""
    own = {"custom_id": control["id"]}
    match control["kind"]:
        case "option":
            picked = {"custom_id": control["menu"], "values": [control["id"]]}
            return {"data": picked | {"component_type": 3}}
        case "channels":
            return {"data": own | {"component_type": 8, "values": [str(value)]}}
        case "form":
            field = {"type": 4, "custom_id": control["field"], "value": value}
            return {"type": 5, "data": own | {"components": [{"type": 1, "components": [field]}]}}
    return {"data": own | {"component_type": 2}}


def shown(reply):
    """The one message that a press was answered with."""
    return reply.followups[-1] if reply.followups else reply.response


def offered(reply):
    """The ids of all buttons and menu options in a reply."""
    message = shown(reply)
    options = [option["value"] for menu in menus(message) for option in menu.get("options", ())]
    return [button["custom_id"] for button in buttons(message)] + options


def leads_to(reply, start):
    return any(custom_id.startswith(start) for custom_id in offered(reply))


async def log(old):
    return said(await old.slash("log"))


def army_of(match, side):
    return sorted(unit.hero.id for unit in match.game.units.values() if unit.side == side)


def kinds(preset):
    return sorted(kind for kind, _ in PRESETS[preset])


@pytest.fixture
async def old(club, tmp_path):
    server = Server(club)
    await club.env.settle()
    club.settings["BLIGHTWOOD_DB"] = str(shutil.copy(DATA / "buttons.db", tmp_path))
    club.settings["BLIGHTWOOD_ROSTER"] = str(DATA / "roster.json")
    await club.restart()
    return server


def test_each_id_parses_back_to_itself():
    routes = {kind.tag(): kind for kind in route_kinds()}
    for control in CONTROLS.values():
        # A route may have gained fields at its end.
        again = routes[control["id"].partition(":")[0]].parse(control["id"]).id
        assert f"{again}:".startswith(f"{control['id']}:")


def test_every_released_handler_has_an_id_and_every_id_is_pressed_here():
    assert {control["id"].partition(":")[0] for control in CONTROLS.values()} == {*HANDLERS.split()}
    tests = Path(__file__).read_text(encoding="utf-8")
    assert set(re.findall(r'old\.(?:press|press_and_agree|text)\("([^"]+)"', tests)) == set(
        CONTROLS
    )


async def test_a_turns_panels(old):
    panel = await old.press("unit")
    assert "Knight f5" in said(panel) and leads_to(panel, "plan:9:113:49:m48:")
    assert leads_to(await old.press("unit, threats on"), "unit:9:113:49::0")
    assert leads_to(await old.press("plan, move"), "do:9:113:49:m48:E")
    assert leads_to(await old.press("plan, threats on"), "plan:9:113:49:m48::0")
    assert leads_to(await old.press("plan, stay"), "do:9:113:49::E")
    assert leads_to(await old.press("pick"), "unit:9:113:49")
    threats = await old.press("threats")
    assert shown(threats).attachments and "Knight f5" in said(threats)
    assert (await old.match()).version == 113, "looking changes nothing"
    assert "Cannon f7" in await old.text("plan, move and attack")
    assert leads_to(await old.press("hint"), "do:8:0:")


async def test_a_move_with_a_facing_and_a_move_with_an_attack(old):
    await old.press("do, move and face")
    game = (await old.match()).game
    assert game.units[TILES["e5"]].facing == "E" and game.turn == "north"
    await old.press("do, move and attack")
    assert "Mage d3" in await log(old) and "Cannon f7 for 12" in await log(old)


async def test_a_move_that_keeps_the_turn_and_a_cannons_shot(old):
    await old.press("do, and go on")
    game = (await old.match()).game
    assert (game.actor, game.number) == (TILES["e5"], 59)
    await old.press("do, with no facing")
    assert "Cannon f7 for 25" in await log(old)


async def test_a_pass_and_a_draw(old):
    await old.press("do, pass")
    assert (await old.match()).game.number > 1 and "pass" in await log(old)
    await old.press("draw")
    assert (await old.match()).game.outcome.termination == "agreement"


async def test_playing_on_and_surrendering(old):
    assert not offered(await old.press("cancel")) and (await old.match()).running
    await old.press("surrender")
    outcome = (await old.match()).game.outcome
    assert (outcome.winner, outcome.termination) == ("south", "surrender")


async def test_watching(old):
    assert leads_to(await old.press("inspect"), "inspect:9:0:5")
    card = await old.press("inspect, a unit")
    assert "Sun Priest f1" in said(card) and shown(card).attachments
    assert re.search("Knight f5.*Knight d8", await old.text("text"), re.DOTALL)
    earlier, latest = await old.text("log"), await old.text("log, latest")
    assert "Knight f4 → f5" in earlier and "Knight f4 → f5" not in latest and "58" in latest
    assert str(old.channels["running"].id) in await old.text("matches")
    assert len(re.findall(r"\d wins?", await old.text("ladder"))) == 2, "players 11 and 12"


async def test_records_and_replays(old):
    record = (await shown(await old.press("record")).attachments[0].read()).decode()
    assert "Match: 6" in record and "South: ann" in record and "\n25. " in record
    assert leads_to(await old.press("replay"), "replay:6:1:")
    assert "Knight f4 → e6" in await old.text("replay, next")
    last = await old.press("replay, last")
    assert leads_to(last, "replay:6:24:") and "wins" in said(last)
    assert (await shown(await old.press("film")).attachments[0].read()).startswith(b"GIF")


async def test_learning(old):
    assert leads_to(await old.press("help"), "help:blocks")
    assert (await old.text("help, a topic")).count("block") > 2
    assert leads_to(await old.press("hero"), "hero:0:golem")
    assert "Golem" in await old.text("hero, a card")
    assert leads_to(await old.press("pick, a lesson"), "unit:-1:0:38")
    assert leads_to(await old.press("unit, in a lesson"), "plan:-1:0:38:m71a82")
    assert leads_to(await old.press("plan, in a lesson"), "answer:-1:0:38:m71a82:N")
    assert leads_to(await old.press("answer"), "pick:-2")


async def test_accepting_here_and_in_a_thread(old):
    await old.press("accept")
    match = await old.match()
    assert match.running and match.players["north"].id == old.user.id
    assert army_of(match, "south") == kinds("warband")
    await old.press("accept, in a thread")
    [thread] = old.channel.threads
    assert (await old.match(thread)).players["north"].id == old.user.id


async def test_accepting_with_an_army_and_playing_the_computer(old):
    challenge = CONTROLS["bring"]["id"].removeprefix("bring:")
    assert leads_to(await old.press("bring"), f"view-army:{challenge}:0:★ ")
    await old.press("accept, with an army")
    assert army_of(await old.match(), "north") == kinds("coven")
    await old.press("solo")
    match = await old.match()
    assert match.running and match.level == "easy"


async def test_declining_rematches_and_a_challenge_moved_to_a_thread(old):
    await old.press("decline")
    await old.press("accept")
    assert await old.match() is None
    await old.press("rematch")
    await old.users["bob"].click(old.channel.last_message, label="Accept")
    assert (await old.match()).running
    await old.press("rematch, harder")
    match = await old.match()
    assert match.running and match.level == "normal"
    await old.press("thread")
    await old.users["admin"].click(old.channel.last_message, label="Accept")
    [thread] = old.channel.threads
    assert (await old.match(thread)).players["south"].id == old.user.id


async def test_changing_an_army(old):
    skirmish = set(PRESETS["skirmish"])
    assert encode_army(PRESETS["skirmish"]) in await old.text("army")
    assert leads_to(await old.press("army-where, new"), "army-put:0:35:archer")
    assert leads_to(await old.press("army-where"), "army-put:38:37:knight")
    await old.press_and_agree("army-put, new")
    assert await old.draft() == skirmish | {("archer", TILES["c4"])}
    await old.press_and_agree("army-put")
    assert await old.draft() - skirmish == {("archer", TILES["c4"]), ("knight", TILES["e4"])}


async def test_removing_a_hero_saving_and_deleting(old):
    await old.press_and_agree("army-remove")
    assert await old.draft() == set(PRESETS["skirmish"]) - {("knight", TILES["f4"])}
    assert (await old.press("army-name")).modal
    await old.press("army-save", "Second")
    assert set((await old.saved())["Second"]) == set(PRESETS["warband"])
    await old.slash("army", army=GUARD)
    await old.press_and_agree("army-delete")
    assert list(await old.saved()) == ["Second"]


async def test_opening_mirroring_and_clearing(old):
    await old.press_and_agree("army-mirror")
    across = {(kind, at + 10 - 2 * (at % 11)) for kind, at in PRESETS["warband"]}
    assert await old.draft() == across != set(PRESETS["warband"])
    await old.press_and_agree("army-mirror")
    await old.press("army-open")
    assert await old.draft() == set(PRESETS["skirmish"])
    await old.press_and_agree("army-clear")
    assert await old.draft() == set()


async def test_settings_and_erasure(old):
    lobby = f"<#{old.channels['lobby'].id}>"
    assert lobby not in await old.text("anywhere")
    picked = said(await old.press("channels", old.channels["lobby"].id))
    assert re.findall(r"<#\d+>", picked) == [lobby]
    assert "24 hours" not in picked and "24 hours" in await old.text("pace")
    assert leads_to(await old.press("threads"), "threads:0")
    assert "Русский" not in picked and "Русский" in await old.text("language")
    await old.press("forget")
    assert await old.saved() == {}
