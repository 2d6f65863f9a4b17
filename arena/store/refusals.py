"""Why a database cannot be opened or written."""

from engine import Refusal


class StoreFailed(Refusal):
    """The disk is full, or the database is locked. Nothing was written."""

    cause: str


class CommitUnknown(StoreFailed):
    """The connection broke during a commit, which may or may not have happened."""


class Stale(Exception):
    """A guarded write found that its row had changed since it was read."""


class NotADatabase(Refusal):
    path: str


class DatabaseTooNew(Refusal):
    path: str
    found: int
    known: int


class DatabaseUnusable(Refusal):
    path: str
    cause: str
