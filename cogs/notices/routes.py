"""The routes of asking for DMs."""

from arena.notices.model import Switch
from ui.routes import Route


class ShowNotices(Route, frozen=True, tag="notices"):
    pass


class SetNotices(Route, frozen=True, tag="notify"):
    topic: Switch
    wanted: bool


class RetryNotices(Route, frozen=True, tag="notify-retry"):
    pass
