"""Why a request about a tournament is turned down."""

from engine import Refusal


class NoTournament(Refusal):
    pass


class UnknownTournament(Refusal):
    name: str


class WhichTournament(Refusal):
    names: str


class BadTournamentName(Refusal):
    limit: int


class TournamentNameTaken(Refusal):
    name: str


class TooManyTournaments(Refusal):
    limit: int


class BadRounds(Refusal):
    limit: int


class RoundsAreForSwiss(Refusal):
    pass


class BadMinutes(Refusal):
    limit: int


class MinutesAreForArena(Refusal):
    pass


class ArenaIsLive(Refusal):
    pass


class RoleIsEveryone(Refusal):
    pass


class RoleNotYoursToPing(Refusal):
    pass


class RoleNotMineToPing(Refusal):
    pass


class NotRepeating(Refusal):
    pass


class AlreadyOnBreak(Refusal):
    pass


class TournamentArmy(Refusal):
    text: str
    presets: str


class TournamentChannel(Refusal):
    pass


class OrganisersOnly(Refusal):
    pass


class TournamentOver(Refusal):
    pass


class TournamentStarted(Refusal):
    pass


class TournamentNotStarted(Refusal):
    pass


class TournamentFull(Refusal):
    limit: int


class TooFewEntrants(Refusal):
    pass


class EntriesClosed(Refusal):
    pass


class NoRoundsLeft(Refusal):
    pass


class AlreadyEntered(Refusal):
    pass


class NotEntered(Refusal):
    pass


class EntryBarred(Refusal):
    pass


class KnockedOut(Refusal):
    pass


class NotAnEntrant(Refusal):
    pass


class AlreadyRemoved(Refusal):
    pass


class NoFormerPlayer(Refusal):
    name: str


class NotRemoved(Refusal):
    pass


class NothingToForfeit(Refusal):
    pass


class AlreadyPaused(Refusal):
    pass


class NotPaused(Refusal):
    pass


class NoSuchPairing(Refusal):
    pass


class SameResult(Refusal):
    pass


class KnockoutNeedsWinner(Refusal):
    pass


class CannotGoThrough(Refusal):
    pass


class BracketMovedOn(Refusal):
    pass


class BadStartTime(Refusal):
    text: str


class AmbiguousStartTime(Refusal):
    readings: str


class StartTimeSkipped(Refusal):
    pass


class StartTimePast(Refusal):
    time: str


class StartTimeFar(Refusal):
    days: int
