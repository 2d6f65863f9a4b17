"""A busy bot gives up extras in order, and nobody's clock runs while it keeps them waiting."""

import contextlib
from unittest import mock

import pytest

from client.load import GIVEN_UP_AT
from tools.harness.playing import begin, play
from tools.harness.simulator import said


@contextlib.contextmanager
def people_waiting(club, count, *, unhurried=False):
    with contextlib.ExitStack() as stack:
        for _ in range(count):
            stack.enter_context(
                club.bot.load.serving(mock.Mock(expects_delay=False, unhurried=unhurried))
            )
        yield


async def test_no_work_is_given_up_for_people_in_private_matches(club):
    with people_waiting(club, 50, unhurried=True):
        assert not club.bot.load.gives_up("jobs")


async def test_work_is_given_up_in_the_stated_order_and_taken_up_again(club):
    given_up = []
    for count in range(3, 9):
        with people_waiting(club, count):
            given_up.append([work for work in GIVEN_UP_AT if club.bot.load.gives_up(work)])
    order = ["featured boards", "tidying", "gifs", "reviews", "depth", "jobs"]
    assert given_up == [[], order[:1], order[:2], order[:4], order[:5], order]
    assert not club.bot.load.gives_up("tidying")


async def test_a_gif_and_a_review_are_refused_while_people_wait(club):
    await begin(club, army="skirmish")
    await play(club, "f4-e4 e4:N")
    await club.south.click(
        (await club.south.slash(club.channel, "surrender")).response, label="Surrender"
    )
    stepper = (await club.south.slash(club.channel, "replay")).response
    with people_waiting(club, GIVEN_UP_AT["gifs"]):
        assert "very busy" in said(await club.south.click(stepper, label="GIF"))
        assert "very busy" in said(await club.south.slash(club.channel, "review"))
    [film] = (await club.south.click(stepper, label="GIF")).response.attachments
    assert film.filename.endswith(".gif")


@pytest.mark.parametrize(("crowd", "budget"), [(0, None), (GIVEN_UP_AT["depth"], 200)])
async def test_the_computer_searches_less_while_people_wait(club, crowd, budget):
    await club.south.slash(club.channel, "challenge", level="easy", army="skirmish")
    await club.wait(4)
    computer = club.services.computer
    spy = mock.patch.object(computer, "think", wraps=computer.think)
    with people_waiting(club, crowd), spy as think:
        await club.south.slash(club.channel, "end")
        await club.wait(2)
    assert think.call_args.args[2] == budget


@pytest.mark.both_databases
@pytest.mark.parametrize(("who", "is_mover"), [("south", True), ("north", False)])
async def test_the_mover_gets_back_the_time_spent_waiting(club, who, is_mover):
    await begin(club, army="skirmish")
    deadline = (await club.match()).deadline
    asked = club.now()
    with club.uploading() as released:
        await getattr(club, who).slash(club.channel, "board")
        await club.wait(10)
        released.set()
        await club.env.settle()
    assert (await club.match()).deadline - deadline == (club.now() - asked if is_mover else 0)


@pytest.mark.both_databases
async def test_a_turn_does_not_run_out_while_its_player_waits_and_the_gift_has_a_limit(club):
    await begin(club, army="skirmish")
    deadline = (await club.match()).deadline
    for seconds in (130, 10):
        with club.uploading() as released:
            await club.south.slash(club.channel, "board")
            await club.wait(seconds)
            released.set()
            await club.env.settle()
    match = await club.match()
    assert match.game.number == 1 and 130 <= match.deadline - deadline <= 132
    await club.wait(54)
    assert (await club.match()).game.number == 2


async def test_behind_a_long_queue_an_interaction_is_acknowledged_before_it_is_answered(club):
    await begin(club, army="skirmish")
    with mock.patch.dict(GIVEN_UP_AT, {"direct replies": 0}), club.uploading() as released:
        reply = await club.south.slash(club.channel, "end")
        await club.wait(0.5)
        assert reply.acknowledged
        released.set()
        await club.env.settle()
    assert len(club.boards()) == 2


async def test_the_time_spent_waiting_does_not_go_to_the_next_turn(club):
    await begin(club, army="skirmish")
    with club.uploading() as released:
        await club.south.slash(club.channel, "end")
        await club.wait(10)
        released.set()
        await club.env.settle()
    match = await club.match()
    assert (match.game.number, match.board.extra_time) == (2, 0)


async def test_an_acknowledgement_does_not_go_through_the_rate_limited_client(club):
    await begin(club, army="skirmish")
    limited = mock.patch.object(club.bot.http, "request", side_effect=OSError)
    with club.uploading() as released:
        with limited:
            reply = await club.south.slash(club.channel, "board")
            await club.wait(2.5)
        assert reply.acknowledged
        released.set()
        await club.env.settle()
