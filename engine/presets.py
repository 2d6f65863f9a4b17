"""The shortest way to a game."""

from engine.board import Side
from engine.game import Game
from engine.roster_file import load_roster
from engine.setups import new_game


def preset_game(army: str = "classic", first: Side = "south") -> Game:
    """A new game with one of the shipped presets on both sides.

    >>> preset_game("skirmish")
    <Game turn 1, south to play, 8 units>
    """
    roster = load_roster()
    if army not in roster.armies:
        raise ValueError(f"there is no preset {army!r}; choose from {', '.join(roster.armies)}")
    return new_game(roster, roster.armies[army], roster.armies[army], first)
