"""Saying that the host's roster applies, to someone who may expect a server's own."""

from arena.matches.model import NO_SERVER
from client.services import Services
from ui.i18n import Translator


async def host_note(services: Services, words: Translator, server: int) -> str | None:
    """For what belongs to no server, and is read on `server` or in a DM.

    Discord does not tell which servers the reader of a DM is on, so there any server counts.
    """
    rosters = services.rosters
    if server == NO_SERVER:
        return words("roster-note.dm") if await rosters.any_server_has_its_own() else None
    return None if await rosters.of(server) == rosters.host else words("roster-note.host")
