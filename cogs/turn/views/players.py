"""How a message refers to a player: by a mention where they are, and by name elsewhere."""

from arena.matches.model import FORGOTTEN, Destination, Match
from engine.board import Side
from ui.i18n import Translator
from ui.views.scenes import said_names


def address(
    words: Translator, match: Match, side: Side, destination: Destination | None = None
) -> str:
    """With no destination, a player is mentioned only if they play wherever the match is shown."""
    places = [destination] if destination else match.destinations
    player = match.players[side]
    is_person = player.id != FORGOTTEN and not match.is_computer(side)
    if is_person and all(place.has(side) for place in places):
        return f"<@{player.id}>"
    return said_names(words, match)[side]
