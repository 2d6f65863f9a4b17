"""A time to come, as people type it: "in 2h", "saturday 20:00 UTC+3", a Discord timestamp.

Each word is replaced by the name of its meaning. The zone, the day and the time of day are then
taken out of the text. If any word is left over, or two of them disagree, the text is refused.
"""

import re
from collections.abc import Mapping
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import Final, NamedTuple

from arena.matches.pace import DAY, HOUR, MINUTE
from arena.tournaments import refusals
from cogs.tournaments.zones import take_zone
from engine import Refusal
from ui.i18n import Translator
from ui.parsing.choices import Suggestion
from ui.text import CHOICE_LIMIT

FARTHEST_DAYS: Final = 90

_UNITS: Final = {"minutes": MINUTE, "hours": HOUR, "days": DAY, "weeks": 7 * DAY}
_NEAR_DAYS: Final = ("today", "tomorrow", "overmorrow")
_WEEKDAYS: Final = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS: Final = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
# The hours that each part of the day allows.
_PARTS: Final = {
    "am": range(12),
    "pm": range(12, 24),
    "morning": range(12),
    "afternoon": range(12, 19),
    "evening": range(16, 24),
    "night": (*range(18, 24), *range(6)),
}
_MEANINGS: Final = (
    *("filler", "in", "at", "from", "now", "this", "next", "after", "half", "halfhour", "th"),
    *("year", "tonight", "noon", "midnight", "utc", "moscow"),
    *(*_UNITS, *_NEAR_DAYS, *_WEEKDAYS, *_MONTHS, *_PARTS),
)
_PART: Final = "|".join(_PARTS)
_REWRITES: Final = {
    r"half hours|halfhour": "0.5 hours",
    r"days after tomorrow": "overmorrow",
    r"tonight": "today night",
    rf"this (?={_PART})": "today ",
    r"at hours": "at 1",  # «в час дня»
    r"(^|in |weeks )(\d+) afternoon": r"\1\2 days",  # «дня» means both
    r"(at \d\d?)-(?=[03]0\b)": r"\1:",  # «в 20-00»
    r"(?<=\d)- th": " th",  # «5-го»
    rf"({'|'.join(_WEEKDAYS + _MONTHS)}) ?\.": r"\1",
}
_STAMP: Final = r"<t:(\d{1,12})(?::[a-z])?>|(\d{10})"
_SPAN: Final = rf"(?:(\d+(?:[.,]\d+)?) )?({'|'.join(_UNITS)}) ?"
# A minus with no zone before it is mostly a range, as in 18:00-20:00.
_OFFSET: Final = (
    r"(?:(utc|moscow) ?|(?=\+)|(?<=:\d\d:\d\d)(?=-)|(?<= )(?=-\d$))"
    r"(?:([-+]) ?(\d\d?)(?::?([0-5]\d))?(?!\S))?"
)
_MONTH: Final = rf"(?P<month>{'|'.join(_MONTHS)})"
_YEAR: Final = r"(?: (?P<year>\d{4})(?: year)?)?"
_DATES: Final = (
    r"(?P<year>\d{4})-(?P<month>\d\d?)-(?P<day>\d\d?)(?: t)?",
    rf"(?<!at )(?P<day>\d\d?)(?: th)? {_MONTH}{_YEAR}",
    rf"{_MONTH} (?P<day>\d\d?)(?: th)?{_YEAR}",
    r"(?P<day>\d\d?)(?P<slash>/)(?P<month>\d\d?)(?:/(?P<year>\d{4}))?",
    r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})",
    # Alone, 20.05 is a time of day. Beside 21.05, either could be the date.
    r"(?<!at )(?P<day>\d\d?)\.(?P<month>0[1-9]|1[0-2])"
    r"(?= .*(?:\d|\bnoon|midnight))(?! \d\d?\.(?:0[1-9]|1[0-2]))",
    r"(?<=:\d\d )(?P<day>\d\d?)\.(?P<month>\d\d)",
)
_CLOCK: Final = (
    r"(?:12 )?(?P<named>noon|midnight)|(?P<hour>\d\d?)(?:(?:[:.]| hours (?=\d\d minutes))"
    r"(?P<minute>\d\d)(?::(?P<second>\d\d)| minutes)?)?(?: hours)?"
)


class StartTime(NamedTuple):
    at: float
    # None if the text names none. A time of day is then taken as UTC.
    zone: tzinfo | None = None
    zone_assumed: bool = False


def read_start(text: str, now: float, languages: Mapping[str, Translator]) -> StartTime:
    """Words of any language are understood. What can be read in two ways is refused."""
    found = _readings(text, now, languages)
    if len(found) > 1:
        raise refusals.AmbiguousStartTime(" / ".join(map(_in_figures, found)))
    return found[0]


def suggest_starts(
    text: str, now: float, languages: Mapping[str, Translator], words: Translator
) -> list[Suggestion]:
    """Each reading written out in full, in a form that reads back. Or why there is none."""
    if not text.strip() or len(text) > CHOICE_LIMIT:
        return []
    try:
        found = _readings(text, now, languages)
    except Refusal as refusal:
        return [(text, "⚠️ " + re.sub("[*`]", "", words.refusal(refusal)))]
    return [(written, written) for written in (_written(words, each) for each in found)]


def _written(words: Translator, start: StartTime) -> str:
    at = datetime.fromtimestamp(start.at, start.zone or UTC)
    names = _WEEKDAYS[at.weekday()], _MONTHS[at.month - 1]
    weekday, month = (words(f"tournament-time.{name}").split()[0] for name in names)
    # In the hour that the clocks repeat, only the offset tells the two apart.
    repeated = at.replace(fold=1 - at.fold).utcoffset() != at.utcoffset()
    zone = timezone(at.utcoffset() or timedelta()) if repeated else at.tzinfo
    return f"{weekday}, {at.day} {month} {at.year}, {f'{at:%H:%M:%S}'.removesuffix(':00')} {zone}"


def _in_figures(start: StartTime) -> str:
    at = datetime.fromtimestamp(start.at, start.zone or UTC)
    return f"{at:%Y-%m-%d %H.%M %Z}"


def _readings(text: str, now: float, languages: Mapping[str, Translator]) -> list[StartTime]:
    """Those that are still to come, soonest first. There is at least one."""
    try:
        found = sorted(set(_read(text.casefold().strip(" `."), now, languages)))
        if found[-1].at <= now:
            raise refusals.StartTimePast(_in_figures(found[-1]))
    except (ValueError, OverflowError, IndexError, OSError):
        raise refusals.BadStartTime(text) from None
    found = [each for each in found if each.at > now]
    if found[0].at > now + FARTHEST_DAYS * DAY:
        raise refusals.StartTimeFar(FARTHEST_DAYS)
    return found


def _read(text: str, now: float, languages: Mapping[str, Translator]) -> list[StartTime]:
    if stamp := re.fullmatch(_STAMP, text):
        return [StartTime(int(stamp[1] or stamp[2]))]
    zone: tzinfo | None
    zone, text = take_zone(text)
    rest = _Words(text, languages)
    if zone is None and re.fullmatch(f"(?:in )?(?:{_SPAN})+(?:from now)?", rest.text):
        spans = ((n.replace(",", ".") or "1", unit) for n, unit in re.findall(_SPAN, rest.text))
        return [StartTime(int(now + sum(float(count) * _UNITS[unit] for count, unit in spans)))]
    # A bare number could be an hour of the day, or a count of anything.
    if zone is None and rest.text.isdigit():
        return []
    zone = zone or _take_offset(rest)
    with_day = rest.text
    choices = _take_days(rest, datetime.fromtimestamp(now, zone or UTC).date())
    clocks = _take_clocks(rest, day_named=rest.text != with_day)
    if set(rest.text.split()) - {"at"}:
        return []
    found = []
    for days in choices:
        for clock in clocks:
            times = [datetime.combine(day, time(), zone or UTC) + clock for day in days]
            at = next((each for each in times if each.timestamp() > now), times[-1])
            first, second = (at.replace(fold=fold).timestamp() for fold in (0, 1))
            if first > second:
                raise refusals.StartTimeSkipped
            found += [StartTime(each, zone, zone is None) for each in (first, second)]
    return found


class _Words:
    """The text as names of meanings, less the parts that have been taken out of it."""

    def __init__(self, text: str, languages: Mapping[str, Translator]) -> None:
        meanings = {
            word.casefold(): "" if meaning == "filler" else meaning
            for words in languages.values()
            for meaning in _MEANINGS
            for word in words(f"tournament-time.{meaning}").split()
        }
        text = re.sub(
            r"(?<![a-z])([ap])\.m\b\.?", r"\1m", text.replace("−", "-").replace("@", " at ")
        )
        text = re.sub(r"o['’]clock|[()]|,(?!\d)", " ", text)
        text = re.sub(r"[^\W\d_]+", lambda word: f" {meanings.get(word[0], word[0])} ", text)
        text = " ".join(text.split())
        for pattern, replacement in _REWRITES.items():
            text = re.sub(pattern, replacement, text)
        self.text = " ".join(text.split())

    def take(self, pattern: str) -> re.Match[str] | None:
        """Only whole words are taken."""
        if found := re.search(rf"(?<!\S)(?:{pattern})(?!\S)", self.text):
            self.drop(found)
        return found

    def drop(self, found: re.Match[str]) -> None:
        self.text = " ".join(f"{self.text[: found.start()]} {self.text[found.end() :]}".split())


def _take_offset(rest: _Words) -> tzinfo | None:
    found = next((each for each in re.finditer(_OFFSET, rest.text) if each[0]), None)
    if found is None:
        return None
    rest.drop(found)
    offset = timedelta(hours=int(found[3] or 0), minutes=int(found[4] or 0))
    if offset > timedelta(hours=14):
        raise ValueError("no zone is so far from UTC")
    base = timedelta(hours=3 if found[1] == "moscow" else 0)
    return timezone(base - offset if found[2] == "-" else base + offset)


def _take_days(rest: _Words, today: date) -> list[list[date]]:
    """For each reading, the days that fit it. The first on which the time is to come is meant."""
    named = [{today + timedelta(n)} for n, day in enumerate(_NEAR_DAYS) if rest.take(day)]
    if later := rest.take(r"in (?:(\d+) )?(days|weeks)(?! \d+ (?:hours|minutes))"):
        named.append({today + timedelta(seconds=int(later[1] or 1) * _UNITS[later[2]])})
    if written := next(filter(None, map(rest.take, _DATES)), None):
        named.append(_dates(written.groupdict(), today))
    weekday = rest.take(rf"(?:(this|next) )?({'|'.join(_WEEKDAYS)})")
    number = _WEEKDAYS.index(weekday[2]) if weekday else None
    if named:
        return [[day] for day in set.intersection(*named) if number in (None, day.weekday())]
    if weekday is None or number is None:
        return [[today, today + timedelta(1)]]
    coming = today + timedelta((number - today.weekday()) % 7)
    next_week = today + timedelta(7 + number - today.weekday())
    if rest.take("next weeks") or (weekday[1] == "next" and coming == today):
        return [[next_week]]
    if weekday[1] == "next":
        # Said early in the week, it means this week's to some people and next week's to others.
        return [[coming], [next_week]]
    return [[coming] if weekday[1] else [coming, coming + timedelta(7)]]


def _dates(parts: Mapping[str, str | None], today: date) -> set[date]:
    """With slashes, the day comes first in some countries and the month in others."""
    day, name = int(parts["day"] or 0), parts["month"] or ""
    month = int(name) if name.isdigit() else _MONTHS.index(name) + 1
    orders = [(month, day), (day, month)] if parts.get("slash") else [(month, day)]
    return {
        date(int(parts.get("year") or today.year + (order < (today.month, today.day))), *order)
        for order in orders
        if order[0] <= 12
    }


def _take_clocks(rest: _Words, *, day_named: bool) -> list[timedelta]:
    """Each time that can be meant, counted from the start of the day."""
    parts = [part for part in _PARTS if rest.take(f"(?:in )?{part}")]
    clock = rest.take(_CLOCK)
    if clock is None:
        return []
    written = clock["hour"] or {"noon": "12", "midnight": "0"}[clock["named"]]
    hour, exact = int(written), time(0, int(clock["minute"] or 0), int(clock["second"] or 0))
    hours = {hour}
    # "At 8" may be in the morning or the evening. "8:00" alone is on the 24-hour clock.
    bare = hour < 12 and not clock["minute"] and written[0] != "0"
    if clock["hour"] and 0 < hour <= 12 and (parts or bare):
        hours = {hour % 12, hour % 12 + 12}
    last = 23 if clock["minute"] not in (None, "00") else 24
    hours = {each for each in hours if each <= last and all(each % 24 in _PARTS[p] for p in parts)}
    if day_named and ("night" in parts or clock["named"] == "midnight"):
        # Friday night's small hours are on Friday to some people, and on Saturday to others.
        hours |= {each + 24 for each in hours if each < 6}
    return [timedelta(hours=each, minutes=exact.minute, seconds=exact.second) for each in hours]
