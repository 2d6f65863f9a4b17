"""The routes of the army editor.

A user has one draft and may have many panels. `shown` is the fingerprint of the army that a panel
showed, so that an old one cannot change an army that it did not show.
"""

from ui.routes import Number, Route, TileField


class ShowEditor(Route, frozen=True, tag="army"):
    page: Number = 0


class OpenArmy(Route, frozen=True, tag="army-start"):
    """`text` is read as the `army` option is. `shown` is the unsaved draft that may be lost."""

    shown: str
    text: str


class AskWhere(Route, frozen=True, tag="army-where"):
    """With no `start`, the hero is not in the army yet."""

    start: TileField | None
    kind: str
    shown: str


class PutHero(Route, frozen=True, tag="army-put"):
    start: TileField | None
    to: TileField
    kind: str
    shown: str


class RemoveHero(Route, frozen=True, tag="army-remove"):
    at: TileField
    kind: str
    shown: str


class MirrorArmy(Route, frozen=True, tag="army-mirror"):
    shown: str


class ClearArmy(Route, frozen=True, tag="army-clear"):
    shown: str
    confirmed: bool = False


class AskName(Route, frozen=True, tag="army-name"):
    shown: str


class SaveArmy(Route, frozen=True, tag="army-save"):
    shown: str


class ReplaceArmy(Route, frozen=True, tag="army-replace"):
    """`replaced` is the fingerprint of the saved army that the user agreed to lose."""

    shown: str
    replaced: str
    name: str


class AskDelete(Route, frozen=True, tag="army-delete"):
    name: str


class DeleteArmy(Route, frozen=True, tag="army-drop"):
    """Here `shown` is the saved army. Unless `confirmed`, the editor must still hold it."""

    shown: str
    confirmed: bool
    name: str


class SetArmy(Route, frozen=True, tag="default-army"):
    preset: str
