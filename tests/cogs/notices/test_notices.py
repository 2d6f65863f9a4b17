"""Being told of a turn by DM."""

from arena.matches.pace import HOUR
from arena.notices.model import Subscription
from arena.notices.service import NoticeService
from tests.elsewhere import begin_between_servers, close_dms, dm_of, dms_tried
from tools.harness.playing import begin, play
from tools.harness.simulator import DEADLINE, said


async def ask(club, member, label="DM me my turns"):
    panel = (await member.slash(club.channel, "notify")).response
    return await member.click(panel, label=label)


def notices(member):
    return [message.content for message in dm_of(member).history() if "https://" in message.content]


async def test_a_daily_turn_is_told_once_and_only_to_one_who_asked(club):
    club.russians.add(club.north.id)
    await ask(club, club.north, "Писать о моём ходе")
    await begin(club, army="skirmish", pace="daily")
    assert "/notify" in club.board().content
    await club.wait(4)
    await play(club, "end")
    await club.wait(4)
    [notice] = notices(club.north)
    assert "Ваш ход" in notice and notice.endswith(f"/{club.channel.id}/{club.board().id}")
    assert int(DEADLINE.search(notice)[1]) == int((await club.match()).deadline)
    await club.restart(10)
    await club.wait(4)
    assert len(notices(club.north)) == 1 and dms_tried(club, club.south) == 0

    await club.north.user.click(dm_of(club.north).last_message, label="Уведомления")
    await ask(club, club.north, "Не писать о ходе")
    await play(club, "end end")
    await club.wait(4)
    assert len(notices(club.north)) == 1


async def test_a_relaxed_turn_is_told_after_a_minute_and_a_classic_one_never(club):
    await ask(club, club.south)
    await begin(club, club.guild.create_text_channel("quick"))
    await begin(club, army="skirmish", pace="relaxed")
    await club.leap(50)
    assert not notices(club.south)
    await club.leap(10)
    await club.wait(2)
    [notice] = notices(club.south)
    assert "match 2" in notice


async def test_closed_dms_are_noticed_once_and_hold_up_no_clock(club):
    await ask(club, club.south)
    close_dms(club, club.south)
    await begin(club, army="skirmish", pace="daily")
    for _ in range(2):
        await club.wait(4)
        await play(club, "end end")
    await club.wait(4)
    assert dms_tried(club, club.south) == 2, "the first DM, and one that was refused"
    await club.leap(24 * HOUR)
    assert (await club.match()).counters.idle["south"] == 1

    panel = (await club.south.slash(club.channel, "notify")).response
    assert "stopped trying" in panel.content
    club.mend()
    assert "stopped trying" not in said(await club.south.click(panel, label="Try again"))


async def test_closed_dms_come_to_light_when_they_are_asked_for_and_are_forgotten(club):
    close_dms(club, club.south)
    panel = (await club.south.user.slash("notify")).response
    assert "stopped trying" in said(await club.south.user.click(panel, label="DM me my turns"))
    await club.services.players.forget(club.south.id)
    assert await club.services[NoticeService].subscription(club.south.id) == Subscription()


async def test_a_taken_seek_is_told_to_one_who_asked(club):
    await ask(club, club.south, "DM me my seeks")
    await begin_between_servers(club)
    with club.env.time_context():
        for side in ("south", "north"):
            await club.services[NoticeService].seek_taken(await club.match(), side)
    await club.wait(4)
    [notice] = notices(club.south)
    assert "seek is taken" in notice and notice.endswith(str(club.board().id))
    assert dms_tried(club, club.north) == 0
