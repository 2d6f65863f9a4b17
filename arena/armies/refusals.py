"""Why an army's name or code is turned down."""

from engine import Refusal


class SeveralArmyCodes(Refusal):
    pass


class NameIsCode(Refusal):
    text: str


class NameIsOtherArmy(Refusal):
    text: str
    other: str


class ArmyNameTaken(Refusal):
    """Saving would replace a different army, which is called `name`."""

    name: str


class UnsavedArmy(Refusal):
    pass


class UnknownArmy(Refusal):
    text: str
    known: str


class ArmyUnfit(Refusal):
    army: str
    cause: Refusal


class BadArmyCode(Refusal):
    pass


class BadArmyName(Refusal):
    limit: int


class ReservedArmyName(Refusal):
    text: str


class TooManyArmies(Refusal):
    limit: int


class PresetNotMixable(Refusal):
    """It has a map of its own, or is made anew for both sides, so it can meet only itself."""

    preset: str
