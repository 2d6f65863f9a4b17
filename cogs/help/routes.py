"""The routes of help and the heroes' cards."""

from typing import Literal

from ui.routes import MatchField, Number, Route, TileField

HelpPage = Literal["start", "turn", "blocks", "rest", "attacks", "focus", "ending", "commands"]


class HelpTopic(Route, frozen=True, tag="help"):
    topic: HelpPage = "start"


class HeroCard(Route, frozen=True, tag="hero"):
    """One hero, or with no `kind` all of them."""

    page: Number = 0
    kind: str = ""


class Inspect(Route, frozen=True, tag="inspect"):
    """One unit, or with no tile the list of all."""

    match_id: MatchField
    page: Number = 0
    at: TileField | None = None
