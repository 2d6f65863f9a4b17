"""A tournament, its entrants and its pairings, as values."""

from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from arena.armies.presets import Length
from arena.matches.model import MatchId, Place, Player
from arena.matches.pace import Pace

Format = Literal["swiss", "knockout", "round-robin", "arena"]
State = Literal["open", "running", "finished", "cancelled"]
Status = Literal["active", "paused", "withdrawn", "absent", "left", "removed", "restored"]
"""Only an active entrant is paired. `paused` is taking a break from an arena, `absent` missed a
match, `left` left the server, and `restored` was removed and may rejoin."""
PairingResult = Literal["first", "second", "draw", "neither"]
Reason = Literal["played", "bye", "forfeit", "organiser", "two-draws", "two-voids", "void"]

MOST_PLAYERS: Final[dict[Format, int]] = {
    "swiss": 256,
    "knockout": 256,
    "round-robin": 20,
    "arena": 128,
}
MOST_ROUNDS: Final = 20
BREAK_SECONDS: Final = 30
"""Between rounds: time to see the result, to leave or to rejoin."""


class ArenaScore(Struct, frozen=True, omit_defaults=True):
    """Of the matches that count. `streak` is the wins in a row."""

    points: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    streak: int = 0


class Seating(Struct, frozen=True, omit_defaults=True):
    """What an arena needs to pair an entrant, without reading their past matches."""

    # When they joined, or had rested after their last match.
    ready_at: float = 0
    # How much more often they have moved first than second.
    first_moves: int = 0
    # Of their last match.
    opponent: int | None = None
    board: int = 0
    moved_first: bool = False


class Entrant(Struct, frozen=True):
    """Pairings name an entrant by `number`, so erasing the player leaves them whole."""

    number: int
    player: Player
    status: Status = "active"
    # From 1, given when they begin to take part.
    seed: int = 0
    rating: int | None = None
    # The code of their own army, if the tournament has no preset.
    army: str = ""
    # Whether they have played a turn. 0.2 did not store it, so its entrants are taken to have.
    played: bool = True
    score: ArenaScore = ArenaScore()
    seating: Seating = Seating()

    @property
    def active(self) -> bool:
        return self.status == "active"


class Pairing(Struct, frozen=True):
    """Two entrants in one round, or one with a bye. Rounds and boards count from 1.

    In an arena each match is a round of its own.
    """

    round: int
    board: int
    first: int
    second: int | None
    result: PairingResult | None = None
    reason: Reason = "played"
    # The newest match and where it is played. None while a match has still to be started.
    match: MatchId | None = None
    channel: int | None = None
    # Matches of this pairing that were drawn in a knockout, or closed with no result.
    draws: int = 0
    voids: int = 0
    # A corrected result has changed who plays here.
    redrawn: bool = False
    # In an arena: whether its match had fighting, and whether its players' scores include it.
    fought: bool = False
    scored: bool = False

    @property
    def key(self) -> tuple[int, int]:
        return self.round, self.board

    @property
    def entrants(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def seats(self) -> tuple[int, ...]:
        """South, who moves first, and north. They change places after a draw."""
        return self.entrants[::-1] if self.draws % 2 else self.entrants

    @property
    def waiting(self) -> bool:
        return self.result is None and self.match is None

    @property
    def playing(self) -> bool:
        return self.result is None and self.match is not None

    @property
    def counts(self) -> bool:
        """Whether its result earns points in an arena."""
        return self.fought or self.reason == "organiser"

    @property
    def winner(self) -> int | None:
        return {"first": self.first, "second": self.second}.get(self.result or "")

    @property
    def losers(self) -> list[int]:
        return [each for each in self.entrants if self.result and not self.points(each)]

    def opponent(self, entrant: int) -> int | None:
        return self.second if entrant == self.first else self.first

    def points(self, entrant: int) -> float:
        return 0.5 if self.result == "draw" else float(self.winner == entrant)

    def won_by(self, entrant: int | None, reason: Reason) -> "Pairing":
        """With no entrant, both lose."""
        if entrant is None:
            return replace(self, result="neither", reason=reason)
        return replace(self, result="first" if entrant == self.first else "second", reason=reason)


class Weekly(Struct, frozen=True):
    """How a tournament repeats. Both times are None until an untimed one starts."""

    # The first event's start, whose local time the others keep, and this event's own.
    first: float | None
    start: float | None
    # An IANA name, or seconds east of UTC.
    zone: str | int = 0
    # As the organiser chose them.
    rounds: int | None = None
    # Events in a row before this one that nobody joined.
    empty: int = 0


class Featured(Struct, frozen=True):
    """The message with a tournament's featured board. `shows` changes whenever its content must."""

    message: int
    posted_at: float
    match: MatchId
    shows: str


class Heading(Struct, frozen=True):
    """What a list shows of a tournament. Its id is a Discord id, which tells when it was made."""

    id: int
    place: Place
    name: str
    state: State = "open"
    # The last round that was paired.
    round: int = 0

    @property
    def over(self) -> bool:
        return self.state in ("finished", "cancelled")


class Tournament(Heading, frozen=True):
    """As it is usually read, an arena lacks its scored pairings."""

    format: Format = "swiss"
    pace: Pace = "classic"
    # None means that each entrant brings an army.
    preset: str | None = None
    # Of one match, as the roster had it when the tournament was made. The oldest lack it.
    length: Length | None = None
    # The version of the server's roster when it began. None means the host's roster.
    roster_version: int | None = None
    # None until the start, unless the organiser has chosen.
    rounds: int | None = None
    # When the next round is due. Before the start, this is the time of the start.
    next_round_at: float | None = None
    paused: bool = False
    # How long an arena lasts.
    minutes: int | None = None
    # Set at the start. It is exact for an arena, and an estimate for the other formats.
    ends_at: float | None = None
    # It passes to the next event when this one ends.
    weekly: Weekly | None = None
    # The role to ping, and until the end the user on whose permission that is done.
    role: int | None = None
    organiser: int | None = None
    # The thread of each of an arena's boards.
    threads: dict[int, int] = {}
    # The public message, and the revision that it shows.
    message: int | None = None
    shown: int = 0
    revision: int = 0
    entrants: dict[int, Entrant] = {}
    pairings: dict[tuple[int, int], Pairing] = {}

    @property
    def is_arena(self) -> bool:
        return self.format == "arena"

    @property
    def field(self) -> list[Entrant]:
        """Those who take part or have taken part, by seed, or by entry before the start."""
        found = (each for each in self.entrants.values() if each.active or each.seed)
        return sorted(found, key=lambda each: (each.seed, each.number))

    @property
    def active(self) -> list[Entrant]:
        return [each for each in self.field if each.active]

    @property
    def undecided(self) -> list[Pairing]:
        found = (each for each in self.pairings.values() if each.result is None)
        return sorted(found, key=lambda each: each.key)

    def in_round(self, number: int) -> list[Pairing]:
        found = (each for each in self.pairings.values() if each.round == number)
        return sorted(found, key=lambda each: each.board)

    def entrant_of(self, user: int) -> Entrant | None:
        return next((each for each in self.entrants.values() if each.player.id == user), None)

    def undecided_for(self, user: int) -> Pairing | None:
        entrant = self.entrant_of(user)
        return next((p for p in self.undecided if entrant and entrant.number in p.entrants), None)

    def histories(self) -> dict[int, list[Pairing]]:
        """Each entrant's pairings, in order of round."""
        found: dict[int, list[Pairing]] = {number: [] for number in self.entrants}
        for _, pairing in sorted(self.pairings.items()):
            for entrant in pairing.entrants:
                found[entrant].append(pairing)
        return found

    def with_entrants(self, *entrants: Entrant) -> "Tournament":
        return replace(self, entrants=self.entrants | {each.number: each for each in entrants})

    def with_pairings(self, *pairings: Pairing) -> "Tournament":
        return replace(self, pairings=self.pairings | {each.key: each for each in pairings})

    def without_pairings(self, *pairings: Pairing) -> "Tournament":
        keys = {each.key for each in pairings}
        return replace(self, pairings={k: p for k, p in self.pairings.items() if k not in keys})

    def with_status(self, number: int, status: Status) -> "Tournament":
        return self.with_entrants(replace(self.entrants[number], status=status))
