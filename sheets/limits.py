"""What a stranger's table may cost. A real one has 20 to 100 rows and is under 50 KiB."""

from typing import Final

MIB: Final = 1024 * 1024

MOST_BYTES: Final = 10 * MIB
"""A workbook may hold pictures, which are never unpacked."""
MOST_CSV_BYTES: Final = MIB
MOST_UNPACKED: Final = 50 * MIB
MOST_XML: Final = 8 * MIB
MOST_TAGS: Final = 400_000
"""Of XML. An empty cell that has a border takes one, and a filled cell four."""
MOST_PARTS: Final = 2000
MOST_SHEETS: Final = 50
MOST_ROWS: Final = 2000
MOST_COLUMNS: Final = 200
MOST_CELLS: Final = 20_000
LONGEST_CELL: Final = 1000
"""Longer text is cut, which harms only notes: every column that is read has a lower limit."""
MOST_MISTAKES: Final = 200

SECONDS: Final = 20
MEGABYTES: Final = 512
