"""A player's refusal to meet someone again."""

from arena.store import Store


class AvoidService:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def forget(self, user: int) -> None:
        """Nothing is stored yet."""
