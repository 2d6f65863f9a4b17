"""The routes of the daily battle. A try is played with the routes of any private match."""

from datetime import date

from ui.routes import Route


class OpenBattle(Route, frozen=True, tag="battle"):
    """The battle of the day on which it is pressed."""


class StartBattle(Route, frozen=True, tag="start-battle"):
    """It names the day and the kind of try on its button, and starts no other."""

    day: date
    scored: bool


class ShareBattle(Route, frozen=True, tag="share-battle"):
    day: date


class ShowTables(Route, frozen=True, tag="battle-tables"):
    yesterday: bool = False
