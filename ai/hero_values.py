"""What a hero is worth, judged from its figures alone.

Scores are whole numbers, so that no machine rounds or sums them differently.
"""

from typing import Final

from msgspec import Struct

from engine.effects import Effect
from engine.roster import Area, Hero, Weapon

HP: Final = 100
"""The score of one hit point with no armour: the unit of all other scores."""

# How many units an attack of each shape touches in practice, in per cent.
TARGETS_HIT: Final[dict[Area, int]] = {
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
_BASE_VALUE: Final = 40 * HP
"""What any living unit is worth. Self-play put it high: fewer units mean turns spent waiting."""


class HeroValue(Struct, frozen=True):
    """`life` is lost only with the last hit point, since a wounded unit hits as hard as ever."""

    life: int
    per_hp: int
    per_rest: int
    # How near to an enemy the hero wants to stand, or None if it does not seek a fight.
    best_range: int | None


def hero_value(hero: Hero) -> HeroValue:
    weapon = hero.attack
    if hero.inanimate and weapon is None:
        # A mere obstacle, which is worth a blow only where it is in the way.
        return HeroValue(life=2 * HP, per_hp=0, per_rest=0, best_range=None)
    life = _BASE_VALUE + (_attack_value(weapon) if weapon else 0)
    # Armour makes each hit point worth more. Blocks add little: an attacker can avoid them.
    per_hp = HP * (10_000 + 15 * hero.block[1]) // (100 * max(25, 100 - hero.armour))
    if hero.inanimate:
        # It can be walked round, and it does not keep its side in the game.
        life, per_hp = life // 5, per_hp * 2 // 15
    best_range = weapon.range[1] + 1 if weapon and weapon.rules.hostile and hero.move else None
    return HeroValue(life, per_hp, life // 40, best_range)


def _attack_value(weapon: Weapon) -> int:
    """About what one attack achieves: more with a long range, and less if it can be blocked."""
    power = _AS_DAMAGE.get(weapon.effect, weapon.power_at(0))
    value = power * HP * TARGETS_HIT[weapon.area] // 100
    if weapon.rules.contact:
        value += value * min(weapon.range[1], 6) // 20
    return value * (60 if weapon.rules.blockable else 80) // 100
