"""Players' results in missions."""

from arena.campaign.model import MissionResult
from arena.store.database import BaseStore


class CampaignStore(BaseStore):
    async def results(self, user: int) -> dict[str, MissionResult]:
        rows = await self._db.read("SELECT * FROM mission_results WHERE user_id = :user", user=user)
        return {
            row["mission"]: MissionResult(row["stars"], row["defeats"], (*row["heroes"].split(),))
            for row in rows
        }

    async def save(self, user: int, mission: str, result: MissionResult) -> None:
        counts = {"stars": result.stars, "defeats": result.defeats}
        row = {"user_id": user, "mission": mission, "heroes": " ".join(result.heroes), **counts}
        await self._db.upsert("mission_results", "user_id, mission", [row])

    async def erase_user(self, user: int) -> None:
        await self._db.write("DELETE FROM mission_results WHERE user_id = :user", user=user)
