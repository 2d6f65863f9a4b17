"""The host's roster, from a JSON file or a hero table, and `blightwood roster`."""

import codecs
import errno
from pathlib import Path
from typing import Final

from arena.store.database import file_cause
from cli import refusals
from engine import Refusal, Roster, load_roster
from engine.roster_file import dump_roster
from engine.saved_text import UnreadableFile
from sheets import (
    MOST_BYTES,
    BadTable,
    Imported,
    differences,
    import_table,
    wording,
    write_csv,
    write_xlsx,
)
from ui.i18n import Translator

_TABLES: Final = (".xlsx", ".xlsm", ".csv", ".tsv", ".xls", ".ods", ".numbers")


def read_roster(path: Path, shipped: Path, words: Translator) -> Imported:
    """A table is applied over the shipped roster, and a JSON file replaces it."""
    try:
        if not _is_table(path):
            roster = load_roster(path)
            if not roster.armies:
                raise refusals.NoPresets
            return Imported(roster)
        return import_table(load_roster(shipped), _start_of(path, MOST_BYTES + 1))
    except BadTable as table:
        lines = [wording.mistake(words, each) for each in table.mistakes]
        lines += [wording.question(words, each) for each in table.questions]
        lines += [words("sheet-question.typed")] if table.questions else []
        raise refusals.BadRosterTable(str(path), tuple(lines)) from table
    except Refusal as cause:
        raise refusals.BadRoster(str(path), cause) from cause


def table_report(path: Path, shipped: Path, imported: Imported, words: Translator) -> str:
    """What a table changes and what of it was not used, with a line break before each."""
    if not _is_table(path):
        return ""
    changes = differences(load_roster(shipped), imported.roster)
    lines = [wording.difference(words, each) for each in changes]
    return "".join(f"\n  {line}" for line in lines + wording.notes(words, imported))


def write_roster(roster: Roster, words: Translator, path: Path) -> None:
    """Never over another file, which may be the owner's only copy of a table."""
    match path.suffix.lower():
        case ".xlsx":
            data = write_xlsx(roster, words)
        case ".csv":
            data = write_csv(roster, words)
        case ".json":
            data = dump_roster(roster).encode()
        case _:
            raise refusals.UnknownRosterFormat(str(path))
    try:
        with path.open("xb") as file:
            file.write(data)
    except FileExistsError as error:
        raise refusals.FileExists(str(path)) from error
    except OSError as error:
        raise refusals.CannotWrite(str(path), file_cause(error)) from error
    print(words("cli-roster-written", path=str(path), ending=path.suffix.lower()[1:]))


def _is_table(path: Path) -> bool:
    """Excel's "Unicode Text" ends in .txt, as JSON from Notepad may."""
    if path.suffix.lower() == ".txt":
        marks = codecs.BOM_UTF8 + codecs.BOM_UTF16_LE + b"\0 \t\r\n"
        return not _start_of(path, 1000).lstrip(marks).startswith(b"{")
    return path.suffix.lower() in _TABLES


def _start_of(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise UnreadableFile(str(path), errno.errorcode.get(error.errno or 0, "")) from error
