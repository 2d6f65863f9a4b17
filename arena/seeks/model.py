"""A request for an opponent, and the jobs that show it, pair it again and let it lapse."""

from typing import Final, Literal

from msgspec import Struct

from arena.jobs.model import Job
from arena.matches.model import NO_SERVER, Destination, MatchId, Player
from arena.matches.pace import DAY, MINUTE, Pace

Scope = Literal["server", "everywhere"]
Closing = Literal["taken", "withdrawn", "lapsed", "busy", "forbidden", "unfit", "gone"]

LIVE_LIFETIME: Final = 10 * MINUTE
DAILY_LIFETIME: Final = 3 * DAY


class Seek(Struct, frozen=True, omit_defaults=True):
    """Its id is that of the interaction that made it.

    With no `army` any preset will do, and with no `pace` any but daily.
    """

    id: int
    player: Player
    # Where its maker will see the match.
    home: Destination
    scope: Scope
    pace: Pace | None = None
    army: str | None = None
    # The server's channels for matches when it was made, to notice a change.
    allowed: tuple[int, ...] = ()
    # Whether its server wants each match in a thread.
    in_thread: bool = False
    expires: float = 0
    # Its place in the queue, which it keeps from a seek that it replaces.
    since: float = 0
    # Its last opponent did not play, so it goes before all others.
    returned: bool = False
    # Whether it is shown in public, and the message that does so.
    has_card: bool = False
    card: int | None = None
    # The seek that it is paired with, and their match once that has its threads.
    partner: int | None = None
    match: MatchId | None = None

    @property
    def pool(self) -> int:
        """Seeks meet only within a pool. It is also the ladder that their match counts on."""
        return self.home.place.server if self.scope == "server" else NO_SERVER

    @property
    def daily(self) -> bool:
        return self.pace == "daily"

    @property
    def lifetime(self) -> int:
        return DAILY_LIFETIME if self.daily else LIVE_LIFETIME


class NoShows(Struct, frozen=True):
    """How many paired matches a player has lately left unplayed, and when the last one was."""

    times: int = 0
    latest: float = 0


class ShowCard(Job, frozen=True, tag="show-seek"):
    """Post a seek's card, or bring it up to date."""

    seek: int


class CloseSeek(Job, frozen=True, tag="close-seek"):
    """Close a seek's messages. It holds all that it needs, as the seek may be gone."""

    seek: int
    home: Destination
    how: Closing
    card: int | None = None
    # Its maker, if they are to be told in a new message.
    user: int | None = None
    # Its card was to be closed early, and must not show that the seek went on.
    discreet: bool = False

    @property
    def key(self) -> str:
        return closing_key(self.seek)


class PairAgain(Job, frozen=True, tag="pair-seek"):
    seek: int


class MakeThreads(Job, frozen=True, tag="seek-threads"):
    """Make the threads of two paired seeks, and start their match."""

    south: int
    north: int


class LapseSeek(Job, frozen=True, tag="lapse-seek"):
    seek: int


def closing_key(seek: int) -> str:
    return f"{CloseSeek.tag()}:{seek}"
