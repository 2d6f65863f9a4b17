"""Each player's result in each match, and the ratings that it changed."""

from arena.store.database import Database


class Results:
    def __init__(self, database: Database) -> None:
        self._db = database
