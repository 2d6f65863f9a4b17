"""Uploading the heroes as application emojis."""

import base64
import io
import json
import re

import pytest
from PIL import Image

import bot
from cogs.system.emojis import START_SECONDS
from render.pictures import Emoji
from tools.harness.diagrams import ROSTER, ROSTER_PATH
from tools.harness.playing import begin, play
from tools.harness.simulator import choose, options

PATH = "/applications/*/emojis"
# Shorter than the real ones, since an hour of the scheduler's ticks is slow.
RETRY_SECONDS, RECHECK_SECONDS = 10, 30


def write_roster(folder, **heroes):
    """A roster of two heroes, so that a round is four uploads."""
    roster = json.loads(ROSTER_PATH.read_text())
    own = {kind: roster["heroes"][kind] | heroes.pop(kind, {}) for kind in ("knight", "mage")}
    roster |= {"heroes": own | heroes, "armies": {"classic": {"knight": ["f4"]}}}
    (folder / "roster.json").write_text(json.dumps(roster))
    return str(folder / "roster.json")


@pytest.fixture
async def club(open_club, tmp_path, monkeypatch):
    monkeypatch.setattr("cogs.system.emojis.RETRY_SECONDS", RETRY_SECONDS)
    monkeypatch.setattr("cogs.system.emojis.RECHECK_SECONDS", RECHECK_SECONDS)
    return await open_club(BLIGHTWOOD_ROSTER=write_roster(tmp_path))


def requests(club, method):
    return [r for r in club.env.http_requests if r.method == method and "emojis" in r.path]


async def uploaded(club):
    with club.env.time_context():
        return {emoji.name: emoji for emoji in await club.bot.fetch_application_emojis()}


def in_use(club):
    return {key[:2]: emoji for key, emoji in club.services.languages.emojis.items()}


async def test_heroes_are_uploaded_after_the_start_and_only_once(club):
    await begin(club)
    assert not requests(club, "GET") and not requests(club, "POST")
    await club.wait(START_SECONDS)
    first = in_use(club)
    assert set(first) == {(k, side) for k in ("knight", "mage") for side in ("south", "north")}
    images = {base64.b64decode(r.json["image"].split(",")[1]) for r in requests(club, "POST")}
    assert len(images) == 4 and all(len(image) < 256 * 1024 for image in images)
    assert {Image.open(io.BytesIO(image)).size for image in images} == {(128, 128)}
    await club.wait(RECHECK_SECONDS)
    await club.restart()
    await club.wait(START_SECONDS)
    assert in_use(club) == first and len(await uploaded(club)) == 4


async def test_the_editor_the_heroes_and_inspect_show_them(club):
    await club.wait(START_SECONDS)
    await begin(club)
    editor = (await club.south.slash(club.channel, "army")).response
    heroes = (await club.south.slash(club.channel, "hero")).response
    units = (await club.south.click(club.board(), label="Inspect")).response
    for message, menu in ((editor, "Add"), (editor, "Move or"), (heroes, "hero"), (units, "unit")):
        assert options(message, menu)[0]["emoji"]["name"].startswith("bw_knight_s")
    card = (await choose(club.south, units, "unit", "Knight f8")).response
    assert card.content.startswith(in_use(club)["knight", "north"])


async def test_new_art_replaces_its_own_emojis_and_no_others(club, tmp_path):
    await club.wait(START_SECONDS)
    image = await club.bot.services.painter.draw(Emoji(ROSTER.heroes["knight"], "south"))
    with club.env.time_context():
        await club.bot.create_application_emoji(name="bw_logo", image=image)
    before = in_use(club)
    art = bot.HOME / "render" / "art" / "heroes" / "witch.svg"
    longest = {"name": "Long", "icon": "fire", "hp": 9}
    write_roster(tmp_path, mage={"art": str(art)}, a_hero_with_a_long_i=longest)
    await club.restart()
    await club.wait(START_SECONDS)
    now, names = in_use(club), await uploaded(club)
    assert [key[0] for key in before if now[key] != before[key]] == ["mage", "mage"]
    assert {str(emoji) for name, emoji in names.items() if name != "bw_logo"} == {*now.values()}
    assert len(names) == 7 and all(re.fullmatch(r"\w{2,32}", name) for name in names)


@pytest.mark.parametrize(
    ("method", "status", "code", "tries"),
    [("GET", 500, 0, 0), ("POST", 429, 0, 1), ("POST", 400, 30008, 1), ("POST", 400, 50035, 4)],
)
async def test_a_failure_harms_no_match_and_is_made_good_later(club, method, status, code, tries):
    club.fail(PATH, code, status, times=9, method=method)
    await club.wait(START_SECONDS)
    assert in_use(club) == {} and len(requests(club, "POST")) == tries
    await begin(club)
    await play(club, "f4-f5 f5:N")
    assert "Knight f4 → f5" in club.board().content
    club.mend()
    await club.wait(RETRY_SECONDS)
    assert len(in_use(club)) == len(await uploaded(club)) == 4


async def test_a_restart_goes_on_from_a_half_done_round(club):
    club.fail(PATH, 50035, 400, times=2)
    await club.wait(START_SECONDS)
    half = in_use(club)
    await club.restart()
    await club.wait(START_SECONDS)
    assert len(half) == 2 and half.items() < in_use(club).items()
    assert len(await uploaded(club)) == 4


async def test_an_emoji_that_the_host_deleted_is_not_used_and_comes_back(club):
    await club.wait(START_SECONDS)
    lost = next(iter((await uploaded(club)).values()))
    with club.env.time_context():
        await lost.delete()
    club.fail(PATH)
    await club.wait(RECHECK_SECONDS)
    assert len(in_use(club)) == 3 and str(lost) not in in_use(club).values()
    await club.wait(RETRY_SECONDS)
    assert len(in_use(club)) == 4


async def test_a_process_without_the_first_shard_only_reads(club):
    club.bot.shard_ids = [1]
    await club.wait(START_SECONDS)
    assert requests(club, "GET") and not requests(club, "POST")
