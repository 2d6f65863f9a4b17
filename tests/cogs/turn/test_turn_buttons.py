"""Playing with one thumb."""

import random

import pytest

from engine import TILES, Attack, Move, legal_actions
from tools.harness.diagrams import diagram, unit
from tools.harness.playing import begin, mover, play, refused, set_position
from tools.harness.simulator import buttons, choose, labels, menus, options, picture, said
from ui.routes.turns import activation_from


async def panel(club, label, field=None, **details):
    if field:
        await begin(club)
        await set_position(club, diagram(field, **details))
    reply = await club.south.click(club.board(), label=label)
    assert reply.ephemeral
    return reply.response


async def test_a_move_and_an_attack_take_three_choices(club):
    first = await panel(club, "Knight e5", "e f\n6 . knight\n5 Knight .")
    activations = options(first, "Attack")
    assert [activation["label"] for activation in activations] == [
        "to f7, hit Knight f6 from behind: 17",
        "to e6, hit Knight f6 from the side: 17",
        "to f5, hit Knight f6 from the front: 17",
    ]
    assert activations[2]["description"] == "80% block · rest 1"
    reach = (await picture(first)).tobytes()
    preview = (await choose(club.south, first, "Attack", "behind")).response
    assert "Knight f6: from behind, 17 damage" in preview.content
    assert (await picture(preview)).tobytes() != reach
    back = (await club.south.click(preview, label="Back")).response
    assert (await club.match()).version == 0
    preview = (await choose(club.south, back, "Attack", "behind")).response
    board = await club.south.click(preview, label="↓ S")
    game = (await club.match()).game
    assert (unit(game, "f6").hp, unit(game, "f7").facing, game.turn) == (33, "S", "north")
    assert not board.ephemeral


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_whole_match_by_taps_alone(club, language):
    if language == "ru":
        club.russians = {club.south.id, club.north.id}
    await begin(club, army="skirmish")
    chance = random.Random(1)
    while (await club.match()).running:
        player, board = await mover(club), club.board()
        units = [button for button in buttons(board) if button["custom_id"].startswith("unit")]
        opened = (await player.click(board, label=chance.choice(units)["label"])).response
        strikes = [o for o in options(opened, "⚔") if "⚠" not in o["description"]]
        option = (strikes or options(opened, "👣") or options(opened, "🎯"))[0]
        menu = next(menu for menu in menus(opened) if option in menu["options"])
        preview = (
            await player.select(opened, [option["value"]], custom_id=menu["custom_id"])
        ).response
        await player.click(preview, label=labels(preview)[0])
    assert (await club.match()).game.outcome.termination in ("deaths", "quiet", "both_out")


async def test_attack_then_move_mixed_with_commands(club):
    opened = await panel(club, "Knight f5", "f\n6 golem\n5 Knight")
    preview = (await choose(club.south, opened, "Aim", "f6")).response
    middle = (await club.south.click(preview, label="Do it, continue")).response
    assert "You can still move" in middle.content
    preview = (await choose(club.south, middle, "Move", "f2")).response
    await club.south.click(preview, label="Do it, continue")
    await play(club, "f2:N")
    game = (await club.match()).game
    assert (unit(game, "f6").hp, unit(game, "f2").facing) == (38, "N")


async def every_option(user, message, placeholder):
    found = {}
    while (page := options(message, placeholder)) and page[0]["value"] not in found:
        found |= {option["value"]: option for option in page if option["label"] != "More…"}
        if page[-1]["label"] == "More…":
            message = (await choose(user, message, placeholder, "More…")).response
    return found


@pytest.mark.parametrize(("hero", "least"), [("Spider", 80), ("Archer", 110)])
async def test_every_legal_move_and_aim_is_in_the_menus(club, hero, least):
    name = "Blightwood Spider" if hero == "Spider" else hero
    opened = await panel(club, f"{name} f6", f"c f\n11 golem .\n6 . {hero}")
    values = [*await every_option(club.south, opened, "Move")]
    values += await every_option(club.south, opened, "Aim")
    offered = {activation_from(TILES["f6"], value.split(":")[4])[0] for value in values}
    legal = legal_actions((await club.match()).game, TILES["f6"])
    assert offered == {action for action in legal if isinstance(action, Move | Attack)}
    assert len(offered) >= least


async def test_an_archer_aims_at_an_empty_tile(club):
    opened = await panel(club, "Archer f2", "f g\n5 . golem\n4 . Knight\n2 Archer .")
    assert options(opened, "Attack")[0]["label"] == "hit Golem g5 from the front: 18"
    preview = (await choose(club.south, opened, "Aim", "g6 ·")).response
    await club.south.click(preview, label="↑ N")
    assert unit((await club.match()).game, "g5").hp == 42


async def test_the_same_result_from_another_tile(club):
    opened = await panel(club, "Knight f4", "f\n6 knight\n4 Knight\n", extra={"a3": "Mage"})
    preview = (await choose(club.south, opened, "Attack", "side")).response
    other = (await choose(club.south, preview, "another tile")).response
    assert "to g6" in other.content or "to e6" in other.content
    assert other.content != said(await club.south.click(other, label="Threats"))


@pytest.mark.parametrize(
    ("label", "aim", "warning"),
    [
        ("Knight f4", "f5", "wasted"),
        ("Knight f4", "e4", "your own side"),
        ("KharDhun e4", "e8", "drop your focus"),
    ],
)
async def test_a_poor_attack_says_so_first(club, label, aim, warning):
    field = "e f\n8 mage golem\n5 . cannon\n4 Khardhun Knight"
    opened = await panel(club, label, field, focus={"e4": "f8"})
    assert warning in said(await choose(club.south, opened, "Aim", f"{aim} ·"))
    assert (await club.match()).version == 0


async def test_turning_on_the_spot_and_passing(club):
    await begin(club)
    stay = (await club.south.click(await panel(club, "Knight f4"), label="Stay")).response
    await club.south.click(stay, label="→ E")
    assert unit((await club.match()).game, "f4").facing == "E"
    assert (await club.match()).game.passes == 1


async def test_a_stale_panel_plays_nothing_and_shows_the_present(club):
    await club.store.servers.change(club.guild.id, keep_boards=True)
    await begin(club)
    old_board = club.board()
    preview = (await choose(club.south, await panel(club, "Knight f4"), "Move", "f5")).response
    await play(club, "end end")
    await club.restart()
    for message, label in ((preview, "↑ N"), (old_board, "Knight f4")):
        before = (await club.match()).version
        reply = await club.south.click(message, label=label)
        assert "out of date" in said(reply) and "Turn 3" in said(reply)
        assert reply.response.ephemeral and reply.response.attachments
        assert (await club.match()).version == before


async def test_a_panel_from_before_a_restart_plays_its_own_action(club):
    await begin(club)
    preview = (await choose(club.south, await panel(club, "Knight f4"), "Move", "f5")).response
    await club.restart(300)
    await club.south.click(preview, label="↑ N")
    assert unit((await club.match()).game, "f5").hero.id == "knight"


async def test_others_cannot_use_a_players_buttons(club):
    await begin(club)
    for user, why in ((club.watcher, "not playing"), (club.north, "south")):
        await refused(club, club.forge(user, club.board(), "do:1:0:38:m49:N"), why)


@pytest.mark.parametrize(
    "forged",
    [
        *("nonsense", "do", "do:1:0:38:m49:sideways", "do:1:0:38:m999:N", "do:1:0:38::open"),
        *("do:1:0:9999:m49:N", "do:2:0:38:m49:N", f"do:{2**64}:0:38:m49:N", "do:1:0:82:m71:N"),
        *("unit:-50:0:38::0", "plan:1:0:38:m49m50::0", "plan:1:0:0:::0", "surrender:7", "menu:0"),
        *("answer:1:0:38:m49:N", "accept:5:0:", "language:ru", "threads:1", "film:1", "hint:1"),
        *("army-put:0:200:knight", "army-put:0:0:knight", "army-where:0:dragon", "rematch:1:1"),
        *("help:nothing", "army-save", "draw:1", "thread:1", "channels", "answer:-1:0:5::open"),
    ],
)
async def test_a_forged_control_does_nothing(club, forged):
    await begin(club)
    settings = await club.store.servers.settings(club.guild.id)
    await refused(club, club.forge(club.south, club.board(), forged))
    assert await club.store.servers.settings(club.guild.id) == settings


async def test_a_control_reaches_no_other_channels_match(club):
    other = club.guild.create_text_channel("other")
    await begin(club)
    await begin(club, other)
    await refused(club, club.forge(club.south, club.board(other), "do:1:0:38:m49:N"), "No match")


async def test_threats_are_for_anyone(club):
    await begin(club)
    field = "c f\n7 . spider\n5 knight Knight\n1 Mage ."
    await set_position(club, diagram(field, focus={"f7": "f5"}, rest={"f7": 1}, hp={"f5": 41}))
    threats = await refused(
        club, club.watcher.click(club.board(), label="Threats"), "North can hit"
    )
    assert said(threats).splitlines()[1:3] == [
        "⚠️ Mage c1: 22 damage (Knight c5)",
        "⚠️ Knight f5: 17 damage (Knight c5)",
    ]


async def test_the_attack_menu_leaves_out_what_only_backfires_and_marks_allies(club):
    opened = await panel(club, "Mage f2", "e f\n7 . golem\n6 Knight .\n2 . Mage")
    offered = [option["label"] for option in options(opened, "Attack")]
    assert all("Golem f7" in label for label in offered)
    assert not any("⚠" in label for label in offered)  # The Golem can be hit cleanly.
    await set_position(club, diagram("e f g\n7 golem Knight golem\n2 . Mage ."))
    opened = (await club.south.click(club.board(), label="Mage f2")).response
    assert any("⚠Knight f7 −11" in option["label"] for option in options(opened, "Attack"))
