import zoneinfo
from datetime import UTC, datetime

import pytest

import bot
from arena.tournaments.refusals import (
    AmbiguousStartTime,
    BadStartTime,
    StartTimeFar,
    StartTimePast,
    StartTimeSkipped,
)
from cogs.tournaments.times import read_start, suggest_starts
from ui.i18n import Languages

LANGUAGES = Languages(bot.HOME / "locales")
# A Thursday.
NOW = datetime(2026, 1, 1, 12, tzinfo=UTC).timestamp()

READINGS = {
    "01 14:00": [
        "in 2h",
        "2H",
        "In 2 hours. ",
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


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


FRIDAY = utc("2026-07-03 12:00")
SUMMER = {
    "07-03 21:30": "tonight at 9:30 UTC; 9:30 tonight; this evening at 9.30; 9:30 p.m.;"
    "21:30 Etc/UTC",
    "07-03 20:00": "tonight @ 8; friday 20:00; this fri 8pm; at 20; в 20 часов;"
    "в 8 вечера; в 20-00;"
    "8 o'clock in the evening; сегодня вечером в 8; 20:00 etc/utc; 20 hours UTC; at 20.00",
    "07-03 17:00": "в 20 часов мск; в 8 часов вечера по московскому времени; 22:00 МСК+2;"
    "20:00 (UTC+3)",
    "07-03 13:00": "в час дня; 1 in the afternoon; 2026-07-03T08:00:00-05:00",
    "07-03 14:00": "в 2 часа дня; в 2 дня",
    "07-03 12:30": "in half an hour; через полчаса",
    "07-03 18:00": "20:00 CET; 20:00 cest; 8pm Berlin time; 7pm BST; 11am PST; 20:00 EUROPE/BERLIN",
    "07-04 00:00": "8pm EST; 8pm US/Eastern; 8PM us/eastern; 8pm ET; 8pm New York; midnight;"
    "tonight at midnight; сегодня в полночь; today 24:00; tonight at 12;"
    "20:00 America/Port-au-Prince",
    "07-04 01:00": "tonight at 1; tonight 1am; в час ночи; 20:00 Etc/GMT+5",
    "07-04 08:00": "через 20 часов; tomorrow morning at 8; завтра в 8 утра; tomorrow at 08",
    "07-04 12:00": "noon; 12 noon; tomorrow noon; завтра в полдень; в субботу в 12 дня; 4.07 noon",
    "07-04 20:30": "завтра в 20 часов 30 минут; tomorrow night 8:30; 20:30 04.07; 04.07 20.30",
    "07-05 12:00": "через 2 дня; 2 дня",
    "07-05 20:00": "Jul 5 20:00; 5 July 8pm; Sunday, July 5th, 2026 at 8 PM; the 5th of july 20:00;"
    "5 июля в 20:00; 5-го июля 2026 года в 8 вечера; 20:00 jul. 5; послезавтра в 20:00;"
    "day after tomorrow 8pm; in 2 days at 20:00; через 2 дня в 20:00",
    "07-08 20:00": "next wednesday 20:00; в следующую среду в 20:00",
    "07-10 20:00": "next friday 20:00; в следующую пятницу в 20:00; через неделю в 20:00",
    "07-11 20:00": "saturday next week 8pm; на следующей неделе в субботу в 20:00",
    "07-15 20:00": "7/15 20:00; 15/7/2026 20:00",
}


@pytest.mark.parametrize("expected", SUMMER)
def test_no_word_that_changes_the_meaning_is_dropped(expected):
    for text in SUMMER[expected].split(";"):
        found = read_start(text, FRIDAY, LANGUAGES)
        assert found.at == utc(f"2026-{expected}"), text
        for words in LANGUAGES.values():
            [(value, label)] = suggest_starts(text, FRIDAY, LANGUAGES, words)
            assert value == label and read_start(value, FRIDAY + 60, LANGUAGES).at == found.at, text


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("tomorrow at 8", ["07-04 08:00", "07-04 20:00"]),
        ("next sunday 20:00", ["07-05 20:00", "07-12 20:00"]),
        ("sunday midnight", ["07-05 00:00", "07-06 00:00"]),
        ("8/9 20:00", ["08-09 20:00", "09-08 20:00"]),
    ],
)
def test_a_time_with_two_meanings_is_refused_and_both_are_offered(text, readings):
    with pytest.raises(AmbiguousStartTime):
        read_start(text, FRIDAY, LANGUAGES)
    offered = suggest_starts(text, FRIDAY, LANGUAGES, LANGUAGES["ru"])
    chosen = [read_start(value, FRIDAY, LANGUAGES).at for value, _ in offered]
    assert chosen == [utc(f"2026-{each}") for each in readings]


def test_words_that_disagree_or_are_left_over_are_refused():
    for text in [
        "monday 5 July 20:00",
        "tomorrow friday 20:00",
        "today tomorrow 20:00",
        "tonight 9am",
        "20:00 am",
        "8am in the evening",
        "8-9pm",
        "20.07 05.08",
        "in 2 days 3 hours UTC",
        "at 18-20",
        "20:00 CET EST",
        "20:00 CET+1",
        "last friday 20:00",
        "next 20:00",
        "half past 8",
        "the 15th UTC",
        "friday and saturday 20:00",
        "not before 20:00",
        "in 20:00",
        "24:30",
        "noon pm am",
        "2 days UTC",
        "полвосьмого",
        "без пяти 8 вечера",
        "in 2h UTC",
        "5 jul",
        "20:60",
        "next week 8pm",
    ]:
        with pytest.raises(BadStartTime):
            pytest.fail(f"{text}: {read_start(text, FRIDAY, LANGUAGES)}")
    [(value, label)] = suggest_starts("this friday 9:00", FRIDAY, LANGUAGES, LANGUAGES["en"])
    assert value == "this friday 9:00" and "has passed" in label


def test_the_hours_that_the_clocks_skip_and_repeat():
    with pytest.raises(StartTimeSkipped):
        read_start("29 March 2:30 Europe/Berlin", NOW, LANGUAGES)
    autumn = utc("2026-10-01 12:00")
    offered = suggest_starts("25 Oct 2:30 CET", autumn, LANGUAGES, LANGUAGES["en"])
    chosen = [read_start(value, autumn, LANGUAGES).at for value, _ in offered]
    assert chosen == [utc("2026-10-25 00:30"), utc("2026-10-25 01:30")]


def test_every_zone_is_known_in_any_case_with_no_system_database():
    zoneinfo.reset_tzpath([])
    zoneinfo.ZoneInfo.clear_cache()
    try:
        for name in zoneinfo.available_timezones():
            expected = datetime(2026, 1, 5, 20, tzinfo=zoneinfo.ZoneInfo(name)).timestamp()
            found = read_start(f"Jan 5 20:00 {name.swapcase()}", NOW, LANGUAGES)
            assert found.at == expected and ("/" not in name or str(found.zone) == name), name
    finally:
        zoneinfo.reset_tzpath()


def test_a_time_with_no_zone_is_utc_and_says_so():
    assert read_start("20:00", NOW, LANGUAGES) == (NOW + 8 * 3600, None, True)


def test_what_cannot_be_read_whole_is_refused():
    unclear = ["soon", "20", "in 2", "25:00", "20:00 CST", "-2h", "2h ago", "31.02 10:00", "in"]
    unclear += ["18:00-20:00", "20:00 UTC+30", "20:00 Mars/Base", "tomorrow", "2 months", "1h30"]
    for text in [*unclear, "<t:1:F> x", "h" * 200, "h " * 99 + "x", "1h" * 99 + "!"]:
        with pytest.raises(BadStartTime):
            read_start(text, NOW, LANGUAGES)
    for text in ["today 11:00", "<t:1>", "0m", "2025-12-31 20:00"]:
        with pytest.raises(StartTimePast):
            read_start(text, NOW, LANGUAGES)
    for text in ["91d", "9" * 150 + "h", "9999-01-01 10:00"]:
        with pytest.raises(StartTimeFar):
            read_start(text, NOW, LANGUAGES)
