"""The parts that every cog is handed."""

from collections.abc import Callable
from dataclasses import dataclass

from arena.armies import ArmyService
from arena.computer import Computer
from arena.lobby import Lobby
from arena.matches import MatchService
from arena.store import Store
from arena.store.servers import ServerSettings
from engine import Roster
from render.painter import Painter
from ui.i18n import Languages, Translator


@dataclass(frozen=True)
class Services:
    now: Callable[[], float]
    roster: Roster
    lesson_roster: Roster
    languages: Languages
    host_words: Translator
    painter: Painter
    store: Store
    matches: MatchService
    lobby: Lobby
    armies: ArmyService
    computer: Computer

    def server_words(self, settings: ServerSettings) -> Translator:
        """Discord tells a server's language only for Community servers, so it is a setting."""
        return self.languages.get(settings.language or "", self.host_words)

    async def words_for(self, server: int) -> Translator:
        return self.server_words(await self.store.servers.settings(server))
