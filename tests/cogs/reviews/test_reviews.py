"""`/review`. Most tests review in this process with a small budget, and hold slices back."""

import asyncio
import contextlib
import re
import shutil
from unittest import mock

import pytest

from arena.jobs.model import LEASE_SECONDS
from arena.reviews.service import ReviewService
from client.load import GIVEN_UP_AT
from cogs.reviews.routes import OpenReview, ShowMistake
from tests.practice import play_turn
from tests.test_released_data import each_release, seat_as_in
from tools.harness.playing import begin, play, surrender
from tools.harness.simulator import buttons, labels, picture, said
from ui.routes.turns import PickUnit, Practice

# South walks a mage into the enemy and turns its back, and north lets the chance go by.
BLUNDERS = "h3-h6 h6:S end end end end end"


def hold(club, slices, allowed):
    slices.gate, slices.env = asyncio.Semaphore(allowed), club.env


async def finished(club, script=BLUNDERS, channel=None):
    await begin(club, channel, army="skirmish")
    await play(club, script, channel)
    await surrender(club, club.south, channel)
    return await club.match(channel)


async def reviewed(club, user=None, **options):
    reply = await (user or club.south).slash(club.channel, "review", **options)
    await club.wait(4)
    assert reply.ephemeral
    return reply.response


async def worst_turn(club, match, overview):
    """The page of the costliest turn, its review and its position."""
    review = await club.services[ReviewService].get(match.id)
    mistake = max(review.mistakes(), key=lambda turn: turn.cost)
    page = await club.south.click(overview, custom_id=ShowMistake(match.id, mistake.number).id)
    turn = (await club.services[ReviewService].turns(match))[mistake.number - 1]
    return page.response, mistake, turn.before


async def test_the_last_message_leads_to_a_review_whose_turns_can_be_tried(club):
    match = await finished(club)
    reply = await club.south.click(club.board(), label="Review")
    await club.wait(4)
    overview = reply.response
    assert reply.ephemeral and (await picture(overview)).width == 1000
    assert len(re.findall(r"accuracy \*\*\d+%\*\*, luck \*\*0\*\*", overview.content)) == 2
    assert 1 <= len([b for b in buttons(overview) if b["custom_id"].startswith("mistake")]) <= 6

    page, mistake, position = await worst_turn(club, match, overview)
    assert "**Played**" in page.content and "I prefer it because " in page.content
    assert page.attachments[0].filename == "comparison.png"
    page = (await club.south.click(page, label="Enlarge the better turn")).response
    assert page.attachments[0].filename == "board.png" and "Played and better" in labels(page)
    await club.restart()
    question = (await club.south.click(page, label="Try it")).response
    better = await play_turn(club.south, question, position, mistake.better.actions)
    assert "as good as the best" in better.content
    question = (await club.south.click(better, label="Try again")).response
    same = await play_turn(club.south, question, position, mistake.played)
    assert "About as good as what was played" in same.content
    assert (await club.match()).version == match.version


@pytest.mark.both_databases
async def test_progress_is_shown_and_many_askers_make_it_once(club, slices):
    await finished(club)
    hold(club, slices, 1)
    with club.held() as asked:
        replies = [await user.slash(club.channel, "review") for user in (club.south, club.watcher)]
    await club.emit(*asked)
    await club.wait(3)
    assert all("▰▰▰▰▰▰▰▱▱▱ Turns looked at: 5 of 7" in said(reply) for reply in replies)
    slices.gate.release()
    await club.wait(4)
    assert all("accuracy" in said(reply) for reply in replies)
    assert "accuracy" in (await reviewed(club, club.north)).content
    assert slices == [[1, 2, 3, 4, 5], [6, 7]]


@pytest.mark.both_databases
async def test_it_goes_on_after_a_restart_from_where_it_was(club, slices, database_url):
    await finished(club)
    hold(club, slices, 1)
    waiting = await reviewed(club)
    with mock.patch("client.bot._FINISHING_SECONDS", 0):
        await club.close_bot()
    hold(club, slices, 9)
    await club.restart()
    # On PostgreSQL the old lease may be another process's, so it is left to run out.
    await club.wait(2 + LEASE_SECONDS if database_url.startswith("postgresql") else 2)
    assert "accuracy" in said(await club.south.click(waiting, label="Refresh"))
    assert slices == [[1, 2, 3, 4, 5], [6, 7]]


async def test_one_user_waits_for_one_review_and_a_dead_token_is_left_alone(club, slices):
    await finished(club, "end end")
    await finished(club, "end end")
    hold(club, slices, 0)
    waiting = await reviewed(club, match="1")
    assert "still reviewing match 1" in (await reviewed(club, match="2")).content
    await club.leap(15 * 60)
    edits = len(club.requests("PATCH", ""))
    for _ in range(2):
        slices.gate.release()
    await club.wait(4)
    assert len(club.requests("PATCH", "")) == edits and labels(waiting) == ["Refresh"]
    assert "accuracy" in (await reviewed(club, match="2")).content


async def test_a_running_a_hidden_and_an_empty_match_are_refused(club, slices):
    await begin(club, army="skirmish")
    assert "still running" in (await reviewed(club, match="1")).content
    puzzle = (await club.south.slash(club.channel, "puzzle")).response
    for route in (OpenReview(1), ShowMistake(1, 1), PickUnit(Practice("review", 1, 1).ref)):
        assert "still running" in said(await club.forge(club.south, puzzle, route.id))
    await surrender(club, club.south)
    assert "nothing to review" in (await reviewed(club)).content

    hidden = club.guild.create_text_channel("hidden")
    await finished(club, "end end", hidden)
    stranger = club.env.create_guild()
    hall, outsider = stranger.create_text_channel("hall"), club.env.create_user("outsider")
    reply = await stranger.add_member(outsider).slash(hall, "review", match="2")
    assert "no such match" in said(reply) and not slices


async def test_only_the_turns_that_it_names_can_be_tried(club, slices):
    match = await finished(club)
    page, _, _ = await worst_turn(club, match, await reviewed(club))
    other_turn = PickUnit(Practice("review", match.id, 7).ref)
    assert "no longer works" in said(await club.forge(club.south, page, other_turn.id))


async def test_it_is_erased_with_its_match(club, slices):
    match = await finished(club, "end end")
    await reviewed(club)
    assert (await club.services[ReviewService].get(match.id)).whole
    await club.remove_server()
    await club.leap(31 * 86400)
    assert await club.services[ReviewService].get(match.id) is None


async def test_reviews_enter_the_workers_one_at_a_time_and_a_thought_passes_them(club):
    match = await finished(club, "end end")
    computer, started, never = club.services.computer, [], asyncio.Event()

    async def run(work):
        started.append(work.func.__name__)
        await never.wait()

    turns = await club.services[ReviewService].turns(match)
    with mock.patch.object(computer, "_run", run):
        work = asyncio.gather(
            *(computer.review(turns) for _ in range(5)), computer.think(match, "easy")
        )
        await asyncio.sleep(0)
        work.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await work
    assert started == ["review_turns", "think"]


@each_release
async def test_a_match_of_a_release_is_reviewed(club, slices, release, tmp_path):
    seat_as_in(club, release / "blightwood.db")
    club.settings["BLIGHTWOOD_DB"] = str(shutil.copy(release / "blightwood.db", tmp_path))
    await club.restart()
    overview = await reviewed(club, match="1")
    page, _, _ = await worst_turn(club, await club.services.matches.get(1), overview)
    assert "**Better**" in page.content


async def test_a_log_that_is_damaged_meanwhile_ends_the_review(club, slices):
    await finished(club)
    hold(club, slices, 0)
    reply = await club.south.slash(club.channel, "review")
    await club.store.db.write("UPDATE actions SET events = 'x'")
    slices.gate.release()
    await club.wait(4)
    assert (
        "can no longer be read" in said(reply) and await club.services[ReviewService].get(1) is None
    )


async def test_a_review_pauses_while_the_bot_is_overloaded(club, slices):
    match = await finished(club)
    with club.env.time_context():
        await club.services[ReviewService].request(match)
    with mock.patch.dict(GIVEN_UP_AT, {"reviews": 0}):
        await club.wait(10)
    assert not slices
    await club.wait(20)
    assert (await club.services[ReviewService].get(match.id)).whole
