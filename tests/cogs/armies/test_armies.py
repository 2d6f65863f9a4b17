"""The army editor, and armies by name and by code."""

import pytest
from PIL import Image, ImageSequence

from arena.armies.code import encode_army
from arena.armies.edits import mirrored
from arena.armies.service import ArmyService
from arena.matches.pace import HOUR
from cli.replay import replay
from cogs.armies.views import fingerprint
from engine import TILES
from engine.roster import Placement
from tools.harness.diagrams import ROSTER, unit
from tools.harness.playing import begin, play, play_out, refused, roster_with
from tools.harness.simulator import choose, labels, options, picture, said

CLASSIC, COVEN, SKIRMISH, WARBAND = (
    tuple(sorted(ROSTER.armies[name])) for name in ("classic", "coven", "skirmish", "warband")
)


async def draft(club):
    return (await club.bot.services[ArmyService].draft(club.south.id))[1]


async def saved(club):
    return await club.bot.services[ArmyService].saved(club.south.id)


async def press(club, message, label):
    return (await club.south.click(message, label=label)).response


async def edited(club):
    """A panel with an army that is saved nowhere."""
    return await add(club.south, await editor(club, army="skirmish"), "Archer", "4–5", "b4")


async def editor(club, user=None, **options):
    return (await (user or club.south).slash(club.channel, "army", **options)).response


async def add(user, panel, hero, ranks, tile):
    where = (await choose(user, panel, "Add", hero)).response
    return (await choose(user, where, ranks, tile)).response


async def save(user, panel, name):
    return await user.submit_modal(await user.click(panel, label="Save"), {"name": name})


def stills(film):
    """A GIF's frames that show a position, and not a step of a move or a blow."""
    return sum(frame.info["duration"] >= 1000 for frame in ImageSequence.Iterator(film))


@pytest.mark.both_databases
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
    picker = (await north.click(challenge.response, label="Choose my army")).response
    shown = (await choose(north, picker, "armies", "Borrowed")).response
    await north.click(shown, label="Accept with this army")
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
    assert "Turning point" in last.attachments[0].description
    ladder = said(await club.watcher.slash(club.channel, "leaderboard")).split("\n")
    assert match.game.outcome.winner in ladder[1] and "provisional" in ladder[1]
    path = tmp_path / "match.txt"
    path.write_bytes(await (await north.click(last, label="Record")).response.attachments[0].read())
    assert replay(path, club.bot.services.host_words) == 0
    film = Image.open(path.with_suffix(".gif"))
    assert stills(film) == match.game.number + 1

    stepper = (await club.watcher.click(last, label="Replay")).response
    stepper = (await club.watcher.click(stepper, label="▶")).response
    assert stepper.ephemeral and "Knight i5 → i6" in stepper.content
    stepper = (await club.watcher.click(stepper, label="⏭")).response
    film.seek(film.n_frames - 1)
    assert film.convert("RGB").tobytes() == (await picture(stepper)).convert("RGB").tobytes()
    gif = (await club.watcher.click(stepper, label="GIF")).response
    assert "GIF" in labels(stepper)
    assert gif.ephemeral and stills(await picture(gif)) == stills(film)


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
    shown = fingerprint(await draft(club))
    for tile, words in ((60, "ranks 1–5"), (TILES["f3"], "share f3")):
        assert words in said(await club.forge(south, panel, f"army-put:0:{tile}:knight:{shown}"))


async def test_armies_are_limited_replaced_and_deleted(club):
    for number in range(20):
        await club.bot.services[ArmyService].save(
            club.services.rosters.host, club.south.id, f"a{number}", ROSTER.armies["skirmish"]
        )
    panel = await editor(club)
    assert "20 saved armies" in said(await save(club.south, panel, "one more"))
    question = (await save(club.south, panel, "A7")).response
    panel = (await club.south.click(question, label="Replace")).response
    assert sorted((await club.store.armies.saved(club.south.id))["A7"]) == sorted(
        ROSTER.armies["standard"]
    )
    await club.south.click(panel, label="Delete")
    assert len(await club.store.armies.saved(club.south.id)) == 19


async def test_a_friendly_accept_gets_standard_and_a_mistyped_code_is_refused(club):
    code = encode_army((Placement("witch", TILES["c3"]), Placement("knight", TILES["d3"])))
    await refused(club, club.south.slash(club.channel, "challenge", army=code[:-1]), "mistyped")
    challenge = await club.south.slash(club.channel, "challenge", army=code, friendly=True)
    assert challenge.ephemeral, "a public reply could show the command's options"
    await club.north.click(club.public()[-1], label="Accept")
    sides = [piece.side for piece in (await club.match()).game.units.values()]
    assert (sides.count("south"), sides.count("north")) == (2, len(ROSTER.armies["standard"]))


async def test_an_army_that_a_roster_edit_made_illegal_is_kept_and_says_what_to_mend(
    club, tmp_path
):
    twins = (Placement("witch", TILES["c3"]), Placement("witch", TILES["d3"]))
    await club.bot.services[ArmyService].save(
        club.services.rosters.host, club.south.id, "twins", twins
    )
    simple = {"knight": ["f4"]}
    club.settings |= roster_with(tmp_path, {"coven": simple, "warband": simple}, witch={"max": 1})
    await club.restart()
    await refused(club, club.south.slash(club.channel, "challenge", army="twins"), "Witch: an army")
    panel = await editor(club, army="twins")
    assert "may have 1" in panel.content
    where = (await choose(club.south, panel, "Move or remove", "Witch")).response
    await save(club.south, (await club.south.click(where, label="Remove")).response, "twins")
    await begin(club, army="twins", friendly=True)
    assert (await club.match()).running


async def test_an_old_editor_does_not_save_an_army_that_it_does_not_show(club):
    old = await editor(club, army="skirmish")
    form = await club.south.click(old, label="Save")
    await editor(club, army="coven")
    assert "out of date" in said(await club.south.submit_modal(form, {"name": "mine"}))
    assert await club.store.armies.saved(club.south.id) == {}


async def test_names_that_differ_by_a_dot_are_two_armies(club):
    for name, preset in (("Еж", "classic"), ("Ёж", "skirmish")):
        await club.bot.services[ArmyService].save(
            club.services.rosters.host, club.south.id, name, ROSTER.armies[preset]
        )
    assert "6 of 10" in (await editor(club, army="Ёж")).content


async def test_saving_over_another_army_asks_and_shows_what_would_be_lost(club):
    await save(club.south, await editor(club, army="coven"), "Rush")
    question = (await save(club.south, await editor(club, army="warband"), "rush")).response
    assert "already have an army called **Rush**" in question.content
    assert question.attachments[0].description.startswith("Rush: ")
    assert await saved(club) == {"Rush": COVEN}
    form = await club.south.click(question, label="Another name")
    await club.south.submit_modal(form, {"name": "Rush 2"})
    assert await saved(club) == {"Rush": COVEN, "Rush 2": WARBAND}


async def test_agreeing_to_replace_holds_only_for_the_army_that_was_shown(club):
    armies = club.bot.services[ArmyService]
    await armies.save(club.services.rosters.host, club.south.id, "Rush", COVEN)
    question = (await save(club.south, await editor(club, army="warband"), "rush")).response
    await armies.save(club.services.rosters.host, club.south.id, "Rush", SKIRMISH, replacing=COVEN)
    question = await press(club, question, "Replace")
    assert await saved(club) == {"Rush": SKIRMISH}
    await club.restart()
    assert "Saved as **rush**" in (await press(club, question, "Replace")).content
    assert await saved(club) == {"rush": WARBAND}


@pytest.mark.parametrize("way", ["command", "code", "menu", "clear"])
async def test_unsaved_edits_are_dropped_only_after_a_question(club, way):
    panel = await edited(club)
    mine = await draft(club)
    assert "not saved" in panel.content
    if way == "menu":
        question = (await choose(club.south, panel, "Start", "Coven")).response
    elif way == "clear":
        question = await press(club, panel, "Clear")
    else:
        question = await editor(club, army="coven" if way == "command" else encode_army(COVEN))
    assert labels(question) == ["Save", "Discard", "Back"] and await draft(club) == mine
    await press(club, question, "Discard")
    assert await draft(club) == (() if way == "clear" else COVEN)


async def test_agreeing_to_discard_does_not_cover_later_edits(club):
    panel = await edited(club)
    opening, clearing = await editor(club, army="coven"), await press(club, panel, "Clear")
    await press(club, await editor(club), "Mirror")
    later = await draft(club)
    assert "Discard" in labels(await press(club, opening, "Discard"))
    assert "out of date" in (await press(club, clearing, "Discard")).content
    assert await draft(club) == later


async def test_a_code_too_long_for_a_button_does_not_cost_unsaved_edits(club):
    long = tuple(Placement(f"a_hero_of_the_host_{n}", TILES["c3"] + n) for n in range(3))
    await edited(club)
    assert "paste the code again" in (await editor(club, army=encode_army(long))).content
    assert len(await draft(club)) == 5


async def test_no_control_of_an_old_panel_changes_the_present_army(club):
    south = club.south
    await save(south, await editor(club, army="skirmish"), "Old")
    panels = [await editor(club) for _ in range(9)]
    adding = (await choose(south, panels.pop(), "Add", "Archer")).response
    moving, removing = [
        (await choose(south, panels.pop(), "Move or", "Knight f4")).response for _ in range(2)
    ]
    await edited(club)
    present = await draft(club)
    replies = [
        await choose(south, adding, "4–5", "c4"),
        await choose(south, moving, "4–5", "c4"),
        await south.click(removing, label="Remove"),
        await choose(south, panels.pop(), "Add", "Archer"),
        await choose(south, panels.pop(), "Move or", "Knight f4"),
        *[await south.click(panels.pop(), label=label) for label in ("Mirror", "Clear", "Save")],
    ]
    assert all("out of date" in said(reply) for reply in replies)
    question = await press(club, panels.pop(), "Delete")
    assert "Delete your saved army **Old**" in question.content
    assert (await draft(club), await saved(club)) == (present, {"Old": SKIRMISH})
    assert encode_army(SKIRMISH) in (await press(club, question, "Delete")).content
    assert (await draft(club), await saved(club)) == (present, {})


async def test_delete_is_undone_by_save_and_never_touches_edits(club):
    panel = (await save(club.south, await edited(club), "Mine")).response
    mine = await draft(club)
    panel = await press(club, panel, "Delete")
    assert await saved(club) == {} and "**Mine** · 5 of 10 slots left · not saved" in panel.content
    panel = await press(club, (await save(club.south, panel, "Mine")).response, "Mirror")
    question = await press(club, panel, "Delete")
    assert await saved(club) == {"Mine": mine}
    await press(club, question, "Delete")
    assert await saved(club) == {} and await draft(club) == tuple(sorted(mirrored(mine)))


async def test_of_two_edits_at_once_one_is_made_and_the_other_is_told(club):
    panels = [await editor(club, army="skirmish") for _ in range(2)]
    places = [(await choose(club.south, panel, "Add", "Archer")).response for panel in panels]
    with club.held() as events:
        replies = [await choose(club.south, places[n], "4–5", ("b4", "c4")[n]) for n in range(2)]
    await club.emit(*events)
    assert sorted("out of date" in said(reply) for reply in replies) == [False, True]
    assert len(await draft(club)) == 5


async def test_an_army_saved_under_a_presets_name_and_the_preset_are_both_in_reach(club):
    for name in ("standard", "Классика"):
        await club.bot.services[ArmyService].save(
            club.services.rosters.host, club.south.id, name, SKIRMISH
        )
    for typed in ("standard", "Классика"):
        await editor(club, army=typed)
        assert len(await draft(club)) > len(SKIRMISH)
        panel = (await choose(club.south, await editor(club), "Start", f"★ {typed}")).response
        assert await draft(club) == SKIRMISH and "Delete" in labels(panel)
    assert "Saved as **★ Классика**" in said(await save(club.south, panel, "Классика"))
    offered = await club.south.autocomplete(club.channel, "challenge", "army", "standard")
    assert [choice["value"] for choice in offered] == ["standard", "★ standard"]
    challenge = await club.south.slash(club.channel, "challenge", army="★ standard", friendly=True)
    await club.north.click(challenge.response, label="Accept")
    sides = [piece.side for piece in (await club.match()).game.units.values()]
    assert (sides.count("south"), sides.count("north")) == (4, len(ROSTER.armies["standard"]))


async def test_a_code_in_a_sentence_opens_and_a_name_like_one_is_saved(club):
    panel = await editor(club, army=f"my army: {encode_army(COVEN)} try it")
    assert "preset" in said(await save(club.south, panel, "классика"))
    await save(club.south, panel, "Bwiz team")
    assert await saved(club) == {"Bwiz team": COVEN}


async def test_accepting_with_an_army_named_like_a_preset_brings_that_army(club):
    await club.bot.services[ArmyService].save(
        club.services.rosters.host, club.north.id, "standard", SKIRMISH
    )
    await club.south.slash(club.channel, "challenge", army=encode_army(CLASSIC))
    picker = (await club.north.click(club.public()[-1], label="Choose my army")).response
    shown = (await choose(club.north, picker, "armies", "★ standard")).response
    await club.north.click(shown, label="Accept with this army")
    assert len((await club.match()).game.units) == len(CLASSIC) + len(SKIRMISH)


async def test_a_code_with_a_hero_out_of_bounds_or_unknown_opens_for_mending(club):
    odd = (Placement("knight", TILES["f9"]), Placement("dragon", TILES["f2"]))
    panel = await editor(club, army=encode_army(odd))
    assert "no hero" in panel.content
    where = (await choose(club.south, panel, "Move or", "dragon")).response
    panel = await press(club, where, "Remove")
    assert "f9 is beyond" in panel.content
    where = (await choose(club.south, panel, "Move or", "Knight f9")).response
    assert "Code for a friend" in said(await choose(club.south, where, "4–5", "f4"))
