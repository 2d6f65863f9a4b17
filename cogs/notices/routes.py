"""The routes of asking for DMs."""

from arena.notices.model import NoticeKind
from ui.routes import Route


class ShowNotices(Route, frozen=True, tag="notices"):
    pass


class SetNotices(Route, frozen=True, tag="notify"):
    topic: NoticeKind
    wanted: bool


class RetryNotices(Route, frozen=True, tag="notify-retry"):
    pass
