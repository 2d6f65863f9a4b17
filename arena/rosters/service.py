"""The roster of a place."""

from dataclasses import dataclass

from engine import Roster


@dataclass
class RosterService:
    host: Roster

    async def of(self, server: int) -> Roster:
        """The roster for what begins on this server now. Every server has the host's."""
        return self.host


def preset_or_default(roster: Roster, preset: str | None = None) -> str:
    """A setting may name a preset that has since been taken off the roster."""
    return next(
        name for name in (preset, "classic", *roster.armies) if name and name in roster.armies
    )
