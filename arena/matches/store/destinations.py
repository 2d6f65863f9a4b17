"""Where each match is shown, and which board each place has."""

import msgspec

from arena.jobs.model import Shards
from arena.jobs.store import ON_SHARDS, shard_values
from arena.matches.model import PRIVATE_CHANNEL, Destination, Place, PostedBoard
from arena.store.database import BaseStore, Row, to_json
from engine.board import Side


class DestinationStore(BaseStore):
    async def is_busy(self, channel: int) -> bool:
        sql = "SELECT 1 FROM destinations WHERE channel = :channel AND running AND exclusive"
        return bool(await self._db.read(sql, channel=channel))

    async def depending_on(self, shards: Shards) -> set[int]:
        """The running matches on these shards, and those whose players may come through any.

        Private matches have no clock, so they depend on none.
        """
        rows = await self._db.read(
            f"SELECT match_id FROM destinations WHERE channel <> {PRIVATE_CHANNEL}"
            " AND match_id IN (SELECT match_id FROM destinations WHERE running)"
            f" AND ({ON_SHARDS} OR trouble IS NOT NULL OR foreign_server IS NOT NULL)",
            **shard_values(shards),
        )
        return {row["match_id"] for row in rows}

    async def mark_shown(self, match_id: int, destination: Destination) -> bool:
        """False if the same board or a newer one is there already."""
        rows = await self._db.write_unsynced(
            "UPDATE destinations SET shown = :shown, shown_at = :at, message = :message,"
            " standing = :standing, trouble = nullif(trouble, 'barred')"
            " WHERE match_id = :id AND channel = :channel AND shown < :shown RETURNING shown",
            id=match_id,
            channel=destination.place.channel,
            shown=destination.shown,
            at=destination.shown_at,
            message=destination.message,
            standing=to_json(destination.standing),
        )
        return bool(rows)

    async def mark_notified(self, match_id: int, channel: int, turn: int) -> bool:
        """False if that turn has been marked already."""
        rows = await self._db.write(
            "UPDATE destinations SET notified_turn = :turn WHERE match_id = :id"
            " AND channel = :channel AND notified_turn < :turn RETURNING shown",
            id=match_id,
            channel=channel,
            turn=turn,
        )
        return bool(rows)

    async def mark_chosen(self, match_id: int, channel: int, side: Side, interaction: int) -> None:
        await self._db.write(
            f"UPDATE destinations SET {side}_chose = :interaction"
            f" WHERE match_id = :id AND channel = :channel AND {side}_chose < :interaction",
            id=match_id,
            channel=channel,
            interaction=interaction,
        )

    async def put(self, match_id: int, ordinal: int, destination: Destination) -> None:
        """Add a destination to a running match, in place of any that it had in that channel."""
        row = destination_row(match_id, ordinal, destination)
        await self._db.upsert("destinations", "match_id, channel", [row])

    async def set_trouble(self, match_id: int, channel: int, trouble: str) -> None:
        """A destination that is gone no longer holds its channel, and stays gone."""
        await self._db.write(
            "UPDATE destinations SET trouble = :trouble, running = running AND :stays"
            " WHERE match_id = :id AND channel = :channel AND coalesce(trouble, '') <> 'gone'",
            id=match_id,
            channel=channel,
            trouble=trouble,
            stays=trouble != "gone",
        )

    async def free(self, match_id: int) -> list[Place]:
        sql = "UPDATE destinations SET running = FALSE WHERE match_id = :id AND running RETURNING *"
        return [place_of(row) for row in await self._db.write(sql, id=match_id)]


def place_of(row: Row) -> Place:
    return Place(
        row["server"],
        row["channel"],
        row["parent"],
        private=bool(row["private"]),
        reply_only=bool(row["reply_only"]),
        foreign_server=row["foreign_server"],
    )


def destination_of(row: Row) -> Destination:
    return Destination(
        place_of(row),
        side=row["side"],
        language=row["language"],
        exclusive=bool(row["exclusive"]),
        shown=row["shown"],
        shown_at=row["shown_at"],
        message=row["message"],
        trouble=row["trouble"],
        standing=msgspec.json.decode(row["standing"], type=tuple[PostedBoard, ...]),
        notified_turn=row["notified_turn"],
    )


def destination_row(match_id: int, ordinal: int, destination: Destination) -> dict[str, object]:
    row = msgspec.structs.asdict(destination)
    row["standing"] = to_json(destination.standing)
    place = msgspec.structs.asdict(row.pop("place"))
    return {"match_id": match_id, "ordinal": ordinal, "running": True, **place, **row}
