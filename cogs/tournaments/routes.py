"""The routes of a tournament."""

from ui.routes import Number, Route


class JoinTournament(Route, frozen=True, tag="t-join"):
    tournament: Number
    army: str = ""


class LeaveTournament(Route, frozen=True, tag="t-leave"):
    tournament: Number


class PauseEntry(Route, frozen=True, tag="t-pause"):
    tournament: Number


class ForfeitRound(Route, frozen=True, tag="t-forfeit"):
    tournament: Number
    round: Number


class StartTournament(Route, frozen=True, tag="t-start"):
    tournament: Number


class CancelTournament(Route, frozen=True, tag="t-cancel"):
    tournament: Number


class SkipWeek(Route, frozen=True, tag="t-skip"):
    tournament: Number


class StopRepeating(Route, frozen=True, tag="t-last"):
    tournament: Number


class ShowStandings(Route, frozen=True, tag="t-standings"):
    tournament: Number
    page: Number = 0


class ShowMatches(Route, frozen=True, tag="t-matches"):
    tournament: Number
    page: Number = 0


class ChangeFormerPlayer(Route, frozen=True, tag="t-former"):
    """Remove, or restore, an entrant who has used `/forget`."""

    tournament: Number
    entrant: Number
    remove: bool
