"""Time zones, by the names that people type."""

import functools
from importlib import resources
from typing import Final
from zoneinfo import ZoneInfo

# People write EST in July too, so an abbreviation means its region's clock all year.
# Those that several regions share, such as CST and IST, are left out.
_ABBREVIATIONS: Final = {
    "America/New_York": "est edt et eastern",
    "America/Chicago": "cdt ct",
    "America/Denver": "mst mdt mt",
    "America/Los_Angeles": "pst pdt pt pacific",
    "Europe/London": "bst uk",
    "Europe/Lisbon": "wet",
    "Europe/Berlin": "cet cest met",
    "Europe/Athens": "eet eest",
    "Asia/Tokyo": "jst",
}


def take_zone(text: str) -> tuple[ZoneInfo | None, str]:
    """The first zone that lower-case text names, and the rest of the text."""
    words = text.split()
    for start in range(len(words)):
        for end in range(start + 3, start, -1):
            if name := _names().get("_".join(words[start:end]).strip("(),")):
                return ZoneInfo(name), " ".join(words[:start] + words[end:])
    return None, text


@functools.cache
def _names() -> dict[str, str]:
    """Every IANA zone, the larger regions' cities, and the abbreviations."""
    zones = resources.files("tzdata").joinpath("zones").read_text().split()
    cities = (zone for zone in zones if zone.split("/")[0] in ("America", "Asia", "Europe"))
    names = {zone.split("/")[1].casefold(): zone for zone in cities if zone.count("/") == 1}
    # UTC and GMT are read with the offset that may follow them.
    names |= {zone.casefold(): zone for zone in zones if zone not in ("UTC", "GMT")}
    return names | {word: zone for zone, words in _ABBREVIATIONS.items() for word in words.split()}
