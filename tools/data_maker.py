"""`python -m tools.data_maker FOLDER` writes the data that a release keeps for later ones."""

import asyncio
import shutil
import sys
import tempfile
from pathlib import Path
from unittest import mock

from arena.armies.code import encode_army
from arena.armies.service import ArmyService
from arena.store.backup import back_up
from engine import TILES
from engine.roster import Placement
from tools.harness.campaign import play_the_solution
from tools.harness.diagrams import ROSTER_PATH
from tools.harness.playing import begin, play, play_out
from tools.harness.private import play_a_turn
from tools.harness.simulator import Club
from tools.harness.tournaments import Cup

ARMY = (Placement("falkor", TILES["f3"]), Placement("knight", TILES["c5"]))


async def write(folder):
    club = await Club(Path(tempfile.mkdtemp())).start()
    try:
        await club.store.servers.change(club.guild.id, language="en", pace="relaxed")
        await club.bot.services[ArmyService].save(
            club.services.rosters.host, club.south.id, "Старая гвардия", ARMY
        )
        await begin(club, army="skirmish")
        await play(club, "f4-e6 e6:N f8-e7 e7xe6 end")
        await play_out(club)
        record = (await club.south.slash(club.channel, "record")).response.attachments[0]
        (folder / "record.txt").write_bytes(await record.read())
        await begin(club, pace="daily")
        await play(club, "h2-h6 h6x end end f4-f6")
        await club.watcher.slash(club.channel, "army", army="skirmish")
        await _newer_formats(club, folder)
        await back_up(club.database, folder / "blightwood.db")
    finally:
        await club.stop()
    (folder / "army.txt").write_text(encode_army(ARMY) + "\n")
    shutil.copy(ROSTER_PATH, folder)


async def _newer_formats(club, folder):
    """A private match on the glade, a mission won, a server's roster and an open arena."""
    channel, admin = club.guild.create_text_channel("more"), club.admin
    card = (await club.north.slash(channel, "play")).response
    await club.north.click(card, label="Quick match")
    await play_a_turn(club, club.north, card)
    await club.south.slash(channel, "tutorial")
    with mock.patch.object(club, "channel", channel):
        await play_the_solution(club, club.south)
    draft = await admin.slash(channel, "roster import", file=("t.csv", b"hero,hp\nKnight,55\n"))
    await admin.click((draft.followups or [draft.response])[-1], label="Publish")
    export = await admin.slash(channel, "roster export")
    [table] = (export.followups or [export.response])[-1].attachments
    (folder / "heroes.xlsx").write_bytes(await table.read())
    await Cup.create(club, ["ann", "bob"], format="arena", army="quick")


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    asyncio.run(write(Path(sys.argv[1])))
