"""From a preset's name, or two armies, to a game, and how long that game will be."""

from statistics import median_low
from typing import Final

from engine.army import check_army
from engine.board import Side
from engine.game import Game
from engine.random_army import random_army
from engine.roster import Army, Roster
from engine.roster_file import load_roster
from engine.setups import Setup, new_game

RANDOM: Final = "random"
"""The preset that is made anew for each game, unless a roster has its own of this name."""

_TOUGHNESS_A_TURN: Final = 6
_WITH_HEALER: Final = 1.1
"""Both are set to agree with the measured `turns` of the shipped presets."""
_SAMPLES: Final = 9


def preset_names(roster: Roster) -> list[str]:
    """Every name that `preset_army` and `setup_for` take.

    >>> preset_names(load_roster())[-2:]
    ['quick', 'random']
    """
    return list(dict.fromkeys([*roster.armies, RANDOM]))


def preset_army(roster: Roster, preset: str, seed: int = 0) -> Army:
    """A preset's army. Only `random` uses the seed."""
    if preset in roster.armies:
        return roster.armies[preset]
    if preset == RANDOM:
        return random_army(roster, seed)
    known = ", ".join(preset_names(roster))
    raise ValueError(f"there is no preset {preset!r}; choose from {known}")


def setup_for(
    roster: Roster,
    first: Side,
    preset: str | None = None,
    *,
    south: Army | None = None,
    north: Army | None = None,
    seed: int = 0,
) -> Setup:
    """The start of a game. The preset gives the map, and the army of a side that has none.

    An army that is not legal on that map raises its `Refusal`.

    >>> roster = load_roster()
    >>> setup_for(roster, "south", "quick").start(roster).map
    <Map glade>
    >>> armies = roster.armies
    >>> setup_for(roster, "north", south=armies["classic"], north=armies["quick"]).start(roster)
    <Game turn 1, north to play, 14 units>
    """
    south, north = (
        preset_army(roster, preset or "", seed) if army is None else army for army in (south, north)
    )
    tiles = roster.map_of(preset)
    check_army(roster, south, tiles)
    check_army(roster, north, tiles)
    return Setup(tuple(new_game(roster, south, north, first, tiles).units.values()), first, tiles)


def expected_turns(roster: Roster, army: str | Army) -> int:
    """The median length of a game in which both sides have this preset or this army.

    It is the preset's own `turns` if it has one, and otherwise an estimate.

    >>> roster = load_roster()
    >>> expected_turns(roster, "quick") < 40 < expected_turns(roster, roster.armies["classic"])
    True
    """
    if not isinstance(army, str):
        return _estimated_turns(roster, army)
    if army in roster.turns:
        return roster.turns[army]
    samples = (preset_army(roster, army, seed) for seed in range(_SAMPLES))
    return median_low(_estimated_turns(roster, sample) for sample in samples)


def _estimated_turns(roster: Roster, army: Army) -> int:
    heroes = [roster.heroes[kind] for kind, _ in army if kind in roster.heroes]
    turns = sum(hero.toughness for hero in heroes if hero.attack) / _TOUGHNESS_A_TURN
    heals = any(hero.attack and hero.attack.rules.heals for hero in heroes)
    return max(1, round(turns * _WITH_HEALER if heals else turns))


def preset_game(army: str = "classic", first: Side = "south") -> Game:
    """A new game with one of the shipped presets on both sides.

    >>> preset_game("skirmish")
    <Game turn 1, south to play, 8 units>
    """
    roster = load_roster()
    return setup_for(roster, first, army).start(roster)
