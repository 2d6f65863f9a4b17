"""What a server has chosen about armies."""

from msgspec import Struct


class ArmySettings(Struct, frozen=True):
    # The preset for a challenge that names no army.
    army: str | None = None
