"""Text files as editors really save them."""

import errno
from pathlib import Path
from typing import Final

from charset_normalizer import from_bytes

from engine.refusals import Refusal

FILE_LIMIT: Final = 1024 * 1024
_ENCODINGS: Final = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1251"]


class UnreadableFile(Refusal):
    """`cause` is the name of an errno, such as `ENOENT`."""

    path: str
    cause: str


class FileTooLarge(Refusal):
    path: str
    limit: int


def read_text(path: Path) -> str:
    """A file of at most 1 MiB, whatever its byte-order mark and line endings."""
    try:
        with path.open("rb") as file:
            data = file.read(FILE_LIMIT + 1)
    except OSError as error:
        raise UnreadableFile(str(path), errno.errorcode.get(error.errno or 0, "")) from error
    if len(data) > FILE_LIMIT:
        raise FileTooLarge(str(path), FILE_LIMIT // 1024)
    return decode_text(data)


def decode_text(data: bytes) -> str:
    """Text in UTF-8, UTF-16 or the code page of a Russian Windows; "" if it is none of them."""
    # It judges the whole text and tolerates symbols: by default, emoji make UTF-8 look like cp1251.
    found = from_bytes(data, steps=1, chunk_size=FILE_LIMIT, threshold=1, cp_isolation=_ENCODINGS)
    return str(found.best() or "").replace("\r\n", "\n").replace("\r", "\n")
