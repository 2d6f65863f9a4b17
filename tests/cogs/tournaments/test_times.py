from datetime import UTC, datetime

import pytest

import bot
from arena.tournaments.refusals import BadStartTime, StartTimeFar, StartTimePast
from cogs.tournaments.times import read_start
from ui.i18n import Languages

LANGUAGES = Languages(bot.HOME / "locales")
# A Thursday.
NOW = datetime(2026, 1, 1, 12, tzinfo=UTC).timestamp()

READINGS = {
    "01 14:00": [
        "in 2h",
        "2H",
        " In 2 hours. ",
        "через 2 часа",
        "120 min",
        "2ч",
        "2 hours from now",
    ],
    "01 13:00": ["in an hour", "через час", "<t:1767272400:F>", "`<t:1767272400>`", "1767272400"],
    "01 13:30": ["1h30m", "in 1 hour and 30 minutes", "1.5h", "через 1,5 часа", "19:00 UTC+5:30"],
    "01 20:00": ["20:00 UTC", "20:00utc", "8pm GMT", "at 20.00 UTC", "23:00 МСК", "3 PM EST"],
    "01 17:00": ["20:00 UTC+3", "20:00 +03:00", "в 8 вечера по Москве", "12:00 UTC−5"],
    "01 19:00": ["20:00 Europe/Berlin", "20:00 CET", "today 14:00 america/new_york"],
    "02 09:00": ["9:00 UTC", "завтра в 12:00 мск", "9am UTC tomorrow", "2026-01-02T09:00:00Z"],
    "02 00:00": ["12am UTC", "02.01 00:00 UTC", "02.01.2026, 03:00 МСК"],
    "03 15:00": ["saturday 18:00 UTC+3", "в субботу в 18:00 МСК", "on Sat at 3pm UTC"],
    "08 11:00": ["thursday 11:00 UTC", "in 6 days 23 hours"],
}


@pytest.mark.parametrize("expected", READINGS)
def test_times_as_people_type_them(expected):
    for text in READINGS[expected]:
        found = read_start(text, NOW, LANGUAGES)
        assert f"{datetime.fromtimestamp(found.at, UTC):%m %d %H:%M}" == f"01 {expected}", text
        assert not found.zone_assumed


def test_a_time_with_no_zone_is_utc_and_says_so():
    assert read_start("20:00", NOW, LANGUAGES) == (NOW + 8 * 3600, True)


def test_what_cannot_be_read_whole_is_refused():
    unclear = ["soon", "20", "in 2", "25:00", "20:00 CST", "-2h", "2h ago", "31.02 10:00", "in"]
    unclear += ["18:00-20:00", "20:00 UTC+30", "20:00 Mars/Base", "tomorrow", "2 months", "1h30"]
    for text in [*unclear, "<t:1:F> x", "h" * 200, "1h" * 99 + "!"]:
        with pytest.raises(BadStartTime):
            read_start(text, NOW, LANGUAGES)
    for text in ["today 11:00", "<t:1>", "0m", "2025-12-31 20:00"]:
        with pytest.raises(StartTimePast):
            read_start(text, NOW, LANGUAGES)
    for text in ["91d", "9" * 150 + "h", "9999-01-01 10:00"]:
        with pytest.raises(StartTimeFar):
            read_start(text, NOW, LANGUAGES)
