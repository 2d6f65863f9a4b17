"""The routes of the leaderboard."""

from ui.routes import Number, Route


class Leaderboard(Route, frozen=True, tag="ladder"):
    skip: Number = 0
