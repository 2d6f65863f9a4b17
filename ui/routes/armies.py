"""The routes of the army editor."""

from ui.routes import Number, Route, TileField


class ShowEditor(Route, frozen=True, tag="army"):
    page: Number = 0


class OpenArmy(Route, frozen=True, tag="army-open"):
    text: str


class AskWhere(Route, frozen=True, tag="army-where"):
    """With no `start`, the hero is not in the army yet."""

    start: TileField | None
    kind: str


class PutHero(Route, frozen=True, tag="army-put"):
    start: TileField | None
    to: TileField
    kind: str


class RemoveHero(Route, frozen=True, tag="army-remove"):
    at: TileField
    kind: str


class MirrorArmy(Route, frozen=True, tag="army-mirror"):
    pass


class ClearArmy(Route, frozen=True, tag="army-clear"):
    pass


class AskName(Route, frozen=True, tag="army-name"):
    shown: str


class SaveArmy(Route, frozen=True, tag="army-save"):
    shown: str


class DeleteArmy(Route, frozen=True, tag="army-delete"):
    name: str
