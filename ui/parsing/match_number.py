"""A match's number, as people type it or paste it from a list."""

import re

from arena.matches.model import MatchId


def match_number(typed: str) -> MatchId | None:
    """The 12 of "12", "#12", "match 12" or "12 · ann — bob"."""
    found = re.match(r"\D{0,10}(\d{1,15})(?!\d)", typed)
    return MatchId(int(found[1])) if found else None
