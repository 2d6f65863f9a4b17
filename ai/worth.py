"""What a hero is worth, judged from its figures alone.

Scores are whole numbers, so that no machine rounds or sums them differently.
"""

from typing import Final

from msgspec import Struct

from engine.roster import DAMAGING, HOSTILE, Area, Effect, Hero, Weapon

HP: Final = 100
"""The score of one hit point with no armour: the yardstick for all others."""

# How many units an attack of each shape touches in practice, in per cent.
_CROWD: Final[dict[Area, int]] = {
    "tile": 100,
    "first": 100,
    "ray": 120,
    "cross": 150,
    "lines": 150,
    "around": 150,
    "allies": 300,
}
# The damage that an effect is as good as, where its power does not say.
_AS_DAMAGE: Final[dict[Effect, int]] = {
    "paralyse": 20,
    "poison": 12,
    "armour": 5,
    "barrier": 8,
    "summon": 3,
}

_BODY: Final = 4000
_BLOCK: Final = 15
_HEALER: Final = 300
_BLOCKED: Final = 75
_PUNCH: Final = 80
_ROOTED: Final = 20
_REST: Final = 25


class Worth(Struct, frozen=True):
    """`life` is lost only with the last hit point, since a wounded unit hits as hard as ever."""

    life: int
    per_hp: int
    per_rest: int
    # How near to an enemy the hero wants to stand, or None if it has no business there.
    post: int | None


def appraise(hero: Hero) -> Worth:
    weapon = hero.attack
    if hero.inanimate and weapon is None:
        # A mere obstacle, which is worth a blow only where it is in the way.
        return Worth(life=2 * HP, per_hp=0, per_rest=0, post=None)
    life = _BODY + (_punch(weapon) * _PUNCH // 100 if weapon else 0)
    per_hp = HP * (10_000 + _BLOCK * hero.block[1]) // (100 * max(25, 100 - hero.armour))
    if hero.inanimate:
        # It can be walked round, and it does not keep its side in the game.
        life, per_hp = life * _ROOTED // 100, per_hp * _ROOTED // 150
    fights = weapon and weapon.effect in HOSTILE and hero.move
    return Worth(
        life, per_hp, life * _REST // 1000, weapon.range[1] + 1 if weapon and fights else None
    )


def _punch(weapon: Weapon) -> int:
    power = _AS_DAMAGE.get(weapon.effect, weapon.power_at(0))
    punch = power * HP * _CROWD[weapon.area] // 100
    if weapon.effect in DAMAGING:
        punch += punch * min(weapon.range[1], 6) // 20
    return punch * _BLOCKED // 100 if weapon.effect == "physical" else punch
