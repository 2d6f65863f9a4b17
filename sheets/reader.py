"""Reading a stranger's table in a process of its own, with caps on its time and memory."""

from collections.abc import Mapping

from engine import Roster
from sheets.importing import import_table
from sheets.limits import MEGABYTES, MOST_BYTES, SECONDS
from sheets.problems import Imported, refused, too_large
from workers import WorkerFailed, Workers


class TableReader:
    """Files are read one at a time. The process starts with the first."""

    def __init__(self, seconds: float = SECONDS, megabytes: int = MEGABYTES) -> None:
        self._workers = Workers(_read, seconds=seconds, background=True, megabytes=megabytes)

    async def read(
        self, roster: Roster, data: bytes, answers: Mapping[str, str] | None = None
    ) -> Imported:
        """As `import_table`. A file that passes a cap is a `BadTable` too."""
        if len(data) > MOST_BYTES:
            raise too_large()
        try:
            return await self._workers.run((roster, data, dict(answers or {})))
        except (WorkerFailed, MemoryError) as error:
            raise refused("too-costly") from error

    def close(self) -> None:
        self._workers.close()

    async def wait_closed(self) -> None:
        await self._workers.wait_closed()


def _read(request: tuple[Roster, bytes, dict[str, str]]) -> Imported:
    return import_table(*request)
