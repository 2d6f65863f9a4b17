"""Random setups for the daily battle: the glade with thickets, two small armies, and a goal."""

from datetime import date
from random import Random
from typing import Final

from msgspec.structs import replace

from engine import MAPS, Map, Roster, Setup, Unit
from engine.bitboard import flood
from engine.board import ENEMY, Side, Tile, coordinates, turned_round
from engine.game import fresh_unit
from engine.goals import MissionGoal
from missions.mission import PLAYER
from missions.mission_file import load_missions

TURNS: Final = 10

# An army has a Knight, one of the fighters, and two more heroes. All are the rulebook's.
_FIGHTERS: Final = ("knight", "mage", "golem", "falkor")
_OTHERS: Final = (
    *("knight", "mage", "priest", "spider", "cannon", "crystal"),
    *("countess", "khardhun", "oltrodor", "necromancer"),
)
_SUMMONED: Final = ("tombstone",)
_GOALS: Final = ("kill", "defeat", "reach", "protect")
_ENEMY_HP: Final = {"kill": (60, 100), "defeat": (30, 60), "reach": (35, 75), "protect": (50, 90)}
"""In per cent. Four fresh heroes could not be beaten in ten turns."""
_FRONT: Final = 3
_BACK: Final = 2
"""The player's two ranks, counted from 0."""


def daily_roster() -> Roster:
    """The figures that the campaign carries, so that an edited roster changes no battle."""
    heroes = {k: hero for mission in load_missions() for k, hero in mission.roster.heroes.items()}
    return Roster({kind: heroes[kind] for kind in sorted({*_FIGHTERS, *_OTHERS, *_SUMMONED})}, {})


def random_setup(roster: Roster, day: date, chance: Random) -> Setup:
    """The kinds of goal take turns by the day. Nothing says that the setup can be won."""
    kind, ground = _GOALS[day.toordinal() % len(_GOALS)], _random_map(chance)
    mine = _army(roster, PLAYER, ground, chance)
    theirs = [
        replace(unit, hp=unit.hp * chance.randint(*_ENEMY_HP[kind]) // 100)
        for unit in _army(roster, ENEMY[PLAYER], ground, chance)
    ]
    goal = MissionGoal(PLAYER, TURNS)
    if kind == "reach":
        far = [at for at in ground if coordinates(at)[1] == ground.ranks[-1]]
        goal = replace(goal, kind="reach", exits=(chance.choice(far),), runner=mine[0].at)
    elif kind != "defeat":
        target = chance.choice([unit for unit in theirs[1:] if not unit.hero.inanimate])
        theirs[theirs.index(target)] = replace(target, hp=target.hero.hp)
        wards = (min(mine, key=lambda unit: unit.hp).at,) if kind == "protect" else ()
        goal = replace(goal, kind="kill", targets=(target.at,), wards=wards)
    return Setup((*mine, *theirs), PLAYER, ground, goal)


def _random_map(chance: Random) -> Map:
    """Thickets come in opposite pairs between the armies, and never cut a tile off."""
    glade = MAPS["glade"]
    middle = [at for at in glade if _FRONT < coordinates(at)[1] <= _FRONT + 2]
    while True:
        thickets = chance.sample(middle, chance.randint(2, 4))
        ground = Map.of(set(glade) - {*thickets, *map(turned_round, thickets)})
        if flood(1 << min(ground), ground.mask, len(ground)) == ground.mask:
            return ground


def _army(roster: Roster, side: Side, ground: Map, chance: Random) -> list[Unit]:
    """Fighters stand in front. The side that moves first has its slow heroes at rest."""
    kinds = [_FIGHTERS[0], chance.choice(_FIGHTERS), *chance.sample(_OTHERS, 2)]

    def two_of(rank: int) -> list[Tile]:
        return chance.sample([at for at in ground if coordinates(at)[1] == rank], 2)

    units = []
    for kind, place in zip(kinds, two_of(_FRONT) + two_of(_BACK), strict=True):
        hero, at = roster.heroes[kind], place if side == PLAYER else turned_round(place)
        units.append(fresh_unit(hero, side, at, rest=int(hero.slow and side == PLAYER)))
    return units
