"""The processes that share the database."""

import msgspec
from msgspec import Struct

from arena.jobs.model import Shards
from arena.store.database import BaseStore, to_json


class Process(Struct, frozen=True):
    id: int
    shards: Shards
    beat: float


class ProcessStore(BaseStore):
    @property
    def shared(self) -> bool:
        return self._db.shared

    async def all(self) -> list[Process]:
        return [
            Process(row["id"], msgspec.json.decode(row["shards"], type=Shards), row["beat"])
            for row in await self._db.read("SELECT * FROM processes")
        ]

    async def add(self, process: Process) -> None:
        row = {"id": process.id, "shards": to_json(process.shards), "beat": process.beat}
        await self._db.insert("processes", [row])

    async def beat(self, process_id: int, now: float) -> bool:
        """False if the process is no longer listed."""
        sql = "UPDATE processes SET beat = :now WHERE id = :id RETURNING id"
        return bool(await self._db.write(sql, id=process_id, now=now))

    async def remove(self, *process_ids: int) -> None:
        await self._db.write("DELETE FROM processes WHERE id IN (:ids)", ids=list(process_ids))
