"""The routes of the campaign."""

from ui.routes import MatchField, Number, Route


class OpenCampaign(Route, frozen=True, tag="campaign"):
    page: Number = 0


class OpenTutorial(Route, frozen=True, tag="tutorial"):
    pass


class StartMission(Route, frozen=True, tag="mission"):
    """A try of this mission that is under way is continued."""

    mission: str


class RetryMission(Route, frozen=True, tag="mission-retry"):
    """Gives up this try, and no later one."""

    match_id: MatchField
    mission: str


class ChooseHero(Route, frozen=True, tag="mission-hero"):
    mission: str
    place: Number
    hero: str
