"""An offer to play. It holds neither the channel nor the one challenged."""

from msgspec import Struct

from arena.match import Place, Player, Terms


class Challenge(Struct, frozen=True):
    """Its id is that of the interaction that made it. With no `opponent`, anyone may accept."""

    id: int
    place: Place
    challenger: Player
    opponent: int | None
    terms: Terms
    army_code: str
    in_thread: bool
    expires: float = 0
    message: int | None = None
