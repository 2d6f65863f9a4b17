"""The routes of a server's roster. A draft's buttons act on the draft of whoever presses them."""

from ui.routes import Number, Route


class ShowDraft(Route, frozen=True, tag="roster-draft"):
    pass


class AnswerName(Route, frozen=True, tag="roster-answer"):
    """`name` is a digest of the name that was asked about."""

    name: str
    answer: str


class RetireExtras(Route, frozen=True, tag="roster-retire"):
    retire: bool


class RemovePortrait(Route, frozen=True, tag="roster-no-portrait"):
    kind: str


class TryDraft(Route, frozen=True, tag="roster-try"):
    pass


class MeasureDraft(Route, frozen=True, tag="roster-balance"):
    pass


class StopMeasuring(Route, frozen=True, tag="roster-balance-stop"):
    pass


class PublishDraft(Route, frozen=True, tag="roster-publish"):
    """`shown` is the fingerprint of the two rosters whose differences the message shows."""

    shown: str


class DiscardDraft(Route, frozen=True, tag="roster-discard"):
    pass


class PostChanges(Route, frozen=True, tag="roster-post"):
    version: Number


class ShowVersion(Route, frozen=True, tag="roster-version"):
    """None is the host's roster."""

    version: Number | None


class RestoreVersion(Route, frozen=True, tag="roster-restore"):
    version: Number | None
    shown: str
