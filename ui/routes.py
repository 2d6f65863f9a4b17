"""A deed as it travels in a button: `m60a71` moves to tile 60, then attacks tile 71."""

import re
from typing import Annotated, Literal

from msgspec import Meta

from engine import Action, Attack, EndTurn, Face, Move
from engine.board import SIZE, Direction, Tile
from engine.forecast import Deed

TileCode = Annotated[int, Meta(ge=0, lt=SIZE * SIZE)]
DeedCode = Annotated[str, Meta(pattern=r"^(m[0-9]{1,3}|a[0-9]{0,3}){0,2}\Z")]
Page = Annotated[str, Meta(pattern=r"^([a-z][0-9]{1,3})?\Z")]
Table = Annotated[int, Meta(ge=-99, le=2**63 - 1)]
"""A match's id, or a lesson's number with a minus sign."""

Finish = Direction | Literal["open", "end"]


def deed_code(deed: Deed) -> str:
    return "".join(
        f"m{step.to}" if isinstance(step, Move) else f"a{'' if step.aim is None else step.aim}"
        for step in deed
    )


def deed_from(at: Tile, code: str) -> Deed:
    deed: list[Move | Attack] = []
    for letter, number in re.findall(r"([ma])(\d*)", code):
        deed.append(
            Move(at, int(number)) if letter == "m" else Attack(at, int(number) if number else None)
        )
        at = int(number) if letter == "m" else at
    return tuple(deed)


def with_finish(at: Tile, deed: Deed, finish: Finish) -> list[Action]:
    """The deed's actions, and then a facing, the end of the turn, or nothing."""
    if finish == "open":
        return [*deed]
    end = next((step.to for step in deed if isinstance(step, Move)), at)
    return [*deed, EndTurn() if finish == "end" else Face(end, finish)]
