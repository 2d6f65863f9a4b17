"""Why a server's roster was not changed."""

from engine import Refusal


class RosterManagersOnly(Refusal):
    pass


class NoRosterDraft(Refusal):
    days: int


class RosterOutdated(Refusal):
    """The roster or the draft changed after its differences were shown."""


class NoRosterVersion(Refusal):
    kept: int


class ChangesAlreadyPosted(Refusal):
    pass


class ChangesNotPosted(Refusal):
    pass


class UploadNotFetched(Refusal):
    pass


class AnswerTableFirst(Refusal):
    pass


class WhichHero(Refusal):
    text: str
    names: str


class TooManyBalanceTests(Refusal):
    pass


class TooFewHeroesToTest(Refusal):
    pass
