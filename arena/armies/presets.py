"""Which preset is played when none is named, which can meet other armies, and for how long."""

import secrets
from typing import Final

from msgspec import Struct

from engine import Roster, expected_turns
from engine.maps import WHOLE_BOARD
from engine.presets import RANDOM, preset_army, preset_names
from engine.roster import Army

DEFAULT_PRESET: Final = "standard"

# A guess at a player who stays at the board: 21 s a turn with four heroes, and 30 s with ten.
_SECONDS_A_TURN: Final = 15
_SECONDS_A_HERO: Final = 1.5


class Length(Struct, frozen=True):
    """A usual match: both sides' turns together, and the time that they take with no breaks."""

    turns: int
    seconds: int


def preset_or_default(roster: Roster, preset: str | None = None) -> str:
    """A setting may name a preset that has since been taken off the roster."""
    return _first_of(preset_names(roster), preset)


def mixable_presets(roster: Roster) -> list[str]:
    """The presets that can meet a player's own army: those of the whole board, if there are any."""
    whole = [name for name in roster.armies if roster.map_of(name) == WHOLE_BOARD]
    return whole or list(roster.armies)


def mixable_or_default(roster: Roster, preset: str | None = None) -> str:
    return _first_of(mixable_presets(roster), preset)


def shortest_preset(roster: Roster) -> str:
    """`quick`, which a host's own roster may lack."""
    if "quick" in roster.armies:
        return "quick"
    return min(roster.armies, key=lambda name: expected_turns(roster, name))


def main_presets(roster: Roster, *others: str | None) -> list[str]:
    """The few that get a button: the shortest, the full game, `random`, and any of `others`."""
    names = (shortest_preset(roster), preset_or_default(roster), RANDOM, *others)
    return [name for name in dict.fromkeys(names) if name and name in preset_names(roster)]


def is_random(roster: Roster, preset: str | None) -> bool:
    """A host's roster can have an ordinary preset of that name."""
    return preset == RANDOM and preset not in roster.armies


def fresh_army(roster: Roster, preset: str) -> Army:
    """A preset's army. For `random` each call makes a new one, which nobody can foresee."""
    return preset_army(roster, preset, secrets.randbits(64))


def usual_length(roster: Roster, preset: str | None) -> Length:
    """With no preset it is the default's length, since a hidden army's own would tell its size."""
    name = preset if preset and preset in preset_names(roster) else mixable_or_default(roster)
    turns, heroes = expected_turns(roster, name), len(preset_army(roster, name))
    return Length(turns, round(turns * (_SECONDS_A_TURN + _SECONDS_A_HERO * heroes)))


def _first_of(presets: list[str], wanted: str | None) -> str:
    return next(name for name in (wanted, DEFAULT_PRESET, *presets) if name and name in presets)
