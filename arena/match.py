"""A match as the arena keeps it. These are values: a change makes a new one."""

from typing import Final, Literal, NewType

from msgspec import Struct

from ai import Level
from arena.pace import Pace
from engine import Game
from engine.board import SIDES, Side
from engine.events import Event, after

MatchId = NewType("MatchId", int)
Version = NewType("Version", int)
"""The number of actions made in a match. A request names the version that it saw."""

FORGOTTEN: Final = 0
"""The id left in a match by a player whose data was erased."""


class Player(Struct, frozen=True):
    """`handle` is the account's plain name, for pictures where `name` cannot be drawn."""

    id: int
    name: str = ""
    handle: str = ""


class Terms(Struct, frozen=True, omit_defaults=True):
    """What was agreed. With a `level`, north is the computer; with a `preset`, both have it."""

    pace: Pace
    preset: str | None = None
    level: Level | None = None
    friendly: bool = False


class Place(Struct, frozen=True):
    """`parent` is the channel that a thread belongs to; `private` marks a private thread."""

    server: int
    channel: int
    parent: int | None = None
    private: bool = False


class Tally(Struct, frozen=True, omit_defaults=True):
    """Counts that the rules of the board know nothing about."""

    rolls: int = 0
    idle: dict[Side, int] = {}
    played: dict[Side, int] = {}
    draw_offer: tuple[Side, int] | None = None


class Posting(Struct, frozen=True):
    """Whether the channel has the newest board, and the clock that began when it got it."""

    # Counts the boards that were owed, so that a slow send is never taken for a newer one.
    serial: int
    owed_since: float | None
    # When the clock's loop must next look at the match.
    due: float | None
    # Interactions up to this id belong to an earlier turn. None until the turn has been shown.
    opened_by: int | None
    notice: Literal["downtime", "barred"] | None = None
    message: int | None = None
    deadline: float | None = None

    @property
    def owed(self) -> bool:
        return self.owed_since is not None


class Seed:
    """The secret behind a match's dice, wrapped so that no log can print it."""

    __slots__ = ("secret",)

    def __init__(self, secret: bytes) -> None:
        self.secret = secret


class Match(Struct, frozen=True):
    id: MatchId
    place: Place
    players: dict[Side, Player]
    terms: Terms
    seed: Seed
    started: float
    version: Version
    game: Game
    # What the board tells: the position before the last turn, that turn's events
    # with any waits after it, and the events of the present turn so far.
    before: Game
    last_turn: tuple[Event, ...]
    this_turn: tuple[Event, ...]
    tally: Tally
    posting: Posting

    @property
    def running(self) -> bool:
        return self.game.outcome is None

    @property
    def turn_start(self) -> Game:
        return after(self.before, self.last_turn)

    @property
    def deadline(self) -> float | None:
        return self.posting.deadline

    @property
    def mover(self) -> Player:
        return self.players[self.game.turn]

    @property
    def computer_to_play(self) -> bool:
        return self.running and self.terms.level is not None and self.game.turn == "north"

    @property
    def rated(self) -> bool:
        outcome = self.game.outcome
        return (
            not (self.terms.friendly or self.terms.level or (outcome and outcome.void))
            and min(self.tally.played.get(side, 0) for side in SIDES) >= 2
        )

    def side_of(self, user: int) -> Side | None:
        return next((side for side in SIDES if self.players[side].id == user), None)


class History(Struct, frozen=True):
    """A match from its first position, as events, and the revision of the rules it began under."""

    opening: Game
    events: tuple[Event, ...]
    rules: int
