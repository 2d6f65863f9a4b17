"""The routes of the army editor.

A user has one draft and may have many panels. `shown` is the fingerprint of the army that a panel
showed, so that an old one cannot change an army that it did not show. Version 0.1 posted some of
these ids without it, and those ask before they act.
"""

from ui.routes import Number, Route, TileField


class ShowEditor(Route, frozen=True, tag="army"):
    page: Number = 0


class OpenArmy(Route, frozen=True, tag="army-start"):
    """`text` is read as the `army` option is. `shown` is the unsaved draft that may be lost."""

    shown: str
    text: str


class OpenListedArmy(Route, frozen=True, tag="army-open"):
    """As version 0.1 posted it: a saved army's exact name, or else a preset."""

    name: str


class _Guarded(Route, frozen=True):
    """A route that gained `shown` as its last field. Without one, its id is the older id."""

    @property
    def id(self) -> str:
        whole = super().id
        return whole if getattr(self, "shown", "") else whole.removesuffix(":")


class AskWhere(_Guarded, frozen=True, tag="army-where"):
    """With no `start`, the hero is not in the army yet."""

    start: TileField | None
    kind: str
    shown: str = ""


class PutHero(_Guarded, frozen=True, tag="army-put"):
    start: TileField | None
    to: TileField
    kind: str
    shown: str = ""


class RemoveHero(_Guarded, frozen=True, tag="army-remove"):
    at: TileField
    kind: str
    shown: str = ""


class MirrorArmy(_Guarded, frozen=True, tag="army-mirror"):
    shown: str = ""


class ClearArmy(_Guarded, frozen=True, tag="army-clear"):
    shown: str = ""


class DiscardArmy(Route, frozen=True, tag="army-discard"):
    """Clear, once the user has agreed to lose an unsaved army."""

    shown: str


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
