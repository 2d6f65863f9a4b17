"""What the panel says before anything is played: the dice, the threats and the best results."""

import pytest
from msgspec.structs import replace

from engine import MAPS, TILES, Attack, Move
from tools.harness.diagrams import diagram, scene, unit
from tools.harness.playing import begin, play, refused, set_position
from tools.harness.simulator import buttons, choose, labels, menus, options, picture, said
from ui.i18n import emoji_key
from ui.routes.turns import OpenPanel, Preview, activation_from

ARROWS = ["↑ N", "→ E", "↓ S", "← W"]


async def opened(club, label, game, **terms):
    await begin(club, **terms)
    await set_position(club, game)
    return await press(club, club.board(), label)


async def press(club, message, label):
    return (await club.south.click(message, label=label)).response


async def pick(club, message, menu, label=""):
    return (await choose(club.south, message, menu, label)).response


@pytest.fixture
def blocks(monkeypatch):
    """Every roll blocks."""
    monkeypatch.setattr("arena.matches.dice.SeededDice.__call__", _rolling(1))


@pytest.fixture
def no_blocks(monkeypatch):
    monkeypatch.setattr("arena.matches.dice.SeededDice.__call__", _rolling(100))


def _rolling(roll):
    def call(dice, tile, chance):
        dice.rolled += 1
        return roll

    return call


LAST_KNIGHT = diagram("f\n6 knight\n5 Knight", hp={"f6": 5})


async def test_a_win_that_a_block_can_deny_is_a_chance_everywhere(club, blocks):
    panel = await opened(club, "Knight f5", LAST_KNIGHT)
    assert labels(panel)[0] == "to e6: 40% to kill Knight f6"
    assert options(panel, "Attack")[-1]["description"] == (
        "80% block · dies unless blocked · 🏆 20% chance to win the match"
    )
    assert "20% chance to win" in options(panel, "Aim")[0]["label"]
    [target, *_] = await club.south.autocomplete(club.channel, "attack", "target", "")
    [move, *_] = await club.south.autocomplete(club.channel, "move", "to", "")
    assert "20% chance to win" in target["name"] and "60% block" in move["name"]

    preview = await pick(club, panel, "Aim", "f6")
    assert "20% chance to win the match" in preview.content
    assert "wins the match" not in preview.content and "ends your turn" not in preview.content
    assert "if no blow is blocked" in preview.attachments[0].description
    assert labels(preview) == [*ARROWS, "Do it", "Threats", "Whole board", "Back"]
    still_open = await press(club, preview, "Do it")
    assert "is blocked" in still_open.content and "End turn" in labels(still_open)


@pytest.mark.parametrize(("dice", "running"), [("blocks", True), ("no_blocks", False)])
async def test_an_arrow_plays_a_blow_that_may_win_to_either_end(club, request, dice, running):
    request.getfixturevalue(dice)
    preview = await pick(club, await opened(club, "Knight f5", LAST_KNIGHT), "Aim", "f6")
    await press(club, preview, "→ E")
    match = await club.match()
    assert match.running == running and not match.this_turn
    assert unit(match.game, "f5").facing == ("E" if running else "N")


async def test_a_win_that_nothing_can_deny_is_promised(club):
    panel = await opened(club, "Knight f5", diagram("f\n6 knight^\n5 Knight", hp={"f6": 5}))
    preview = await press(club, panel, "Knight f6 −17 dies")
    assert "🏆 wins the match" in preview.content
    assert labels(preview) == ["Do it", "Threats", "Whole board", "Back"]


async def test_a_turn_takes_three_touches(club):
    field = "d e f\n7 . . .\n6 golem . knight\n5 . Knight ."
    panel = await opened(club, "Knight e5", diagram(field, rest={"d6": 2}))
    assert labels(panel)[:2] == ["to d5: Golem d6 −22", "to f7: Knight f6 −17"]
    preview = await press(club, panel, "to f7: Knight f6 −17")
    assert (await club.match()).version == 0
    await press(club, preview, "↓ S")
    game = (await club.match()).game
    assert (unit(game, "f6").hp, unit(game, "f7").facing, game.turn) == (33, "S", "north")


async def test_a_unit_with_no_target_is_offered_moves(club):
    panel = await opened(club, "Knight f2", diagram("f\n9 knight\n2 Knight"))
    assert labels(panel)[:3] == ["to f4 ↑2", "to f3 ↑1", "to f5 ↑3"]
    assert [button["emoji"]["name"] for button in buttons(panel)[:3]] == ["✅", "✅", "⚠️"]


async def test_attack_and_step_away_is_one_turn(club):
    panel = await opened(club, "Knight f5", diagram("f\n6 khardhun\n5 Knight\n", rest={"f6": 1}))
    assert not any("then to" in label for label in labels(panel))  # It is safe where it stands.
    await set_position(club, diagram("f\n6 oltrodor\n5 Knight\n", extra={"f8": "cannon"}))
    panel = await press(club, club.board(), "Knight f5")
    preview = await press(club, panel, "Magister Oltrodor f6 −15, then to f4")
    assert "aim at f6, then to f4" in preview.content and "Safe on f4." in preview.content
    assert (await club.match()).version == 0
    await press(club, preview, "↑ N")
    game = (await club.match()).game
    assert (unit(game, "f6").hp, unit(game, "f4").facing, game.turn) == (45, "N", "north")


# Only through the Knight on f6 can the one on f5 get out of the Cannon's range.
GATE = scene(
    "e f g\n6 trophy knight trophy\n5 trophy Knight trophy\n4 . trophy .\n2 . cannon .",
    hp={"f6": 5},
)


@pytest.mark.parametrize("dice", ["blocks", "no_blocks"])
async def test_a_step_that_a_block_would_bar_says_so_and_is_no_shortcut(club, request, dice):
    request.getfixturevalue(dice)
    panel = await opened(club, "Knight f5", GATE)
    assert not any("then to" in label for label in labels(panel))
    blow = await pick(club, panel, "Aim", "f6")
    assert all("shut if the blow is blocked" in o["label"] for o in options(blow, "step away"))
    preview = await pick(club, blow, "step away", "f7")
    assert "would then stay on f5, and the turn would still be yours" in preview.content
    assert "Risk on f7 or f5:" in preview.content
    reply = await club.south.click(preview, label="↑ N")
    game = (await club.match()).game
    if dice == "blocks":
        assert "the way to f7 stayed shut" in said(reply) and "End turn" in labels(reply.response)
        assert (game.turn, game.actor) == ("south", TILES["f5"])
    else:
        assert (game.turn, unit(game, "f7").facing) == ("north", "N")


async def test_a_unit_that_begins_to_focus_is_not_led_away(club):
    panel = await opened(club, "Dead Countess f5", scene("f\n8 archer\n6 golem\n5 Countess"))
    assert not any("then to" in label for label in labels(panel))
    assert not options(await pick(club, panel, "Aim"), "step away")


@pytest.mark.parametrize(
    ("label", "game", "sentence", "stay", "controls"),
    [
        (
            "Cannon f5",
            scene("f\n7 golem\n5 Cannon"),
            "It never moves. Choose an attack.",
            "Pass",
            2,
        ),
        ("Cannon f5", scene("f\n5 Cannon"), "It never moves. Its attack can do no good", "Pass", 1),
        (
            "Knight f5",
            scene("f\n6 spider\n5 Knight", focus={"f6": "f5"}),
            "It is poisoned and cannot attack. Choose a move.",
            "Stay",
            1,
        ),
        ("Knight f5", GATE, "It has nowhere to go. Choose an attack.", "Stay", 2),
    ],
)
async def test_a_panel_offers_only_what_its_unit_can_do(
    club, label, game, sentence, stay, controls
):
    panel = await opened(club, label, game)
    assert sentence in panel.content and len(menus(panel)) == controls
    assert ("✅ safe ·" in panel.content) == bool(options(panel, "Move"))
    staying = await press(club, panel, stay)
    assert ("arrow" in staying.content) == ("↑ N" in labels(staying)) == (stay != "Pass")
    await press(club, staying, "Pass")
    assert (await club.match()).game.passes == 1


async def test_a_unit_that_cannot_move_is_not_told_to(club):
    await opened(club, "Cannon f5", scene("f\n9 golem\n5 Cannon"))
    request = club.south.slash(club.channel, "attack", unit="f5", target="f9")
    assert said(await refused(club, request)).endswith("0–3. Choose another target.")


async def test_the_turn_that_would_draw_says_so(club):
    panel = await opened(club, "Knight f5", scene("f\n6 golem\n5 Knight", passes=5, quiet=29))
    staying = await press(club, panel, "Stay")
    assert "draws the match" in staying.content
    moving = await pick(club, await press(club, staying, "Back"), "Move")
    assert "draws the match" in moving.content
    assert "draws" not in (await pick(club, await press(club, moving, "Back"), "Attack")).content


THREATENED_KNIGHT = scene("f\n8 knight\n5 Knight")
THREATENED = diagram(
    "c f i\n8 . knight .\n5 . Mage .\n2 Priest . Knight", hp={"f5": 20}, extra={"k9": "golem"}
)


async def test_threats_name_who_can_be_hit_for_how_much_and_who_can_die(club):
    overview = await opened(club, "Threats", THREATENED)
    assert overview.content.splitlines()[:2] == [
        "Next turn North can hit:",
        "💀 Mage f5: 22 damage (Knight f8), death",
    ]
    assert "c2" not in overview.content
    assert overview.attachments[0].description.endswith("Threats: f5 22 damage, death.")
    assert (await picture(overview)).tobytes() != (await picture(club.board())).tobytes()
    waiting = await club.north.click(club.board(), label="Threats")
    assert "This turn South can hit:\n⚠️ Knight f8: 11 damage (Mage f5)" in said(waiting)
    assert labels(waiting.response) == ["Hide threats"]


async def test_tiles_and_the_preview_say_what_the_unit_would_risk(club):
    panel = await opened(club, "Mage f5", THREATENED)
    moves = {option["label"].split()[0]: option for option in options(panel, "Move")}
    assert moves["f3"]["description"] == "safe"
    assert moves["f4"]["description"] == "risk: 22 damage, death"
    tiles = panel.attachments[0].description.split("Safe moves:")[1]
    safe, deadly = tiles.split("Can die or lose on:")
    assert "f3" in safe and "f4" in deadly
    preview = await pick(club, panel, "Move", "f4")
    assert "💀 Risk on f4: 22 damage (Knight f8), death." in preview.content
    assert "Best facing: ↑ north." in preview.content
    marked = [b["label"] for b in buttons(preview) if b.get("emoji") and b["style"] == 3]
    assert marked == ["↑ N"]


async def test_the_threats_switch_survives_every_step(club):
    def on(message):
        assert "Hide threats" in labels(message) and "can hit" in message.content
        return message

    field = "f\n7 knight\n5 Spider\n2 Knight"
    panel = await opened(club, "Blightwood Spider f5", diagram(field))
    assert "can hit" not in panel.content
    panel = on(await press(club, panel, "Threats"))
    panel = on(await pick(club, panel, "Move", "More…"))
    steps = [("Move",), ("Attack",), ("Aim",), ("Attack", "another tile"), ("Move", "Then attack")]
    for menus_in_turn in steps:
        for menu in menus_in_turn:
            panel = on(await pick(club, panel, menu))
        panel = on(await press(club, panel, "Back"))
    for label in (labels(panel)[0], "Stay"):
        panel = on(await press(club, on(await press(club, panel, label)), "Back"))
    knight = on(await press(club, on(await press(club, panel, "Back")), "Knight f2"))
    blow = on(await pick(club, knight, "Aim"))
    knight = on(await press(club, on(await pick(club, blow, "step away")), "Back"))
    middle = on(await press(club, await pick(club, knight, "Move"), "Do it, continue"))
    assert "can hit" not in (await press(club, middle, "Hide threats")).content


async def test_each_field_of_a_route_is_in_its_released_place(club):
    await begin(club)
    await play(club, "end end")
    panel = await press(club, await press(club, club.board(), "Knight f4"), "Threats")
    ids = {option["label"][:2]: option["value"] for option in options(panel, "Move")}
    assert ids["f5"] == "plan:1:2:38:m49::1:0"
    assert Preview.parse("plan:7:3:38:m49a60:t1:1") == Preview(
        ref="7", version=3, at=38, code="m49a60", page="t1", danger=True
    )
    assert OpenPanel.parse("unit:7:3:38:m1:1") == OpenPanel(
        ref="7", version=3, at=38, page="m1", danger=True
    )
    assert activation_from(38, "m49a60") == (Move(38, 49), Attack(49, 60))
    preview = await press(club, await pick(club, panel, "Move", "f5"), "Hide threats")
    assert [button["custom_id"] for button in buttons(preview)[-5:]] == [
        "do:1:2:38:m49:W:0",
        "do:1:2:38:m49:open:0",
        "plan:1:2:38:m49::1:0",
        "plan:1:2:38:m49::0:1",
        "unit:1:2:38::0:0",
    ]


async def test_a_hint_says_the_move_and_the_target(club):
    await club.south.slash(club.channel, "challenge", opponent=club.computer)
    await set_position(club, diagram("f\n8 priest\n4 Knight", hp={"f8": 5}))
    hint = await club.south.click(club.board(), label="Hint")
    assert "Knight on f4 as shown: move to f7, then aim at Sun Priest f8" in said(hint)


async def test_a_guess_that_would_be_wasted_asks_first(club):
    await begin(club, army="skirmish")
    question = await refused(club, club.south.slash(club.channel, "attack", target="f6"), "wasted")
    assert labels(question.response) == ["Do it", "Cancel"]


async def test_emojis_are_on_buttons_in_menus_and_in_the_story(club):
    emojis, heroes = club.services.languages.emojis, club.services.rosters.host.heroes
    emojis.clear()
    emojis |= {emoji_key(heroes["knight"], "south"): "<:ks:1000000000000000001>"}
    emojis |= {emoji_key(heroes["golem"], "north"): "<:gn:1000000000000000002>"}
    panel = await opened(club, "Knight f5", scene("f\n6 golem\n5 Knight"))
    assert [b["emoji"]["name"] for b in buttons(club.board())[:2]] == ["ks", "ks"]
    assert (
        buttons(panel)[0]["emoji"]["name"] == options(panel, "Attack")[0]["emoji"]["name"] == "gn"
    )
    assert "<:" not in " ".join([*labels(panel), panel.attachments[0].description])
    await play(club, "f5xf6 end")
    story = "<:ks:1000000000000000001> Knight f5 hits <:gn:1000000000000000002> Golem f6"
    assert story in club.board().content


async def test_on_a_map_the_panel_and_autocomplete_keep_to_its_tiles(club):
    game = replace(diagram("d f\n8 . knight\n3 Mage Knight"), map=MAPS["glade"])
    panel = await opened(club, "Mage d3", game)
    assert (await picture(panel)).width == 627
    assert "c–i by 3–9" in panel.attachments[0].description
    offered = [
        option["label"].split()[0] for menu in ("Move", "Aim") for option in options(panel, menu)
    ]
    for command, option in (("move", "to"), ("attack", "target")):
        offered += [
            c["value"] for c in await club.south.autocomplete(club.channel, command, option, "")
        ]
    assert len(offered) > 40 and all(TILES[name] in MAPS["glade"] for name in offered)
    await refused(club, club.south.slash(club.channel, "attack", target="c3"), "letter c–i")


async def test_a_panel_is_a_close_up_and_the_whole_board_is_a_touch_away(club):
    async def width(message):
        return (await picture(message)).width

    panel = await opened(club, "Knight f5", THREATENED_KNIGHT)
    whole = await width(club.board())
    assert await width(panel) < whole * 2 / 3
    preview = await pick(club, panel, "Attack")
    assert await width(preview) < whole * 2 / 3
    preview = await press(club, preview, "Whole board")
    assert await width(preview) == whole
    panel = await press(club, preview, "Back")
    assert await width(panel) == whole
    assert await width(await press(club, panel, "Close-up")) < whole * 2 / 3
    assert (await club.match()).version == 0


@pytest.mark.parametrize(("name", "on"), [("Golem f5", None), ("Knight f5", "glade")])
async def test_a_reach_as_wide_as_the_map_has_no_close_up(club, name, on):
    game = diagram(f"f\n8 knight\n5 {name.split()[0]}")
    panel = await opened(club, name, replace(game, map=MAPS[on]) if on else game)
    assert "Whole board" not in labels(panel)
    assert (await picture(panel)).size == (await picture(club.board())).size


@pytest.mark.parametrize(("turn", "explained"), [(2, True), (3, False)])
async def test_the_controls_are_explained_in_a_players_first_turn(club, turn, explained):
    panel = await opened(club, "Knight f5", replace(THREATENED_KNIGHT, number=turn))
    assert ("Choose an attack" in panel.content) == explained
    preview = await pick(club, panel, "Move", "f6")
    assert "**An arrow" in preview.content and ("ends your turn" in preview.content) == explained
    assert any(button.get("emoji") for button in buttons(preview)[:4])


async def test_choices_that_can_lose_the_match_say_so(club):
    panel = await opened(
        club,
        "Knight f4",
        diagram(
            "e f\n11 . countess\n7 golem .\n4 . Knight", rest={"e7": 3}, extra={"f3": "hurler"}
        ),
    )
    marked = {it["label"]: "risks defeat" in it["description"] for it in options(panel, "Attack")}
    assert marked["to f7, hit Golem e7 from the side: 22"]
    assert not marked["hit Hurler f3 from behind: 22"]
    moves = await club.south.autocomplete(club.channel, "move", "to", "")
    loses = {it["value"]: it["name"].endswith("💀 risks defeat") for it in moves}
    assert loses["f6"] and loses["f7"] and not loses["f5"]


async def test_an_attack_on_nobody_is_only_in_the_menu_of_aims(club):
    panel = await opened(club, "Knight f5", THREATENED_KNIGHT)
    assert "f6 · hits nobody" in [option["label"] for option in options(panel, "Aim")]
    moved = await pick(club, panel, "Move", "f7")
    assert [option["label"][:2] for option in options(moved, "Then attack")] == ["f8"]
