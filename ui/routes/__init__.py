"""Routes: what a button, a menu option or a form means, as a typed value.

A route holds all that its handler needs, so a button outlives a restart and takes no memory.
Its id on Discord is its tag and its fields, joined by colons. An id that no route reads leads
to the present, so a route whose fields change their meaning must get a new tag.
"""

from typing import Annotated, Final, Self, get_args

import msgspec
from msgspec import Meta, Struct

from arena.matches.model import MatchId, Version
from engine.board import SIZE
from ui.refusals import UnknownControl

__all__: list[str] = []

_LARGEST: Final = 2**63 - 1
"""The database takes no larger number."""

Number = Annotated[int, Meta(ge=0, le=_LARGEST)]
TileField = Annotated[int, Meta(ge=0, lt=SIZE * SIZE)]
MatchField = Annotated[MatchId, Meta(ge=0, le=_LARGEST)]
VersionField = Annotated[Version, Meta(ge=0, le=_LARGEST)]


class Route(Struct, frozen=True, array_like=True):
    """Only the last field may hold a colon. False and None are both written as 0."""

    @classmethod
    def tag(cls) -> str:
        return str(cls.__struct_config__.tag)

    @property
    def id(self) -> str:
        values = msgspec.structs.astuple(self)
        texts = ["1" if v is True else "0" if v is False or v is None else str(v) for v in values]
        return ":".join([self.tag(), *texts])

    @classmethod
    def parse(cls, custom_id: str) -> Self:
        """The route with this id. Anyone can forge an id, so each field is checked."""
        tag, *texts = custom_id.split(":", len(cls.__struct_fields__))
        values = [
            None if text == "0" and type(None) in get_args(cls.__annotations__[name]) else text
            for name, text in zip(cls.__struct_fields__, texts, strict=False)
        ]
        try:
            return msgspec.convert([tag, *values], cls, strict=False)
        except msgspec.ValidationError as error:
            raise UnknownControl from error


class Cancel(Route, frozen=True, tag="cancel"):
    """The "no" of any question."""


class Aside(Route, frozen=True, tag="aside"):
    """Another route, whose answer leaves the pressed message standing."""

    route_id: str


def aside(route: Route) -> Aside:
    return Aside(route.id)
