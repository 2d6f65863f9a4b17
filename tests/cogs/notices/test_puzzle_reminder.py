"""Being reminded of the daily puzzle by DM."""

from collections import Counter

import pytest

from arena.matches.pace import DAY, HOUR
from arena.notices.model import RemindOfPuzzle
from arena.notices.reminders import IGNORED_LIMIT, first_reminder, postponed
from arena.puzzles.service import PuzzleService
from tests.elsewhere import close_dms, dm_of, dms_tried
from tests.seeking import forget, local
from tools.harness.simulator import labels, said

ON, OFF = "DM me the daily puzzle", "No DMs of the puzzle"


async def switch(club, label=ON):
    panel = (await club.south.slash(club.channel, "notify")).response
    return await club.south.click(panel, label=label)


def reminders(club):
    return [message for message in dm_of(club.south).history() if "🧩" in message.content]


async def pass_days(club, count=1):
    for _ in range(count):
        await club.leap(DAY)


async def give_up_the_puzzle(club):
    puzzles, user = club.services[PuzzleService], club.south.id
    with club.env.time_context():
        seen = await puzzles.progress(user, puzzles.of_day(puzzles.today).number)
        await puzzles.give_up(user, seen)


async def jobs(club):
    return await club.store.db.read("SELECT 1 FROM jobs WHERE kind = 'puzzle-reminder'")


async def test_it_comes_once_a_day_in_the_users_language_and_opens_the_puzzle(club):
    club.russians.add(club.south.id)
    await switch(club, "Напоминать о задаче дня")
    await club.leap(DAY - HOUR)
    assert not reminders(club)
    await club.leap(HOUR)
    await club.restart(10)
    await club.wait(4)
    [reminder] = reminders(club)
    assert "Вас ждёт задача дня" in reminder.content and dms_tried(club, club.north) == 0
    opened = await club.south.user.click(reminder, label=labels(reminder)[0])
    assert opened.ephemeral and opened.response.attachments

    await switch(club, "Не напоминать о задаче")
    await switch(club, "Напоминать о задаче дня")
    await club.wait(4)
    await switch(club, "Не напоминать о задаче")
    await pass_days(club)
    assert len(reminders(club)) == 1 and not await jobs(club)


async def test_one_who_has_played_is_not_reminded(club):
    await club.leap(12 * HOUR)
    await switch(club)
    await club.leap(DAY - HOUR)
    await give_up_the_puzzle(club)
    await club.leap(HOUR)
    assert not reminders(club)
    await pass_days(club)
    assert len(reminders(club)) == 1


async def test_it_stops_when_ignored_and_playing_starts_the_count_again(club):
    await switch(club)
    await pass_days(club, 2)
    await give_up_the_puzzle(club)
    await pass_days(club, IGNORED_LIMIT + 2)
    warned = ["stop reminding" in each.content for each in reminders(club)]
    assert warned == [False] * (IGNORED_LIMIT + 1) + [True] and not await jobs(club)
    await switch(club)
    await pass_days(club)
    assert len(reminders(club)) == len(warned) + 1
    assert "stop reminding" not in reminders(club)[-1].content


async def test_closed_dms_stop_it_until_the_user_tries_again(club):
    await switch(club)
    close_dms(club, club.south)
    await pass_days(club, 3)
    assert dms_tried(club, club.south) == 2 and not await jobs(club)
    club.mend()
    assert "did not let me" not in said(await switch(club, "Try again"))
    await pass_days(club)
    assert len(reminders(club)) == 1


@pytest.mark.both_databases
async def test_forget_erases_it(club):
    await switch(club)
    assert await jobs(club)
    await forget(local(club, club.south))
    await pass_days(club)
    assert not await jobs(club) and not reminders(club)
    assert not await club.store.db.read("SELECT 1 FROM subscriptions")


async def test_days_of_downtime_give_one_reminder(club):
    await switch(club)
    await club.leap(3 * DAY + 5 * HOUR)
    assert not reminders(club)
    for _ in range(14):
        await club.leap(280)
    assert len(reminders(club)) == 1


def test_those_missed_in_downtime_are_spread_over_an_hour():
    now = 5 * DAY + 9 * HOUR
    users = [(1_400_000_000 + n) << 22 for n in range(10_000)]
    times = [postponed(RemindOfPuzzle(user, HOUR, DAY + HOUR), now).at for user in users]
    assert now < min(times) and max(times) <= now + HOUR
    assert max(Counter(times).values()) < 15


def test_a_reminder_leaves_time_to_solve_and_keeps_its_usual_hour():
    assert first_reminder(1, DAY - 60).at == 2 * DAY - 2 * HOUR - 60
    evening = RemindOfPuzzle(1, 20 * HOUR, 20 * HOUR)
    assert postponed(evening, DAY + HOUR).at == DAY + 20 * HOUR
    assert postponed(evening, DAY - 1).at == DAY + 20 * HOUR


async def test_a_reminder_refused_during_forget_does_not_store_the_user_again(club, monkeypatch):
    await switch(club)
    close_dms(club, club.south)
    send_dm, tried = club.bot.sender.send_dm, dms_tried(club, club.south)

    async def forget_and_send(user, *rest):
        await club.services.players.forget(user)
        await send_dm(user, *rest)

    monkeypatch.setattr(club.bot.sender, "send_dm", forget_and_send)
    await pass_days(club)
    assert dms_tried(club, club.south) == tried + 1
    assert not await club.store.db.read("SELECT 1 FROM subscriptions") and not await jobs(club)
