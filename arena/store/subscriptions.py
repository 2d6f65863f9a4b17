"""Which DMs each player wants."""

from arena.store.database import Database


class Subscriptions:
    def __init__(self, database: Database) -> None:
        self._db = database
