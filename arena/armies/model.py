"""What a server has chosen about armies, and the two that a match starts with."""

from msgspec import Struct

from engine.roster import Army


class ArmySettings(Struct, frozen=True):
    # The preset for a challenge, seek or tournament that names no army.
    army: str | None = None


class LineUp(Struct, frozen=True):
    """With a `preset`, both sides have that army and play on its map."""

    preset: str | None
    south: Army
    north: Army
    # South's army was given as a code.
    from_code: bool = False
