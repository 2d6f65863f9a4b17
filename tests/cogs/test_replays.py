"""Replays, their GIFs, and sharing them."""

import pytest

from arena.history import turns_of
from tests.playing import begin, play, surrender
from ui.views.scenes import frames


@pytest.fixture
async def stepper(club):
    """The watcher's replay of a match of two turns, which south gave up in its third."""
    await begin(club, army="skirmish")
    await play(club, "f4-e5 e5:N f8-e7 e7:S")
    await surrender(club, club.south)
    return (await club.watcher.slash(club.channel, "replay")).response


async def test_each_step_is_a_picture_of_the_turn_that_it_names(club, stepper):
    assert "the opening position" in stepper.content
    for number, story in enumerate(["Knight f4 → e5", "Knight f8 → e7", "surrender"], 1):
        stepper = (await club.watcher.click(stepper, label="▶")).response
        assert f"turn {number} of 3" in stepper.content and story in stepper.content
        assert f"at turn {number}." in stepper.attachments[0].description


async def test_each_frame_names_the_turn_that_it_marks_and_who_played_it(club):
    await begin(club)
    await play(club, "end " * 6)
    history = await club.bot.services.matches.history(await club.match())
    names = {"south": ("a", ""), "north": ("b", "")}
    turns = turns_of(history.opening, history.events)
    film = frames(club.bot.services.host_words, names, history.opening, turns)
    notes = [[scene.banners[side].note.split(" · ")[0] for side in names] for scene, _ in film]
    assert notes[:3] == [["moves first", ""], ["played", "turn 1"], ["turn 2", "played"]]
    assert notes[6:] == [["turn 6", "draw"]]
