"""The routes of a turn by buttons."""

import re
from typing import Annotated, Final, Literal, NewType

from msgspec import Meta, Struct

from ai.plan import Step
from arena.matches.model import MatchId
from engine import Attack, EndTurn, Face, Move
from engine.board import Direction, Tile
from engine.forecast import Activation
from ui.routes import MatchField, Route, TileField, VersionField

GameRef = NewType("GameRef", str)
"""Where a panel plays, as it travels in a button: a match's id, or the code of a `Practice`."""
ActivationCode = NewType("ActivationCode", str)
"""An activation as it travels in a button: `m60a71` moves to tile 60, then attacks tile 71."""

RefField = Annotated[GameRef, Meta(pattern=r"^[pr]?[0-9]{1,18}(\.[0-9]{1,7})?\Z")]
ActivationField = Annotated[ActivationCode, Meta(pattern=r"^(m[0-9]{1,3}|a[0-9]{0,3}){0,2}\Z")]
PageField = Annotated[str, Meta(pattern=r"^([a-z][0-9]{1,3})?\Z")]

Finish = Direction | Literal["open", "end"]

PracticeKind = Literal["puzzle", "review"]
_PREFIXES: Final[dict[PracticeKind, str]] = {"puzzle": "p", "review": "r"}


class Practice(Struct, frozen=True):
    """A position outside any match: puzzle `p17`, or `r12.37` in a review.

    It has no clock, and takes whole turns only.
    """

    kind: PracticeKind
    number: int
    turn: int = 0

    @property
    def ref(self) -> GameRef:
        code = f"{_PREFIXES[self.kind]}{self.number}"
        return GameRef(f"{code}.{self.turn}" if self.turn else code)


class OpenPanel(Route, frozen=True, tag="unit"):
    """Here and below, `danger` is the Threats switch, and `whole` asks for the whole board."""

    ref: RefField
    version: VersionField
    at: TileField
    page: PageField = ""
    danger: bool = False
    whole: bool = False


class Preview(Route, frozen=True, tag="plan"):
    ref: RefField
    version: VersionField
    at: TileField
    code: ActivationField
    page: PageField = ""
    danger: bool = False
    whole: bool = False


class PlayActivation(Route, frozen=True, tag="do"):
    match_id: MatchField
    version: VersionField
    at: TileField
    code: ActivationField
    finish: Finish
    danger: bool = False


class FlipBoard(Route, frozen=True, tag="flip"):
    """Set the preference, and open the unit's panel again."""

    ref: RefField
    version: VersionField
    at: TileField
    danger: bool
    flipped: bool


class AnswerPractice(Route, frozen=True, tag="answer"):
    ref: RefField
    version: VersionField
    at: TileField
    code: ActivationField
    finish: Finish


class PickUnit(Route, frozen=True, tag="pick"):
    ref: RefField


class ShowThreats(Route, frozen=True, tag="threats"):
    match_id: MatchField


class Hint(Route, frozen=True, tag="hint"):
    match_id: MatchField


def match_ref(match_id: MatchId) -> GameRef:
    return GameRef(str(match_id))


def read_ref(ref: GameRef) -> MatchId | Practice:
    number, _, turn = ref.partition(".")
    for kind, prefix in _PREFIXES.items():
        if number.startswith(prefix):
            return Practice(kind, int(number[1:]), int(turn or 0))
    return MatchId(int(number))


def activation_code(activation: Activation) -> ActivationCode:
    steps = (
        f"m{step.to}" if isinstance(step, Move) else f"a{'' if step.aim is None else step.aim}"
        for step in activation
    )
    return ActivationCode("".join(steps))


def activation_from(at: Tile, code: ActivationCode) -> Activation:
    activation: list[Move | Attack] = []
    for letter, number in re.findall(r"([ma])(\d*)", code):
        activation.append(
            Move(at, int(number)) if letter == "m" else Attack(at, int(number) if number else None)
        )
        at = int(number) if letter == "m" else at
    return tuple(activation)


def with_finish(at: Tile, activation: Activation, finish: Finish) -> list[Step]:
    """The activation's actions, and then a facing, the end of the turn, or nothing."""
    if finish == "open":
        return [*activation]
    end = next((step.to for step in activation if isinstance(step, Move)), at)
    return [*activation, EndTurn() if finish == "end" else Face(end, finish)]
