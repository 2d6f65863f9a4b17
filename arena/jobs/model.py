"""Anything that is due later is a job: a row that one process leases, runs and deletes.

A crash repeats a job, so its handler first checks that there is still something to do.
"""

from typing import ClassVar, Final

from msgspec import Struct

LEASE_SECONDS: Final = 10
"""How long a job stays with a process that has stopped renewing its lease."""
REPLY_GRACE: Final = 4
"""Seconds that an interaction has to post its own message before the loop steps in."""


class Job(Struct, frozen=True, tag_field="kind"):
    """A subclass is a kind of job, named by its `tag`, and its fields are the payload."""

    needs_gateway: ClassVar[bool] = False
    """Whether it waits for its own shard's process. Any other job is taken over if that dies."""

    @classmethod
    def tag(cls) -> str:
        return str(cls.__struct_config__.tag)

    @property
    def key(self) -> str:
        """Scheduling a job replaces any other with the same key."""
        fields = (str(getattr(self, name)) for name in self.__struct_fields__)
        return ":".join([self.tag(), *fields])


class Due(Struct, frozen=True):
    """A job and its time. It runs on the shard of `server`, and waits while that is down."""

    job: Job
    at: float
    server: int
    # The channel that it posts to, if it is a board.
    channel: int | None = None
    # Set to hand the job straight to the interaction that schedules it.
    lease: int | None = None


class Lease(Struct, frozen=True):
    """The right to run a job. It is void once the job has been scheduled anew."""

    key: str
    token: int
    kind: str = ""
    payload: str = ""
    server: int = 0
    failures: int = 0


class Shards(Struct, frozen=True):
    """Some of the bot's shards. By default, all."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    def shard_of(self, server: int) -> int:
        """Discord's own rule. Server 0, and so every DM, falls on shard 0."""
        return (server >> 22) % self.count

    def has(self, server: int) -> bool:
        return self.shard_of(server) in self.ids

    def overlaps(self, other: "Shards") -> bool:
        return self.count != other.count or not set(self.ids).isdisjoint(other.ids)

    def share_of(self, total: int) -> int:
        """These shards' part of a limit that holds for the whole bot."""
        return max(1, total * len(self.ids) // self.count)

    def __str__(self) -> str:
        return f"{','.join(map(str, self.ids))}/{self.count}"
