"""A unit's card for those who are not to move, and what a spectator is never shown."""

import contextlib
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

import pytest

import bot
from tools.harness.playing import FIGHT, begin, play, refused, roster_with
from tools.harness.simulator import buttons, labels, menus, said


async def test_a_units_button_gives_its_card_to_whoever_is_not_to_move(club):
    await begin(club)
    card = await refused(club, club.watcher.click(club.board(), label="Knight f4"), "**Knight f4**")
    assert card.response.attachments and not labels(card.response) and "turn." not in said(card)
    club.russians.add(club.north.id)
    touch = club.north.click(club.board(), label="Knight f4")
    await refused(club, touch, "**Рыцарь f4**", "Сейчас ходит south")


async def test_the_card_follows_a_unit_that_has_moved_since_that_board(club):
    await begin(club)
    board = club.board()
    await play(club, "f4-f5")
    await refused(club, club.north.click(board, label="Knight f4"), "**Knight f5**")
    await play(club, "end")
    await refused(club, club.watcher.click(board, label="Knight f4"), "**Knight f5**")
    own = await club.south.click(board, label="Knight f4")
    assert "Turn 2" in said(own)


async def test_the_card_of_a_unit_that_has_died_since_says_so(open_club, tmp_path):
    armies = {"duel": {"mage": ["f5"], "knight": ["a4"]}}
    club = await open_club(**roster_with(tmp_path, armies, mage={"hp": 1}))
    await begin(club, army="duel")
    board = club.board()
    await play(club, "end f7xf5")
    await refused(club, club.watcher.click(board, custom_id="unit:1:0:49::0:0"), "f5** has died")


JUDGEMENT = tuple(
    str(Path(bot.HOME, path))
    for path in (
        "ai",
        "arena/matches/computer.py",
        "arena/reviews/service.py",
        "ui/views/hints.py",
        "ui/views/shortcuts.py",
        "ui/views/suggestions.py",
    )
)
"""All code that evaluates a position, or puts one action before another."""


@contextlib.contextmanager
def judgements():
    """The functions of `JUDGEMENT` that run, on the event loop or in a thread."""
    called = set()

    def note(frame, event, _):
        if frame.f_code.co_filename.startswith(JUDGEMENT):
            called.add(frame.f_code.co_qualname)

    submit = ThreadPoolExecutor.submit

    def traced_submit(pool, work, *arguments):
        def traced():
            sys.settrace(note)
            try:
                return work(*arguments)
            finally:
                sys.settrace(None)

        return submit(pool, traced)

    earlier = sys.gettrace()
    sys.settrace(note)
    try:
        with mock.patch.object(ThreadPoolExecutor, "submit", traced_submit):
            yield called
    finally:
        sys.settrace(earlier)


def controls(message):
    ids = [each["custom_id"] for each in buttons(message) if not each.get("disabled")]
    return ids + [option["value"] for menu in menus(message) for option in menu.get("options", [])]


async def touch_everything(club, user):
    """Each command that a spectator has, and one control of each kind that follows from them."""
    board, pressed = club.board(), set()
    # What a result or the mover's panel has, in case a spectator makes up its id.
    version = (await club.match()).version
    waiting = [
        *controls(board),
        "hint:1",
        "review:1",
        "turning-point:1",
        f"plan:1:{version}:38:m49",
    ]
    for name in ("board", "log", "matches", "record", "replay", "review", "predictors"):
        waiting += controls((await user.slash(club.channel, name)).response)
    for name, option in (("move", "to"), ("move", "unit"), ("attack", "target")):
        assert not await user.autocomplete(club.channel, name, option, "")
    while waiting:
        custom_id = waiting.pop(0)
        # Help leads away from the match, to the spectator's own games.
        if (tag := custom_id.partition(":")[0]) not in {*pressed, "help"}:
            pressed.add(tag)
            waiting += controls((await club.forge(user, board, custom_id)).response)
    return pressed


@pytest.mark.parametrize("against", ["a person", "the computer"])
async def test_nothing_that_a_spectator_can_reach_asks_for_a_judgement(club, against):
    if against == "a person":
        await begin(club, army="skirmish")
        await play(club, FIGHT)
    else:
        await club.south.slash(club.channel, "challenge", level="easy", army="skirmish")
    with judgements() as called:
        pressed = await touch_everything(club, club.watcher)
        if against == "a person":
            # The public board of a new turn, too.
            await play(club, "end")
        assert called == set() and pressed >= {"unit", "threats", "inspect", "hint"}
        if against == "the computer":
            await club.south.click(club.board(), label="Hint")
            assert {"Computer.think", "advice"} <= called
