"""Text files as editors really save them."""

import codecs
from pathlib import Path
from typing import Final

from engine.refusals import Refusal

FILE_LIMIT: Final = 1024 * 1024


class UnreadableFile(Refusal):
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
        raise UnreadableFile(str(path), error.strerror or type(error).__name__) from error
    if len(data) > FILE_LIMIT:
        raise FileTooLarge(str(path), FILE_LIMIT // 1024)
    return decode_text(data)


def decode_text(data: bytes) -> str:
    """UTF-8 or UTF-16, or failing those the code page of a Russian Windows."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    elif b"\0" in data[:2]:
        text = data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace")
    else:
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            text = data.decode("cp1251", errors="replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
