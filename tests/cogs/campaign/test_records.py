"""A mission's record can be checked like any other."""

import pytest

from arena.record.audit import rule_differences
from arena.record.reading import RecordSetupWrong, RecordWrong, read_record
from cogs.campaign.routes import StartMission
from tools.harness.campaign import mission, open_up_to, play_the_solution


async def record_of_a_win(club, mission_id):
    await open_up_to(club, club.south, mission_id)
    way = (await club.south.slash(club.channel, "campaign")).response
    await club.forge(club.south, way, StartMission(mission_id).id)
    await play_the_solution(club, club.south)
    [file] = (await club.south.slash(club.channel, "record", match="1")).response.attachments
    return (await file.read()).decode()


@pytest.mark.parametrize("mission_id", ["1-01", "1-06", "1-08"])
async def test_it_starts_from_the_missions_position_and_follows_the_rules(club, mission_id):
    record = read_record(await record_of_a_win(club, mission_id))
    start = mission(mission_id).start()
    assert (record.opening.key, record.opening.goal) == (start.key, start.goal)
    assert not list(rule_differences(record))
    assert record.turns[-1].after.outcome.winner == "south"


async def test_a_damaged_setup_is_named_by_its_line(club):
    text = await record_of_a_win(club, "1-08")
    line = text[: text.index("Setup:")].count("\n") + 1
    for old, new in (
        ('{"position"', '{"posit'),
        ('"hp":', '"hp":99'),
        ('"targets":[', '"targets":[999,'),
    ):
        assert old in text
        with pytest.raises((RecordWrong, RecordSetupWrong)) as refused:
            read_record(text.replace(old, new))
        assert refused.value.line == line
