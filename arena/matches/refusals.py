"""Why the arena turns a request down. As in the engine, these carry facts and no words."""

from engine import Refusal


class NoMatch(Refusal):
    pass


class NotPlaying(Refusal):
    pass


class NotYourTurn(Refusal):
    name: str


class ComputerIsThinking(Refusal):
    pass


class Outdated(Refusal):
    """The request was made for a position that has since changed."""


class Repeated(Refusal):
    """Discord delivered an interaction that has already acted."""


class DrawAlreadyOffered(Refusal):
    pass


class NoDrawOffer(Refusal):
    pass


class OwnTournamentMatch(Refusal):
    pass


class OwnRatedMatch(Refusal):
    pass


class ComputerPlaysOn(Refusal):
    pass


class ChannelBusy(Refusal):
    pass


class MatchDamaged(Refusal):
    match: int


class LogDamaged(Refusal):
    """The match's past cannot be read. Its present may still be playable."""

    match: int


class WhichMatch(Refusal):
    """The user has several matches in the channel, and a typed command could mean more than one."""


class NotStranded(Refusal):
    pass


class WrongChannel(Refusal):
    """`channel` is the id of one where matches are allowed."""

    channel: str


class DmsClosed(Refusal):
    pass


class SeeksStayOnServer(Refusal):
    pass


class BadPosition(Refusal):
    """The rules made a position that cannot be, which is a fault in them or in the roster."""


class TooManyPrivate(Refusal):
    limit: int
    category: str


class Sealed(Refusal):
    """Others still play with this match's dice."""
