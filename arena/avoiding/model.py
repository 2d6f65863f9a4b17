"""Someone whom a player does not want to meet again."""

from msgspec import Struct

from arena.matches.model import MatchId, Player


class Avoided(Struct, frozen=True):
    """Someone whom a player refuses to meet again, and the match after which they said so."""

    player: Player
    match: MatchId
