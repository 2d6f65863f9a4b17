"""The routes of a server's settings, and of erasing one's data."""

from arena.matches.pace import Pace
from ui.routes import Route


class SetLanguage(Route, frozen=True, tag="language"):
    code: str


class SetPace(Route, frozen=True, tag="pace"):
    pace: Pace


class SetThreads(Route, frozen=True, tag="threads"):
    threads: bool


class SetChannels(Route, frozen=True, tag="channels"):
    pass


class AllowEverywhere(Route, frozen=True, tag="anywhere"):
    pass


class Forget(Route, frozen=True, tag="forget"):
    pass


class KeepBoards(Route, frozen=True, tag="keep-boards"):
    keep: bool
