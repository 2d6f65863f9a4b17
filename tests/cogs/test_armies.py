"""The army editor, and armies by name and by code."""

from PIL import Image

from arena.army_code import encode_army
from arena.pace import HOUR
from cli.replay import replay
from engine import TILES
from engine.roster import Placement
from tests.diagrams import ROSTER, unit
from tests.playing import begin, play, play_out, refused, roster_with
from tests.simulator import choose, labels, options, picture, said


async def editor(club, user=None, **options):
    return (await (user or club.south).slash(club.channel, "army", **options)).response


async def add(user, panel, hero, ranks, tile):
    where = (await choose(user, panel, "Add", hero)).response
    return (await choose(user, where, ranks, tile)).response


async def save(user, panel, name):
    return await user.submit_modal(await user.click(panel, label="Save"), {"name": name})


async def test_from_building_an_army_to_the_ladder_the_record_and_its_gif(club, tmp_path):
    south, north = club.south, club.north
    panel = (await choose(south, await editor(club), "Start", "Skirmish")).response
    panel = await add(south, panel, "Archer", "4–5", "b4")
    assert "5 of 10 slots left" in panel.content
    where = (await choose(south, panel, "Move or remove", "Knight f4")).response
    panel = (await choose(south, where, "4–5", "c5")).response
    where = (await choose(south, panel, "Move or remove", "Cannon")).response
    panel = (await south.click(where, label="Remove")).response
    await club.restart()
    panel = (await south.click(panel, label="Mirror")).response
    code = said(await save(south, panel, "Левый: фланг")).split("`")[-2]
    await save(north, await editor(club, north, army=code.lower()), "Borrowed")

    challenge = await south.slash(club.channel, "challenge", army="левый: фланг", pace="daily")
    assert "фланг" not in said(challenge) and not challenge.response.attachments
    picker = (await north.click(challenge.response, label="Accept with my army")).response
    await choose(north, picker, "armies", "Borrowed")
    game = (await club.match()).game
    assert [unit(game, at).hero.id for at in ("j4", "i5", "b8")] == ["archer", "knight", "archer"]
    await play(club, "i5-i6")
    await club.leap(5 * HOUR)
    await club.restart(HOUR)
    running = await (await south.slash(club.channel, "record")).response.attachments[0].read()
    assert b"seed" not in running
    assert (await club.match()).seed.secret.hex().encode() not in running
    match = await play_out(club)

    last = club.board()
    assert "Ratings: south 1500 →" in last.content and "expected" in last.content
    assert "turning point" in last.attachments[1].description
    ladder = said(await club.watcher.slash(club.channel, "leaderboard")).split("\n")
    assert match.game.outcome.winner in ladder[1] and "provisional" in ladder[1]
    path = tmp_path / "match.txt"
    path.write_bytes(await (await north.click(last, label="Record")).response.attachments[0].read())
    assert replay(path, club.bot.services.host_words) == 0
    film = Image.open(path.with_suffix(".gif"))
    assert film.n_frames == match.game.number + 1

    stepper = (await club.watcher.click(last, label="Replay")).response
    stepper = (await club.watcher.click(stepper, label="▶")).response
    assert stepper.ephemeral and "Knight i5 → i6" in stepper.content
    stepper = (await club.watcher.click(stepper, label="⏭")).response
    film.seek(film.n_frames - 1)
    assert film.convert("RGB").tobytes() == (await picture(stepper)).convert("RGB").tobytes()
    gif = (await club.watcher.click(stepper, label="GIF")).response
    assert "GIF" in labels(stepper)
    assert gif.ephemeral and (await picture(gif)).n_frames == film.n_frames


async def test_the_editor_gives_each_rules_reason(club):
    south, panel = club.south, await editor(club)
    assert "an army may have 3" in said(await choose(south, panel, "Add", "Knight"))
    assert "11 slots" in said(await choose(south, panel, "Add", "Archer"))
    assert "Tombstone" not in str(options(panel, "Add"))
    panel = (await south.click(panel, label="Clear")).response
    panel = await add(south, panel, "Trophy", "1–2", "f1")
    assert "at least one living hero" in said(await south.click(panel, label="Save"))
    panel = await add(south, panel, "Falkor", "rank 3", "f3")
    assert "7 of 10" in panel.content
    assert "preset" in said(await save(south, panel, "Classic"))
    assert "1 to 32" in said(await save(south, panel, " \u200b "))
    assert "ranks 1–5" in said(await club.forge(south, panel, "army-put:0:60:knight"))
    assert "share f3" in said(await club.forge(south, panel, f"army-put:0:{TILES['f3']}:knight"))


async def test_armies_are_limited_replaced_and_deleted(club):
    for number in range(20):
        await club.bot.services.armies.save(club.south.id, f"a{number}", ROSTER.armies["skirmish"])
    panel = await editor(club)
    assert "20 saved armies" in said(await save(club.south, panel, "one more"))
    panel = (await save(club.south, panel, "A7")).response
    assert len((await club.store.armies.saved(club.south.id))["A7"]) == 10
    await club.south.click(panel, label="Delete")
    assert len(await club.store.armies.saved(club.south.id)) == 19


async def test_plain_accept_gets_classic_and_a_mistyped_code_is_refused(club):
    code = encode_army((Placement("witch", TILES["c3"]), Placement("knight", TILES["d3"])))
    await refused(club, club.south.slash(club.channel, "challenge", army=code[:-1]), "mistyped")
    challenge = await club.south.slash(club.channel, "challenge", army=code)
    assert challenge.ephemeral, "a public reply could show the command's options"
    await club.north.click(club.public()[-1], label="Accept")
    sides = [piece.side for piece in (await club.match()).game.units.values()]
    assert (sides.count("south"), sides.count("north")) == (2, 10)


async def test_an_army_that_a_roster_edit_made_illegal_is_kept_and_says_what_to_mend(
    club, tmp_path
):
    twins = (Placement("witch", TILES["c3"]), Placement("witch", TILES["d3"]))
    await club.bot.services.armies.save(club.south.id, "twins", twins)
    simple = {"knight": ["f4"]}
    club.settings |= roster_with(tmp_path, {"coven": simple, "warband": simple}, witch={"max": 1})
    await club.restart()
    await refused(club, club.south.slash(club.channel, "challenge", army="twins"), "Witch: an army")
    panel = await editor(club, army="twins")
    assert "may have 1" in panel.content
    where = (await choose(club.south, panel, "Move or remove", "Witch")).response
    await save(club.south, (await club.south.click(where, label="Remove")).response, "twins")
    await begin(club, army="twins")
    assert (await club.match()).running


async def test_an_old_editor_does_not_save_an_army_that_it_does_not_show(club):
    old = await editor(club, army="skirmish")
    form = await club.south.click(old, label="Save")
    await editor(club, army="coven")
    assert "out of date" in said(await club.south.submit_modal(form, {"name": "mine"}))
    assert await club.store.armies.saved(club.south.id) == {}


async def test_names_that_differ_by_a_dot_are_two_armies(club):
    for name, preset in (("Еж", "classic"), ("Ёж", "skirmish")):
        await club.bot.services.armies.save(club.south.id, name, ROSTER.armies[preset])
    assert "6 of 10" in (await editor(club, army="Ёж")).content
