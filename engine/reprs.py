"""Short `repr`s that show tiles by name."""

from collections.abc import Mapping
from typing import Final

from msgspec import Struct, structs

from engine.board import NEIGHBOURS, tile_name

_TILE_FIELDS: Final = frozenset({"aim", "at", "holder", "path", "to", "unit"})


class NamesTiles(Struct, frozen=True, gc=False):
    """Prints as `Move(unit=f4, to=f5)`, and leaves out the fields that have their default.

    Such values hold no cycles, so the garbage collector need not track them.
    """

    def __repr__(self) -> str:
        values = {
            field.name: value
            for field in structs.fields(self)
            if (value := getattr(self, field.name)) != field.default
        }
        return call_text(type(self).__name__, values)


def call_text(name: str, values: Mapping[str, object]) -> str:
    shown = (
        f"{field}={_tiles(value) if field in _TILE_FIELDS else repr(value)}"
        for field, value in values.items()
    )
    return f"{name}({', '.join(shown)})"


def _tiles(value: object) -> str:
    if isinstance(value, tuple):
        return "-".join(map(_tiles, value))
    return tile_name(value) if isinstance(value, int) and value in NEIGHBOURS else repr(value)
