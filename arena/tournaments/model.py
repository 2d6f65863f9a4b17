"""A tournament, its entrants and its pairings, as values."""

from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from arena.armies.presets import Length
from arena.matches.model import MatchId, Place, Player
from arena.matches.pace import Pace

Format = Literal["swiss", "knockout", "round-robin"]
State = Literal["open", "running", "finished", "cancelled"]
Status = Literal["active", "withdrawn", "absent", "left", "removed", "restored"]
"""Only an active entrant is paired. `absent` missed a match, `left` left the server, and
`restored` was removed and may rejoin."""
PairingResult = Literal["first", "second", "draw", "neither"]
Reason = Literal["played", "bye", "forfeit", "organiser", "two-draws", "two-voids"]

MOST_PLAYERS: Final[dict[Format, int]] = {"swiss": 256, "knockout": 256, "round-robin": 20}
MOST_ROUNDS: Final = 20
BREAK_SECONDS: Final = 30
"""Between rounds: time to see the result, to leave or to rejoin."""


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

    @property
    def active(self) -> bool:
        return self.status == "active"


class Pairing(Struct, frozen=True):
    """Two entrants in one round, or one with a bye. Rounds and boards count from 1."""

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


class Heading(Struct, frozen=True):
    """What a list shows of a tournament. Its id is that of the interaction that made it."""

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
    # The public message, and the revision that it shows.
    message: int | None = None
    shown: int = 0
    revision: int = 0
    entrants: dict[int, Entrant] = {}
    pairings: dict[tuple[int, int], Pairing] = {}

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
        return [each for each in self.in_round(self.round) if each.result is None]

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

    def with_status(self, number: int, status: Status) -> "Tournament":
        return self.with_entrants(replace(self.entrants[number], status=status))
