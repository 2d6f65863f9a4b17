"""The routes of `/play` and of the welcome card."""

from typing import Literal

from ai import Level
from ui.routes import Route

Whose = Literal["both", "own", "computer"]


class OpenPlay(Route, frozen=True, tag="play"):
    pass


class QuickMatch(Route, frozen=True, tag="quick"):
    """With no `level`, it is the one that the user chose last."""

    level: Level | None = None


class SetLevel(Route, frozen=True, tag="quick-level"):
    level: Level


class ShowArmies(Route, frozen=True, tag="quick-armies"):
    pass


class SetArmy(Route, frozen=True, tag="quick-army"):
    whose: Whose
    army: str


class AskCode(Route, frozen=True, tag="quick-code"):
    pass


class UseCode(Route, frozen=True, tag="quick-code-form"):
    pass


class SetUp(Route, frozen=True, tag="set-up"):
    pass
