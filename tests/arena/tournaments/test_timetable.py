"""When a weekly tournament comes back."""

from datetime import datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace

from arena.tournaments.timetable import next_week, weekly_from
from tools.harness.tournaments import started

BERLIN = ZoneInfo("Europe/Berlin")


@pytest.mark.parametrize(
    ("zone", "first", "following"),
    [
        (BERLIN, "2026-03-27 20:00", ["04-03 20:00+0200"]),
        (BERLIN, "2026-10-23 20:00", ["10-30 20:00+0100"]),
        # The clocks skip this hour, and only that week is late.
        (BERLIN, "2026-03-22 02:30", ["03-29 03:30+0200", "04-05 02:30+0200"]),
        (BERLIN, "2026-10-18 02:30", ["10-25 02:30+0200", "11-01 02:30+0100"]),
        (ZoneInfo("Australia/Sydney"), "2026-04-03 19:00", ["04-10 19:00+1000"]),
        (timezone(timedelta(hours=5.5)), "2026-03-27 20:00", ["04-03 20:00+0530"]),
    ],
)
def test_it_keeps_its_local_time(zone, first, following):
    at = datetime.fromisoformat(first).replace(tzinfo=zone).timestamp()
    event = started(2, weekly=weekly_from(at, zone))
    for expected in following:
        event = replace(next_week(event, at + 3600), entrants=event.entrants)
        at = event.next_round_at
        assert f"{datetime.fromtimestamp(at, zone):%m-%d %H:%M%z}" == expected


def test_one_that_was_played_early_does_not_come_back_in_the_same_week():
    at = 1_800_000_000
    second = replace(next_week(started(2, weekly=weekly_from(at, None)), at), entrants={})
    assert next_week(second, at + 3600).next_round_at == at + 14 * 86400
