"""`python -m tools.data_maker FOLDER` writes the data that a release keeps for later ones."""

import asyncio
import shutil
import sys
import tempfile
from pathlib import Path

from arena.armies.code import encode_army
from arena.armies.service import ArmyService
from arena.store.backup import back_up
from engine import TILES
from engine.roster import Placement
from tools.harness.diagrams import ROSTER_PATH
from tools.harness.playing import begin, play, play_out
from tools.harness.simulator import Club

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
        await back_up(club.database, folder / "blightwood.db")
    finally:
        await club.stop()
    (folder / "army.txt").write_text(encode_army(ARMY) + "\n")
    shutil.copy(ROSTER_PATH, folder)


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    asyncio.run(write(Path(sys.argv[1])))
