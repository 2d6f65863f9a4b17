"""What a server's admins and a player have chosen."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import msgspec
from msgspec import Struct

from ai import LEVELS, Level
from arena.jobs.model import Job
from arena.matches.model import NO_SERVER, Match
from arena.matches.pace import Pace
from arena.matches.refusals import MatchDamaged

S = TypeVar("S", bound=Struct)
ErasureHook = Callable[[int], Awaitable[None]]


class ServerSettings(Struct, frozen=True):
    """With no `language` the host's applies, and with no `channels` every one is allowed."""

    language: str | None = None
    pace: Pace = "classic"
    threads: bool = False
    channels: tuple[int, ...] = ()
    keep_boards: bool = False
    # Whether a seek made here may meet players of other servers.
    seeks_everywhere: bool = True
    # The stored settings, whole. Each feature decodes its own fields from them.
    stored: dict[str, object] = {}

    @classmethod
    def parse(cls, text: str | None) -> "ServerSettings":
        stored = msgspec.json.decode(text or "{}")
        return msgspec.convert(stored | {"stored": stored}, cls)

    def of(self, part: type[S]) -> S:
        return msgspec.convert(self.stored, part)


class Preferences(Struct, frozen=True, omit_defaults=True):
    """A player's own choices, which follow them to every server."""

    # As north, see private pictures from north's side.
    flipped: bool = False
    # For a quick match. An army is a preset, a saved name or a code, and empty means the usual.
    level: Level = LEVELS[0]
    army: str = ""
    computer_army: str = ""
    # The strongest level beaten in a quick match, which no ladder has a result of.
    beaten: Level | None = None


class Sanction(Struct, frozen=True):
    """Something that a user can be put under, such as a ban from one ladder."""

    kind: str
    # The id of what it is about, such as a ladder or a tournament.
    subject: int = 0
    # It is erased with this server's data.
    server: int = NO_SERVER


class ExpireSanctions(Job, frozen=True, tag="expire-sanctions"):
    pass


class ContextData(Struct, frozen=True):
    """What every interaction starts from. One query reads it."""

    settings: ServerSettings = ServerSettings()
    preferences: Preferences = Preferences()
    # The name that is stored for the user on this server, if they have played there.
    name: str | None = None
    # The match running in the channel. Of several, the one that waits for this user.
    match: Match | MatchDamaged | None = None
    # Whether several matches are running in the channel.
    shared: bool = False
    # The id of the server's newest roster, if it has published one.
    roster_version: int | None = None
