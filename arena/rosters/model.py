"""A server's published rosters, and an admin's draft of the next one."""

import hashlib
from typing import Final

from msgspec import Struct

from arena.jobs.model import Job
from engine import Roster
from engine.roster_file import dump_roster

VERSIONS_KEPT: Final = 24
"""With the host's roster, they fill one of Discord's menus."""
DRAFT_DAYS: Final = 30


class RosterVersion(Struct, frozen=True):
    id: int
    # Counted from 1 on each server.
    number: int
    published: float
    is_hosts: bool


class RosterDraft(Struct, frozen=True, omit_defaults=True):
    """What an admin has asked for, and not its result.

    It is applied to the server's roster each time, so it never undoes what was published since,
    unless its table says so.
    """

    table: bytes | None = None
    # What each name in the table that is nearly a known one means.
    answers: dict[str, str] = {}
    retires_extras: bool = False
    # By hero. None takes a portrait away.
    portraits: dict[str, str | None] = {}


class ExpireDrafts(Job, frozen=True, tag="expire-roster-drafts"):
    server: int


def fingerprint(*rosters: Roster) -> str:
    """For a button, so that it acts only on the rosters that its message describes."""
    return hashlib.sha256("\n".join(map(dump_roster, rosters)).encode()).hexdigest()[:16]
