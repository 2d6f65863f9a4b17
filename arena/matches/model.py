"""A match as the arena keeps it. These are values: a change makes a new one."""

from typing import Final, Literal, NewType

from msgspec import Struct

from ai import Level
from arena.matches.pace import DAY, HOUR, Pace, turn_length
from engine import Game
from engine.board import SIDES, Side
from engine.events import Event, after

MatchId = NewType("MatchId", int)
Version = NewType("Version", int)
"""The number of actions made in a match. A request names the version that it saw."""

FORGOTTEN: Final = 0
"""The id left in a match by a player whose data was erased."""
NO_SERVER: Final = 0
"""The server of a DM, of a channel that the bot is not in, and of a match that belongs to none."""
PRIVATE_CHANNEL: Final = 0
"""Stands for the channel of a private match, whose message its player can open anywhere."""


class Player(Struct, frozen=True):
    """Who holds a seat: a person, or with a `level` the computer under the bot's own id.

    `handle` is the account's plain name, for pictures where `name` cannot be drawn.
    """

    id: int
    name: str = ""
    handle: str = ""
    level: Level | None = None


class Private(Struct, frozen=True, omit_defaults=True):
    """What marks a match against the computer that is played in one private message.

    `kind` names the feature that started it, and `tag` is that feature's own note.
    """

    kind: str
    tag: str = ""
    # With this, the computer gives everybody the same answer to the same play.
    computer_seed: int | None = None
    # Until then it has no record, replay or review, which would give its dice away.
    sealed_until: float | None = None


class Terms(Struct, frozen=True, omit_defaults=True):
    """What was agreed. With a `preset`, both sides have that army."""

    pace: Pace
    preset: str | None = None
    friendly: bool = False
    # Who moves first, where the dice do not decide it.
    first: Side | None = None
    # For players who were paired by the bot: what happens if one of them never acts.
    no_show: Literal["void", "forfeit"] | None = None
    # An arena pairs its players again at once, and scores only a match with fighting.
    arena: bool = False
    # Stored with the match, so that it keeps the rules it began with. The oldest have neither.
    turn_limit: int | None = None
    idle_limit: int | None = None
    # A private match has no clock, whatever its pace.
    private: Private | None = None


class Place(Struct, frozen=True):
    """`parent` is the channel that a thread belongs to; `private` marks a private thread."""

    server: int
    channel: int
    parent: int | None = None
    private: bool = False
    # A user has installed the app, but the bot is not there: it can speak only in reply.
    reply_only: bool = False
    # The server that such a channel is on. It serves only to make links.
    foreign_server: int | None = None

    @property
    def is_dm(self) -> bool:
        """Whether this is a user's DM with the bot."""
        return self.server == NO_SERVER and not self.reply_only


class Origin(Struct, frozen=True):
    """The interaction that asks for a change, and the channel where it can be answered."""

    interaction: int
    channel: int


class PostedBoard(Struct, frozen=True, omit_defaults=True):
    """A board's message, and what is left of it when its picture is taken away."""

    message: int
    turn: int
    story: str = ""
    first: bool = False
    offers_draw: bool = False
    # Whether it has a button of another feature's.
    has_extra: bool = False


class Destination(Struct, frozen=True):
    """A place where a match is shown, and the last board that reached it."""

    place: Place
    # The side that plays from here. None means both.
    side: Side | None = None
    # None means the language that the server has at the time.
    language: str | None = None
    # Whether the match keeps other matches out of the channel.
    exclusive: bool = True
    # The serial of the last board posted here, when that was, and its message.
    shown: int = 0
    shown_at: float | None = None
    message: int | None = None
    trouble: Literal["barred", "gone"] | None = None
    # The boards that still have their pictures, oldest first.
    standing: tuple[PostedBoard, ...] = ()
    # The last turn for which a DM to its player has been considered.
    notified_turn: int = 0

    def has(self, side: Side) -> bool:
        return self.side in (None, side)


class BoardUpdate(Struct, frozen=True):
    """The newest board of a match, which each destination should show."""

    # Counts the boards, so that a slow send is never taken for a newer one.
    serial: int
    since: float
    # Interactions up to this id belong to an earlier turn. None until the turn has been shown.
    opened_by: int | None = None
    after_downtime: bool = False
    # When its mover first saw this position, if that was not on the newest board at their place.
    seen_at: float | None = None
    # Seconds given back since the clock started, and before it did.
    extra_time: float = 0
    excused: float = 0


class Counters(Struct, frozen=True, omit_defaults=True):
    """Counts that the rules of the board know nothing about."""

    rolls: int = 0
    # Each army's HP at the start. Matches begun by 0.1 lack it.
    full_strength: dict[Side, int] = {}
    # Idle passes in a row, and in the whole match.
    idle: dict[Side, int] = {}
    idle_total: dict[Side, int] = {}
    played: dict[Side, int] = {}
    # Whether a side has lost HP in its enemy's turn.
    wounded: bool = False
    # The side whose own player closed the match with `/abort`.
    aborted_by: Side | None = None
    draw_offer: tuple[Side, int] | None = None
    # The message that made the offer, until it is closed.
    draw_message: int | None = None


class Seed:
    """The secret behind a match's dice, wrapped so that no log can print it."""

    __slots__ = ("secret",)

    def __init__(self, secret: bytes) -> None:
        self.secret = secret


class Seated(Struct, frozen=True, kw_only=True):
    """A match's players and terms, which a list of matches shows too."""

    players: dict[Side, Player]
    terms: Terms

    @property
    def level(self) -> Level | None:
        """The computer's level, if it holds a seat."""
        return self.players["north"].level or self.players["south"].level

    @property
    def private(self) -> Private | None:
        return self.terms.private

    def is_computer(self, side: Side) -> bool:
        return self.players[side].level is not None

    def side_of(self, user: int) -> Side | None:
        return next((side for side in SIDES if self.players[side].id == user), None)


class Match(Seated, frozen=True):
    id: MatchId
    # The server whose ladder it counts on.
    server: int
    destinations: tuple[Destination, ...]
    seed: Seed
    started: float
    version: Version
    game: Game
    # What the board tells: the position before the last turn, that turn's events
    # with any waits after it, and the events of the present turn so far.
    before: Game
    last_turn: tuple[Event, ...]
    this_turn: tuple[Event, ...]
    counters: Counters
    board: BoardUpdate
    # Counts every write, actions or not. A write succeeds only on the revision that it read.
    revision: int = 0

    @property
    def running(self) -> bool:
        return self.game.outcome is None

    @property
    def turn_start(self) -> Game:
        return after(self.before, self.last_turn) if self.this_turn else self.game

    @property
    def mover(self) -> Player:
        return self.players[self.game.turn]

    @property
    def computer_to_play(self) -> bool:
        return self.running and self.is_computer(self.game.turn)

    @property
    def computer_seed(self) -> int:
        """For the computer's own random choices. It has nothing to do with the dice."""
        if self.private and self.private.computer_seed is not None:
            return self.private.computer_seed + self.game.number
        return int(self.started) + self.id * 1000 + self.version

    @property
    def on_the_clock(self) -> bool:
        """The computer has no clock, so it never loses on time. Nor has a private match."""
        return self.running and not self.computer_to_play and not self.private

    @property
    def rated(self) -> bool:
        outcome = self.game.outcome
        void = outcome is not None and (outcome.void or outcome.termination == "ruling")
        return self.contested and not (self.terms.friendly or self.level or void)

    @property
    def contested(self) -> bool:
        """Whether each side has played two turns, and there has been fighting."""
        return min(self.counters.played.get(side, 0) for side in SIDES) >= 2 and self.had_fighting

    @property
    def had_fighting(self) -> bool:
        """Whether a blow has reached an enemy, or one has lost HP, or a side has been put out."""
        game, outcome = self.game, self.game.outcome
        # The count of quiet turns falls behind the turn's number only after a blow.
        struck = game.contact or game.quiet < game.number - 1
        decided = outcome is not None and outcome.termination in ("deaths", "paralysis")
        return struck or decided or self.counters.wounded

    @property
    def clock_length(self) -> int | None:
        if not self.on_the_clock:
            return None
        return turn_length(self.terms.pace, self.turn_start)

    @property
    def clock_start(self) -> float | None:
        """When the mover was first shown this position, even in a place that is gone since."""
        if not self.on_the_clock:
            return None
        if self.board.seen_at is not None:
            return self.board.seen_at
        own = (d for d in self.destinations if d.has(self.game.turn))
        times = (d.shown_at for d in own if d.shown == self.board.serial)
        return min((at for at in times if at is not None), default=None)

    @property
    def deadline(self) -> float | None:
        start = self.clock_start
        return None if start is None else start + (self.clock_length or 0) + self.board.extra_time

    def waits_to_show(self, user: int) -> bool:
        """Whether this user is to move, and their clock has not started."""
        return self.on_the_clock and self.mover.id == user and self.clock_start is None

    @property
    def opened_by(self) -> int | None:
        """Only interactions with a later id can act in this turn. None means that none can yet."""
        if self.private:
            return self.board.opened_by or 0
        home = self.home_of(self.game.turn)
        if self.board.opened_by is None and home and not self.is_pending(home):
            return home.message
        return self.board.opened_by

    def destination_in(self, channel: int) -> Destination | None:
        return next((each for each in self.destinations if each.place.channel == channel), None)

    def home_of(self, side: Side) -> Destination | None:
        """Where this side plays: the first of its destinations that still exists."""
        return next((d for d in self.destinations if d.has(side) and d.trouble != "gone"), None)

    def outlives(self, destination: Destination) -> bool:
        """Whether those who play there move to their DMs if it is lost.

        A side's own place is such. So is any of a global seek's match, which no server may end.
        """
        is_global = self.server == NO_SERVER and self.terms.no_show == "void"
        return destination.side is not None or is_global

    def has_own_place(self, side: Side) -> bool:
        """Whether this side plays apart from the other, or must since a shared place was lost."""
        shared = (each for each in self.destinations if each.side is None)
        return all(each.trouble and self.outlives(each) for each in shared)

    def is_stranded(self, side: Side) -> bool:
        """Whether this side's own place is deleted, or does not let the bot post."""
        home = self.home_of(side)
        return self.running and self.has_own_place(side) and (not home or home.trouble == "barred")

    @property
    def forfeit_time(self) -> float:
        """When a stranded mover loses, or deleting a channel would be a way out of a defeat."""
        since = self.board.since + self.board.excused
        return since + (3 * DAY if self.terms.pace == "daily" else HOUR)

    @property
    def mover_servers(self) -> set[int]:
        """The mover reaches the bot through these servers' shards. A stranded one has their DM."""
        side, home = self.game.turn, self.home_of(self.game.turn)
        if self.is_stranded(side):
            return {NO_SERVER, *(d.place.server for d in self.destinations if d.has(side))}
        if home is None:
            return set()
        return {home.place.server, home.place.foreign_server or home.place.server}

    def is_pending(self, destination: Destination) -> bool:
        """Whether the newest board has still to be posted there. A private one never is."""
        if self.private:
            return False
        return destination.shown < self.board.serial and destination.trouble != "gone"


class History(Struct, frozen=True):
    """A match from its first position, as events, and the revision of the rules it began under."""

    opening: Game
    events: tuple[Event, ...]
    rules: int


class Listing(Seated, frozen=True):
    """What a list shows of a match at one destination. Reading one decodes no position."""

    id: MatchId
    place: Place
    running: bool
    mover: Side
    turn: int
    message: int | None
    started: float
    # When the newest board was made.
    since: float
    # The side that plays from this destination. None means both.
    side: Side | None
    trouble: Literal["barred", "gone"] | None
    # The last interaction in which each side turned to this match, of several in the channel.
    chosen: dict[Side, int]

    @property
    def stranded(self) -> bool:
        return self.side is not None and self.trouble is not None

    def waits_for(self, user: int) -> bool:
        return self.players[self.mover].id == user


def destination_at(place: Place, language: str | None) -> Destination:
    """Off a server there are no threads for further matches, so they share the channel."""
    return Destination(place, language=language, exclusive=place.server != NO_SERVER)
