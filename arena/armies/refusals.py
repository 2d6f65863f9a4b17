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
