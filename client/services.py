"""The parts that every cog is handed."""

from collections.abc import Callable
from dataclasses import dataclass

from arena.armies import Armoury
from arena.computer import Computer
from arena.lobby import Lobby
from arena.matches import Arena
from arena.store import Store
from arena.store.servers import ServerSettings
from engine import Roster
from render.painter import Painter
from ui.i18n import Languages, Words


@dataclass(frozen=True)
class Parts:
    now: Callable[[], float]
    roster: Roster
    lesson_roster: Roster
    languages: Languages
    host_words: Words
    painter: Painter
    store: Store
    arena: Arena
    lobby: Lobby
    armoury: Armoury
    computer: Computer

    def server_words(self, settings: ServerSettings) -> Words:
        """Discord tells a server's language only for Community servers, so it is a setting."""
        return self.languages.get(settings.language or "", self.host_words)

    async def words_for(self, server: int) -> Words:
        return self.server_words(await self.store.servers.settings(server))
