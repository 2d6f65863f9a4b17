"""From a seek to a match."""

from collections.abc import Callable

from arena.ladder import LadderService
from arena.lobby import Lobby
from arena.match import Match
from arena.matches import MatchService
from arena.notices import NoticeService
from arena.store import Store
from engine import Roster


class SeekService:
    def __init__(
        self,
        store: Store,
        matches: MatchService,
        lobby: Lobby,
        ladder: LadderService,
        notices: NoticeService,
        roster: Roster,
        now: Callable[[], float],
    ) -> None:
        self._store = store

    async def match_ended(self, match: Match) -> None:
        """Nothing is stored yet."""

    async def forget(self, user: int) -> None:
        """Nothing is stored yet."""

    async def erase_server(self, server: int) -> None:
        """Nothing is stored yet."""
