"""Every button, menu option and form that release 0.1 posted still gets a sensible answer.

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
import shutil
from pathlib import Path

import discord
import pytest

from engine import TILES
from tools.harness.playing import begin
from tools.harness.simulator import buttons, labels, said

DATA = Path(__file__).parent / "data" / "0.1"
RELEASED = json.loads((DATA / "buttons.json").read_text(encoding="utf-8"))
CONTROLS = RELEASED["controls"]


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

    async def slash(self, command, **options):
        """A command by whoever pressed last, in the same channel."""
        return await self.user.slash(self.channel, command, **options)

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


@pytest.fixture
async def old(club, tmp_path):
    server = Server(club)
    await club.env.settle()
    club.settings["BLIGHTWOOD_DB"] = str(shutil.copy(DATA / "buttons.db", tmp_path))
    club.settings["BLIGHTWOOD_ROSTER"] = str(DATA / "roster.json")
    await club.restart()
    return server


async def test_each_released_control_is_answered(old):
    # What ends a match or erases a player comes last, so that the rest still find theirs.
    for name in sorted(CONTROLS, key=lambda name: name in ("draw", "surrender", "forget")):
        reply = await old.press(name, old.channels["lobby"].id if name == "channels" else "Second")
        assert reply.modal or said(reply) not in ("", "Done."), name


async def test_a_released_move_is_still_played(old):
    await old.press("do, move and face")
    game = (await old.club.match(old.channel)).game
    assert game.units[TILES["e5"]].facing == "E" and game.turn == "north"


@pytest.mark.parametrize("custom_id", ["no-such-tag:1", "unit:x", ""])
async def test_an_unknown_id_leads_to_the_present(club, custom_id):
    carrier = (await club.south.slash(club.channel, "forget")).response
    assert "`/help`" in said(await club.forge(club.south, carrier, custom_id))
    await begin(club, army="skirmish")
    reply = await club.forge(club.south, club.board(), custom_id)
    assert reply.ephemeral and "no longer works" in said(reply)
    assert "Knight f4" in labels(reply.response)
