"""The rules of Blightwood: pure and immutable, with no I/O but reading a roster.

>>> import engine
>>> game = engine.preset_game("skirmish")
>>> engine.apply(game, engine.EndTurn(), engine.no_blocks)[0]
<Game turn 2, north to play, 8 units>

`__all__` is what other programs may rely on. The project's own packages also import from the
modules here, which are free to change.
"""

from engine import events, refusals
from engine.actions import Action, Attack, Declare, EndTurn, Face, Move
from engine.board import TILES, tile_name
from engine.combat import Dice, no_blocks
from engine.game import Game, Outcome, Unit
from engine.maps import MAPS, Map
from engine.presets import expected_turns, preset_game, setup_for
from engine.refusals import Refusal
from engine.roster import Roster
from engine.roster_file import load_roster
from engine.rules import all_legal_actions, apply, legal_actions
from engine.setups import Setup, new_game

__all__ = [
    "MAPS",
    "TILES",
    "Action",
    "Attack",
    "Declare",
    "Dice",
    "EndTurn",
    "Face",
    "Game",
    "Map",
    "Move",
    "Outcome",
    "Refusal",
    "Roster",
    "Setup",
    "Unit",
    "all_legal_actions",
    "apply",
    "events",
    "expected_turns",
    "legal_actions",
    "load_roster",
    "new_game",
    "no_blocks",
    "preset_game",
    "refusals",
    "setup_for",
    "tile_name",
]
