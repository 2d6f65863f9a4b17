"""The routes of the leaderboard, a profile, and a moderator's questions."""

from typing import Annotated

from msgspec import Meta

from ui.routes import MatchField, Number, Route

SeasonField = Annotated[int, Meta(ge=0, lt=2**31)]
Position = Annotated[int, Meta(ge=0, lt=2**31)]


class Leaderboard(Route, frozen=True, tag="ladder"):
    """With no `season`, the present one. Off a server, it is always the global ladder."""

    skip: Position = 0
    season: SeasonField | None = None
    everywhere: bool = False


class Rivals(Route, frozen=True, tag="rivals"):
    """`turning` marks the list's own buttons, which replace it and leave the profile alone."""

    user: Number
    skip: Position = 0
    turning: bool = False


class VoidMatch(Route, frozen=True, tag="ladder-void"):
    match_id: MatchField


class EndSeason(Route, frozen=True, tag="ladder-season"):
    season: SeasonField
