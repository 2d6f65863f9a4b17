"""Which DMs each player wants."""

import msgspec

from arena.notices.model import Subscription
from arena.store.database import BaseStore, to_json


class NoticeStore(BaseStore):
    async def get(self, user: int) -> Subscription:
        sql = "SELECT body FROM subscriptions WHERE user_id = :user"
        rows = await self._db.read(sql, user=user)
        return msgspec.json.decode(rows[0]["body"] if rows else "{}", type=Subscription)

    async def put(self, user: int, subscription: Subscription) -> None:
        row = {"user_id": user, "body": to_json(subscription)}
        await self._db.upsert("subscriptions", "user_id", [row])

    async def remove(self, user: int) -> None:
        await self._db.write("DELETE FROM subscriptions WHERE user_id = :user", user=user)
