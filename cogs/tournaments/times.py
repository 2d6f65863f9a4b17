"""A time to come, as people type it: "in 2h", "saturday 20:00 UTC+3", a Discord timestamp."""

import contextlib
import re
from collections.abc import Mapping
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import Final, NamedTuple
from zoneinfo import ZoneInfo

from arena.matches.pace import DAY, HOUR, MINUTE
from arena.tournaments.refusals import BadStartTime, StartTimeFar, StartTimePast
from ui.i18n import Translator

FARTHEST_DAYS: Final = 90

_UNITS: Final = {"minutes": MINUTE, "hours": HOUR, "days": DAY, "weeks": 7 * DAY}
_WEEKDAYS: Final = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAYS: Final = ("today", "tomorrow", *_WEEKDAYS)
_MEANINGS: Final = ("filler", *_UNITS, *_DAYS, "am", "pm", "utc", "moscow")
# Hours from UTC. Names that mean different zones in different countries, such as CST, are left out.
_ZONES: Final = {"utc": 0, "moscow": 3, "cet": 1, "cest": 2, "eet": 2, "eest": 3}
_AMERICAN_ZONES: Final = {"est": -5, "edt": -4, "pst": -8, "pdt": -7}

_STAMP: Final = r"<t:(\d{1,12})(?::[a-zA-Z])?>|(\d{10})"
_SPAN: Final = rf"(\d+(?:[.,]\d+)?)? ?({'|'.join(_UNITS)}) ?"
_MOMENT: Final = (
    rf"(?:(?P<day>{'|'.join(_DAYS)}|\d{{4}}-\d\d-\d\d|\d\d?\.\d\d(?:\.\d{{4}})?),? (?:t )?)?"
    r"(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d)(?::\d\d)?)?(?: hours)?(?: (?P<half>am|pm))?"
    r"(?: (?P<zone>[a-z]+))?(?: ?(?P<sign>[-+]) ?(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?)?"
)


class StartTime(NamedTuple):
    at: float
    # A time of day came with no zone, and was taken as UTC.
    zone_assumed: bool = False


def read_start(text: str, now: float, languages: Mapping[str, Translator]) -> StartTime:
    """Words of any language are understood. What cannot be read whole is refused."""
    found = None
    with contextlib.suppress(ValueError, OverflowError, KeyError, OSError):
        found = _read(text.strip(" `"), now, languages)
    if found is None:
        raise BadStartTime(text)
    if found.at <= now:
        raise StartTimePast(f"{datetime.fromtimestamp(found.at, UTC):%Y-%m-%d %H.%M} UTC")
    if found.at > now + FARTHEST_DAYS * DAY:
        raise StartTimeFar(FARTHEST_DAYS)
    return found


def _read(text: str, now: float, languages: Mapping[str, Translator]) -> StartTime | None:
    if stamp := re.fullmatch(_STAMP, text):
        return StartTime(int(stamp[1] or stamp[2]))
    place = None
    if named := re.search(r"\b[A-Za-z]+(?:/[A-Za-z_]+){1,2}$", text):
        place, text = ZoneInfo(named[0].title()), text[: named.start()]
    text = _in_plain_words(text, languages)
    if place is None and re.fullmatch(f"(?:{_SPAN})+", text):
        spans = ((n.replace(",", ".") or "1", unit) for n, unit in re.findall(_SPAN, text))
        return StartTime(now + sum(float(count) * _UNITS[unit] for count, unit in spans))
    # "20:00 tomorrow" is "tomorrow 20:00".
    text = re.sub(rf"(.+?),? ({'|'.join(_DAYS)})\b", r"\2 \1", text)
    moment = re.fullmatch(_MOMENT, text)
    # A bare number could be an hour of the day, or a count of anything.
    if moment is None or (text.isdigit() and place is None):
        return None
    zone = place or _zone(moment)
    at = _next(moment, datetime.fromtimestamp(now, zone or UTC))
    return StartTime(at.timestamp(), zone_assumed=zone is None)


def _in_plain_words(text: str, languages: Mapping[str, Translator]) -> str:
    """Each word as the name of its meaning, with a space round it."""
    meanings = {
        word: "" if meaning == "filler" else meaning
        for words in languages.values()
        for meaning in _MEANINGS
        for word in words(f"tournament-time.{meaning}").split()
    }
    text = text.casefold().replace("−", "-").rstrip(".")
    text = re.sub(r"[^\W\d_]+", lambda word: f" {meanings.get(word[0], word[0])} ", text)
    return " ".join(text.split()).replace(" ,", ",")


def _zone(moment: re.Match[str]) -> tzinfo | None:
    if not (moment["zone"] or moment["sign"]):
        return None
    offset = timedelta(hours=int(moment["hours"] or 0), minutes=int(moment["minutes"] or 0))
    if not moment["zone"] and moment["minutes"] and moment["sign"] == "-":
        raise ValueError("18:00-20:00 is more likely a span of time than an offset")
    base = timedelta(hours=(_ZONES | _AMERICAN_ZONES)[moment["zone"] or "utc"])
    if offset > timedelta(hours=14):
        raise ValueError("no zone is so far from UTC")
    return timezone(base - offset if moment["sign"] == "-" else base + offset)


def _next(moment: re.Match[str], now: datetime) -> datetime:
    """The first such time after now, unless it names its very day."""
    hour, day, today = int(moment["hour"]), moment["day"], now.date()
    if moment["half"] and hour <= 12:
        hour = hour % 12 + (12 if moment["half"] == "pm" else 0)
    if day is None:
        days = [today, today + timedelta(1)]
    elif day in _WEEKDAYS:
        first = today + timedelta((_WEEKDAYS.index(day) - today.weekday()) % 7)
        days = [first, first + timedelta(7)]
    elif day in _DAYS:
        days = [today + timedelta(_DAYS.index(day))]
    elif "-" in day:
        days = [date.fromisoformat(day)]
    else:
        number, month, *year = map(int, day.split("."))
        passed = (month, number) < (today.month, today.day)
        days = [date(year[0] if year else today.year + passed, month, number)]
    clock = time(hour, int(moment["minute"] or 0), tzinfo=now.tzinfo)
    times = [datetime.combine(each, clock) for each in days]
    return next((each for each in times if each > now), times[-1])
