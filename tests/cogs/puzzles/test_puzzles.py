"""`/puzzle`, by taps. No test relies on which puzzle has which number."""

import re
from datetime import timedelta
from unittest import mock

import pytest
from msgspec.structs import replace

from arena.matches.history import PlayedTurn
from arena.matches.model import Place
from arena.matches.pace import DAY
from arena.puzzles.model import end_of
from arena.puzzles.service import PuzzleService
from arena.puzzles.store import PuzzleStore
from arena.reviews.service import ReviewService
from arena.store.refusals import StoreFailed
from cogs.puzzles.routes import ShareScore, ShowSolution
from engine import Attack, Move
from puzzles import judge
from tests.elsewhere import user_of
from tests.practice import play_turn, prepare
from tools.harness.playing import begin, play, surrender
from tools.harness.simulator import buttons, labels, picture, said
from ui.routes.turns import PickUnit, Practice, with_finish
from ui.views.narration import tell_unrolled


async def go_to_day(club, wanted=lambda puzzle: puzzle.goal == "win-in-1", start=1):
    """Leap to the noon of the next day whose puzzle is wanted."""
    puzzles = club.services[PuzzleService]
    with club.env.time_context():
        days = (puzzles.today + timedelta(ahead) for ahead in range(start, 1000))
        day = next(day for day in days if wanted(puzzles.of_day(day)))
    await club.leap(end_of(day) - 12 * 3600 - club.now())
    return puzzles.of_day(day)


async def opened(club, user=None):
    reply = await (user or club.south).slash(club.channel, "puzzle")
    assert reply.ephemeral
    return reply.response


async def solve(club, puzzle, message=None):
    message = message or await opened(club)
    while puzzle:
        message = await play_turn(club.south, message, puzzle.game, puzzle.solution)
        puzzle = judge(puzzle, puzzle.solution).follow_up
    return message


async def miss(club, puzzle):
    """Passing solves no puzzle."""
    return await play_turn(club.south, await opened(club), puzzle.game, ())


async def test_the_days_puzzle_is_the_same_for_all_and_a_streak_needs_every_day(club):
    puzzle = await go_to_day(club)
    first, other = await opened(club), await opened(club, club.north)
    assert first.content == other.content and "Win in one turn" in first.content
    assert (await picture(first)).tobytes() == (await picture(other)).tobytes()
    done = await solve(club, puzzle, first)
    assert "Solved!" in done.content and "🟩⬜⬜ 🔥 Streak: 1 (best 1)" in done.content
    assert "You have solved this one" in (await opened(club)).content
    assert "Tries left: 3 · 🔥 Streak: 0" in (await opened(club, club.north)).content

    puzzle = await go_to_day(club, lambda _: True)
    assert "Streak: 2 (best 2)" in (await solve(club, puzzle)).content
    await go_to_day(club, lambda _: True, start=2)
    assert "Streak: 0 (best 2)" in (await opened(club)).content
    assert not club.public()


async def test_a_wrong_try_is_refuted_and_the_third_loses_the_day(club):
    puzzle = await go_to_day(club, lambda puzzle: puzzle.goal == "survive")
    wrong = await miss(club, puzzle)
    assert "The enemy can answer as shown, and you lose" in wrong.content
    assert "\n🟧 " in wrong.content and "Tries left: 2" in wrong.content and wrong.attachments
    assert labels(wrong) == ["Try again", "Solution"]
    await miss(club, puzzle)
    assert "🟥🟥🟥 Today's puzzle no longer counts" in (await miss(club, puzzle)).content
    late = await solve(club, puzzle)
    assert "No reply can finish you" in late.content and "your streak is 0" in late.content


@pytest.mark.both_databases
async def test_a_win_in_two_goes_on_after_a_restart(club):
    def has_two_turns(puzzle):
        return puzzle.goal == "win-in-2" and judge(puzzle, puzzle.solution).follow_up

    puzzle = await go_to_day(club, has_two_turns)
    half = await play_turn(club.south, await opened(club), puzzle.game, puzzle.solution)
    assert "best defence" in half.content and "second turn" in half.content
    await club.restart()
    rest = judge(puzzle, puzzle.solution).follow_up
    wrong = await play_turn(club.south, half, rest.game, ())
    assert "does not win" in wrong.content and "Tries left: 2" in wrong.content
    again = (await club.south.click(wrong, label="Try again")).response
    assert "second turn" in again.content
    assert "🟥🟩⬜ 🔥 Streak: 1" in (await solve(club, rest, again)).content


async def test_a_second_press_or_an_old_panel_plays_nothing(club):
    puzzle = await go_to_day(club)
    right = await prepare(club.south, await opened(club), puzzle.game, puzzle.solution)
    preview, wrong = await prepare(club.south, await opened(club), puzzle.game, ())
    with club.held() as presses:
        for _ in range(2):
            await club.south.click(preview, custom_id=wrong)
    await club.emit(*presses)
    old = await club.forge(club.south, *right)
    assert club.services.languages["en"]("outdated") in said(old)
    assert "Tries left: 2" in said(old) and "Solved" not in said(old)


async def test_yesterdays_panel_does_not_count_and_tomorrows_cannot_be_opened(club):
    puzzle = await go_to_day(club)
    old = await opened(club)
    await go_to_day(club, lambda _: True)
    asked_again = await club.south.click(old, custom_id=buttons(old)[0]["custom_id"])
    late = await solve(club, puzzle, asked_again.response)
    assert "Solved!" in late.content and "Only the daily puzzle counts" in late.content
    assert "Share" not in labels(late)
    today = await opened(club)
    assert "Streak: 0" in today.content
    with club.env.time_context():
        coming = (
            club.services[PuzzleService]
            .of_day(club.services[PuzzleService].today + timedelta(1))
            .number
        )
    for route in (PickUnit(Practice("puzzle", coming).ref), ShowSolution(coming, 0, True)):
        assert "cannot be opened" in said(await club.forge(club.south, today, route.id))
    assert "no result" in said(await club.forge(club.south, today, ShareScore(puzzle.number).id))


async def test_looking_at_the_solution_asks_first_and_ends_the_streak(club):
    await solve(club, await go_to_day(club))
    puzzle = await go_to_day(club, lambda _: True)
    panel = await prepare(club.south, await opened(club), puzzle.game, puzzle.solution)
    asked = (await club.south.click(await opened(club), label="Solution")).response
    assert "Streak: 1" in (await opened(club)).content and not asked.attachments
    shown = (await club.south.click(asked, label="Give up and show it")).response
    assert "One solution:\n🔵 " in shown.content and "streak is 0 (best 1)" in shown.content
    assert "Solved" not in said(await club.forge(club.south, *panel))


async def test_more_come_by_grade_and_a_finished_one_does_not_come_again(club):
    await go_to_day(club)

    async def another(message, label):
        message = (await club.south.click(message, label=label)).response
        return message, re.match(r"🧩 \*\*Puzzle (\d+)\*\* · (\w+)", message.content).groups()

    message, (first, grade) = await another(await opened(club), "A hard one")
    shown = (await club.south.click(message, label="Solution")).response
    assert grade == "hard" and "One solution" in shown.content
    message, (second, _) = await another(await opened(club), "A hard one")
    message, (third, _) = await another(message, "A hard one")
    assert len({first, second, third}) == 3
    message, (_, grade) = await another(message, "An easy one")
    back = await club.south.click(message, label="Today's puzzle")
    assert grade == "easy" and "Tries left: 3" in said(back)


async def test_a_result_is_shared_once_and_spoils_nothing(club):
    club.rename(club.south, "@everyone *x*")
    puzzle = await go_to_day(club)
    await miss(club, puzzle)
    done = await solve(club, puzzle)
    await club.south.click(done, label="Share")
    await club.restart()
    assert "only once" in said(await club.south.click(done, label="Share"))
    [post] = club.public()
    assert "🟥🟩⬜" in post.content and "on try 2. 🔥 Streak: 1" in post.content
    assert not re.search(r"\b[a-k]\d|@everyone|\*x\*", post.content) and not post.attachments
    own = await club.north.click(post, custom_id=buttons(post)[0]["custom_id"])
    assert own.ephemeral and "Tries left: 3" in said(own)


async def test_a_share_that_breaks_off_is_not_used_up(club):
    done = await solve(club, await go_to_day(club))
    with mock.patch.object(club.bot.sender, "try_deliver", side_effect=StoreFailed("full")):
        await club.south.click(done, label="Share")
    assert not club.public()
    await club.south.click(done, label="Share")
    assert len(club.public()) == 1


async def test_where_a_result_was_shared_is_erased_with_the_server(club):
    puzzle = await go_to_day(club)
    await club.south.click(await solve(club, puzzle), label="Share")
    store, key = PuzzleStore(club.store.db), (club.south.id, puzzle.number)
    attempt = await store.attempt(*key)
    assert attempt.shared_in == ((club.guild.id, club.channel.id),)
    await store.save_attempt(*key, replace(attempt, shared_in=(7, *attempt.shared_in, (8, 9))))
    await club.remove_server()
    await club.leap(30 * DAY + 60)
    await club.wait(2)
    attempt = await store.attempt(*key)
    assert attempt.score and attempt.shared_in == (7, (8, 9))
    assert attempt.is_shared_in(Place(1, 7)) and attempt.is_shared_in(Place(8, 9))


async def test_it_speaks_russian_and_is_forgotten(club):
    club.russians.add(club.south.id)
    done = await solve(club, await go_to_day(club))
    assert "Решено!" in done.content and "Серия: 1" in done.content
    club.russians.clear()
    question = await club.south.slash(club.channel, "forget")
    await club.south.click(question.response, label="Erase my data")
    assert "Tries left: 3 · 🔥 Streak: 0 (best 0)" in (await opened(club)).content


async def test_one_streak_follows_a_player_into_the_dm(club):
    puzzle = await go_to_day(club)
    await miss(club, puzzle)
    user = user_of(club.south)
    question = (await user.slash("puzzle")).response
    done = await play_turn(user, question, puzzle.game, puzzle.solution)
    assert "🟥🟩⬜ 🔥 Streak: 1" in done.content
    assert "on try 2" in said(await user.click(done, label="Share"))


async def test_the_solution_goes_on_from_the_players_own_first_turn(club):
    def other_first_turn(puzzle):
        steps = tuple(step for step in puzzle.solution if isinstance(step, Move | Attack))
        if puzzle.goal != "win-in-2" or not steps:
            return None
        stored = judge(puzzle, puzzle.solution).tried.after
        for way in "NESW":
            turn = with_finish(steps[0].unit, steps, way)
            if (verdict := judge(puzzle, turn)).follow_up and verdict.tried.after != stored:
                return turn
        return None

    puzzle = await go_to_day(club, other_first_turn)
    own = other_first_turn(puzzle)
    half = await play_turn(club.south, await opened(club), puzzle.game, own)
    asked = (await club.south.click(half, label="Solution")).response
    shown = (await club.south.click(asked, label="Give up and show it")).response
    rest = judge(puzzle, own).follow_up
    won = judge(rest, rest.solution).tried
    story = tell_unrolled(club.services.host_words, PlayedTurn(won.before, won.events, won.after))
    assert f"After your first turn and the enemy's reply, this wins:\n{story}\n" in shown.content


async def test_forget_leaves_no_trace_in_puzzles_reviews_shares_or_jobs(club):
    user = user_of(club.south)
    puzzle = await go_to_day(club)
    done = await play_turn(
        user, (await user.slash("puzzle")).response, puzzle.game, puzzle.solution
    )
    await user.click(done, label="Share")
    await begin(club, army="skirmish")
    await play(club, "end end")
    await surrender(club, club.south)
    replay = (await user.slash("replay")).response
    assert "shared a match" in said(await user.click(replay, label="Share"))
    assert "only once" in said(await user.click(replay, label="Share"))
    with club.env.time_context():
        await club.services[ReviewService].request(await club.match())

    async def traces():
        tables = ("puzzle_attempts", "puzzle_streaks", "puzzle_posts", "reviews", "shares", "jobs")
        rows = [row for name in tables for row in await club.store.db.read(f"SELECT * FROM {name}")]
        stored = str([dict(row) for row in rows])
        return [number for number in (user.id, user.dm_channel.id) if str(number) in stored]

    assert len(await traces()) == 2
    question = await club.south.slash(club.channel, "forget")
    await club.south.click(question.response, label="Erase my data")
    assert not await traces()


async def test_a_day_counts_once_when_an_upgrade_replaces_its_puzzle(club):
    old = await go_to_day(club)
    done = await solve(club, old)
    new = replace(old, number=9999)
    club.services[PuzzleService]._puzzles = [new] * 100
    assert "`/puzzle` gives today's" in said(await club.south.click(done, label="Share"))
    for _ in range(3):
        await miss(club, new)
    await solve(club, new)
    await club.leap(DAY)
    assert "Streak: 1 (best 1)" in (await opened(club)).content
