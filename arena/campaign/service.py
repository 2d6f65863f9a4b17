"""Opening missions, and entering their results."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from arena.campaign.model import Progress, has_begun
from arena.campaign.refusals import MissionLocked, NoSuchMission
from arena.campaign.store import CampaignStore
from arena.matches.model import Match, Seated
from missions import Mission

KIND: Final = "mission"
"""The kind of private match that a mission is. Its tag is the mission's id."""


class CampaignService:
    def __init__(self, store: CampaignStore, missions: Sequence[Mission]) -> None:
        self._store = store
        self._missions = missions
        self._by_id = {mission.id: mission for mission in missions}

    def mission_of(self, match: Seated) -> Mission | None:
        """None if the mission's file has been taken away since the match began."""
        return self._by_id.get(match.private.tag) if match.private else None

    async def progress(self, user: int) -> Progress:
        return Progress(self._missions, await self._store.results(user))

    async def open(self, user: int, mission_id: str) -> tuple[Mission, Progress]:
        """The mission, or a refusal if this user may not play it yet."""
        mission, progress = self._by_id.get(mission_id), await self.progress(user)
        if mission is None:
            raise NoSuchMission
        if not progress.is_open(mission):
            raise MissionLocked
        return mission, progress

    async def choose(self, user: int, mission: Mission, place: int, hero: str) -> None:
        """Put a hero in one of the mission's places, for this try and later ones."""
        if place >= len(mission.places) or hero not in mission.places[place].heroes:
            raise NoSuchMission
        async with self._store.transaction():
            progress = await self.progress(user)
            heroes = list(progress.heroes_for(mission))
            heroes[place] = hero
            result = replace(progress.of(mission), heroes=tuple(heroes))
            await self._store.save(user, mission.id, result)

    async def enter(self, match: Match) -> None:
        """Call it in the transaction that ends the match. Giving up unplayed is no defeat."""
        mission, user = self.mission_of(match), match.players["south"].id
        if mission is None:
            return
        stars, result = sum(mission.stars_won(match.game)), (await self.progress(user)).of(mission)
        if stars:
            await self._store.save(
                user, mission.id, replace(result, stars=max(stars, result.stars))
            )
        elif has_begun(match):
            await self._store.save(user, mission.id, replace(result, defeats=result.defeats + 1))
