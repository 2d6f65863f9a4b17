"""`make pictures`: the README's pictures, from a quick match that the real bot plays and draws."""

import asyncio
import functools
import shutil
import sys
import tempfile
from pathlib import Path
from unittest import mock

from PIL import Image
from playwright.async_api import BrowserType

import ai
from tools.harness.campaign import open_up_to
from tools.harness.playing import begin, play, word
from tools.harness.simulator import Club, labels


async def photograph(club, message, path):
    browser = {"executable_path": shutil.which("chromium")}
    browser["args"] = ["--disable-background-networking"]
    async with club.env.preview(club.channel, viewers=[club.south], width=420, height=1100) as page:
        with mock.patch.object(
            BrowserType, "launch", functools.partialmethod(BrowserType.launch, **browser)
        ):
            await page.screenshot(path, target=message, viewer=club.south)
    return Image.open(path).convert("RGB")


async def three_touches(club, scratch, path):
    """The board, a unit's panel and its preview, side by side. False if no blow would show well."""
    game = (await club.match()).game
    for unit in game.ready("south") if game.number > 4 else ():
        label = club.bot.services.host_words.unit(unit)
        panel = (await club.south.click(club.board(), label=label)).response
        best = labels(panel)[0]
        if best.startswith("to ") and "−" in best:
            shots = [
                await photograph(club, club.board(), scratch / "board.png"),
                await photograph(club, panel, scratch / "panel.png"),
            ]
            preview = (await club.south.click(panel, label=best)).response
            shots.append(await photograph(club, preview, scratch / "preview.png"))
            width, height = shots[0].width, max(shot.height for shot in shots)
            row = Image.new("RGB", (3 * width, height), shots[0].getpixel((1, 1)))
            for number, shot in enumerate(shots):
                row.paste(shot, (number * width, 0))
            row.save(path, optimize=True)
            return True
    return False


async def way_through_the_wood(club, folder):
    """In English and in Russian, for a player in the second chapter."""
    await open_up_to(club, club.watcher, "2-04", stars=2)
    for name in ("campaign.png", "campaign.ru.png"):
        way = (await club.watcher.slash(club.channel, "campaign")).response
        (folder / name).write_bytes(await way.attachments[0].read())
        club.russians.add(club.watcher.id)


async def write(folder, scratch):
    club, photographed = await Club(scratch).start(), False
    club.south, club.north = club.member("South"), club.member("North")
    try:
        # The simulator's page cannot show an application's emojis.
        await club.bot.remove_cog("Emojis")
        await way_through_the_wood(club, folder)
        await begin(club, army="quick")
        while (match := await club.match()).running:
            if not photographed and match.game.turn == "south" and match.game.actor is None:
                photographed = await three_touches(club, scratch, folder / "panel.png")
            for action in ai.think(match.game, "normal", match.version).actions:
                await play(club, word(action))
                if "x" in word(action):
                    break
        (folder / "result.png").write_bytes(await club.board().attachments[0].read())
        stepper = (await club.south.click(club.board(), label="Replay")).response
        gif = (await club.south.click(stepper, label="GIF")).response.attachments[0]
        (folder / "match.gif").write_bytes(await gif.read())
        legend = (await club.south.slash(club.channel, "help")).response.attachments[0]
        (folder / "legend.png").write_bytes(await legend.read())
        club.russians.add(club.south.id)
        legend = (await club.south.slash(club.channel, "help")).response.attachments[0]
        (folder / "legend.ru.png").write_bytes(await legend.read())
    finally:
        await club.stop()


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(write(Path(sys.argv[1]), Path(temporary)))
