"""North's private pictures, turned round; and what is left of a panel after its turn."""

import pytest

from render.painter import Painter
from render.scene import Scene
from tools.harness.diagrams import unit
from tools.harness.playing import begin, play, refused
from tools.harness.simulator import choose, labels, options, said


@pytest.fixture
def drawn(monkeypatch):
    """Each board that was drawn, in order."""
    found, draw = [], Painter.draw

    async def spy(painter, picture, **how):
        if isinstance(picture, Scene):
            found.append(picture)
        return await draw(painter, picture, **how)

    monkeypatch.setattr(Painter, "draw", spy)
    return found


async def flipped_panel(club):
    await begin(club)
    await play(club, "end")
    panel = (await club.north.click(club.board(), label="Knight f8")).response
    assert "f7 · ↓1" in [option["label"] for option in options(panel, "Move")]
    return (await club.north.click(panel, label="Flip board")).response


async def test_arrows_agree_with_the_flipped_picture(club, drawn):
    panel = await flipped_panel(club)
    assert [scene.flipped for scene in drawn[-2:]] == [False, True]
    preview = (await choose(club.north, panel, "Move", "e7 · ↑1 →1")).response
    assert drawn[-1].flipped and labels(preview)[:4] == ["↑ S", "→ W", "↓ N", "← E"]
    assert "Best facing: ↑ south" in preview.content
    await club.north.click(preview, label="→ W")
    assert unit((await club.match()).game, "e7").facing == "W"
    assert not drawn[-1].flipped, "the public board keeps south at the bottom"


async def test_the_choice_outlives_a_restart_and_is_for_north_alone(club, drawn):
    await flipped_panel(club)
    await club.restart()
    await club.wait(5)
    for user, flipped in ((club.north, True), (club.south, False), (club.watcher, False)):
        await user.slash(club.channel, "board")
        await user.click(club.board(), label="Threats")
        assert [scene.flipped for scene in drawn[-2:]] == [flipped, flipped]

    other = club.guild.create_text_channel("other")
    await begin(club, other, south=club.north, north=club.south)
    as_south = (await club.north.click(club.board(other), label="Knight f4")).response
    assert not drawn[-1].flipped and "Flip board" not in labels(as_south)

    panel = (await club.north.click(club.board(), label="Knight f8")).response
    units = (await club.north.click(panel, label="Back")).response
    assert drawn[-1].flipped
    panel = (await club.north.click(units, label="Knight f8")).response
    panel = (await club.north.click(panel, label="Threats")).response
    panel = (await club.north.click(panel, label="Flip board")).response
    assert [scene.flipped for scene in drawn[-2:]] == [True, False] and "Hide threats" in labels(
        panel
    )


async def test_typed_compass_points_never_change_and_up_follows_the_picture(club):
    await flipped_panel(club)
    choices = await club.north.autocomplete(club.channel, "face", "direction", "up")
    assert [(choice["value"], choice["name"]) for choice in choices] == [("S", "S · south · up ↑")]
    await refused(club, club.north.slash(club.channel, "face", unit="f8", direction="?"), "S (up)")
    for typed, facing, step in (("N", "N", "f4-f5"), ("up", "S", "f5-f4"), ("left", "E", "")):
        await play(club, f"f8:{typed} {step} end")
        assert unit((await club.match()).game, "f8").facing == facing


async def test_every_board_knows_each_armys_full_strength(club, drawn):
    await begin(club, army="skirmish")
    await play(club, "f5xf7")
    await club.north.click(club.board(), label="Knight f8")
    assert [scene.full_strength for scene in drawn] == [{"south": 166, "north": 166}] * 3


def private(club, user):
    return [m for m in club.channel.history(viewer=user) if m.flags.ephemeral]


async def test_the_panel_goes_when_its_turn_ends_and_not_before(club):
    await begin(club)
    panel = (await club.south.click(club.board(), label="Knight f4")).response
    preview = (await choose(club.south, panel, "Move", "f5")).response
    middle = (await club.south.click(preview, label="Do it, continue")).response
    assert len(private(club, club.south)) == 1
    reply = await club.south.click(middle, label="↑ N")
    assert not reply.ephemeral and "Turn 2" in said(reply)
    assert not private(club, club.south)


async def test_a_question_goes_when_its_answer_ends_the_turn(club):
    await begin(club)
    question = await club.south.slash(club.channel, "move", to="e5", face="N")
    await club.south.click(question.response, label="Knight f4")
    assert (await club.match()).game.turn == "north" and not private(club, club.south)
