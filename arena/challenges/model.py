"""An offer to play, and the jobs that post it, close its message and let it lapse."""

from typing import Literal

from msgspec import Struct

from ai import Level
from arena.accounts.model import ServerSettings
from arena.jobs.model import Job
from arena.matches.model import Destination, MatchId, Place, Player, Terms

Closing = Literal["accepted", "declined", "withdrawn", "lapsed", "unfit", "forbidden", "erased"]


class Challenge(Struct, frozen=True):
    """Its id is that of the interaction that made it. With no `opponent`, anyone may accept."""

    id: int
    place: Place
    challenger: Player
    opponent: int | None
    terms: Terms
    # Empty for `random`, whose army is made when the match starts.
    army_code: str
    in_thread: bool
    expires: float = 0
    message: int | None = None
    rematch_of: MatchId | None = None
    # The channel was busy, and the challenger has not yet taken the offer of a thread.
    on_hold: bool = False
    # A closed challenge is kept a little longer, to tell whoever comes late what happened.
    closed: Closing | None = None
    answered_by: Player | None = None
    # While a thread is made for `answered_by`, nobody else can accept.
    reserved_until: float = 0
    # The language of its message and its match. None means the server's.
    language: str | None = None
    # The server's preset, which an opponent is offered first against a custom army.
    default_army: str | None = None
    # For a rematch between two places: the challenger's own, and the server that it counts on.
    # `place` is then the opponent's.
    challenger_home: Destination | None = None
    counts_on: int | None = None
    # Set if the computer is challenged.
    level: Level | None = None
    # The army chosen for the computer, or the opponent's own from the match before a rematch.
    opponent_army: str | None = None
    # The name that the opponent had in that match.
    opponent_name: str | None = None
    # The opponent avoids the challenger. It is never posted, and so just goes unanswered.
    hidden: bool = False
    # The channels for matches on the challenger's server when it was made.
    allowed: tuple[int, ...] = ()

    @property
    def needs_army(self) -> bool:
        """Nobody starts a rated match against a hidden army without having chosen their own."""
        terms = self.terms
        return not (terms.preset or terms.friendly or self.level or self.opponent_army)

    @property
    def server(self) -> int:
        """The server whose roster and ladder the match has."""
        return self.place.server if self.counts_on is None else self.counts_on

    def repeats(self, other: "Challenge") -> bool:
        return self.id != other.id and self._offer == other._offer

    @property
    def _offer(self) -> object:
        return self.place, self.challenger.id, self.opponent, self.level, self.terms, self.army_code


class PostChallenge(Job, frozen=True, tag="post-challenge"):
    challenge: int


class LapseChallenge(Job, frozen=True, tag="lapse-challenge"):
    challenge: int


class CloseInvitation(Job, frozen=True, tag="close-invitation"):
    """Take the buttons off a challenge's messages. Its row may be gone by then."""

    challenge: int
    place: Place
    message: int | None
    how: Closing
    thread: int | None = None
    language: str | None = None

    @property
    def key(self) -> str:
        return invitation_key(self.challenge)


class ArchiveThread(Job, frozen=True, tag="archive-thread"):
    thread: int


def invitation_key(challenge: int) -> str:
    return f"{CloseInvitation.tag()}:{challenge}"


def is_barred(
    place: Place, settings: ServerSettings, allowed: tuple[int, ...], *, between_servers: bool
) -> bool:
    """Whether its server's settings have changed against an offer that was made in this place.

    `allowed` is the list of channels as it was then. If all of those are deleted, it allows any.
    """
    if between_servers and not settings.seeks_everywhere:
        return True
    changed = settings.channels not in ((), allowed)
    return changed and (place.parent or place.channel) not in settings.channels
