"""What each effect does, in one entry. Combat, previews, Threats and the computer all read it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, Literal, get_args

from msgspec import Struct

if TYPE_CHECKING:
    from engine.game import Unit

Status = Literal["poison", "paralyse", "armour", "barrier"]
STATUSES: Final[tuple[Status, ...]] = get_args(Status)


def damage(victim: "Unit", power: int, armour: int) -> int:
    """Armour takes its share off the power. Any blow kills a summoned unit."""
    # Whole numbers, since halves go up and `round` would send 16.5 down.
    dealt = (power * (100 - armour) + 50) // 100
    return max(dealt, victim.hp) if victim.hero.summoned else dealt


def poison_loss(victim: "Unit", power: int, armour: int = 0) -> int:
    """Poison ignores armour, and never takes the last HP."""
    return min(power, victim.hp - 1)


class EffectRules(Struct, frozen=True, kw_only=True):
    """All that an effect does to a unit that it reaches. A hero's `immune` list comes on top."""

    # It is meant for enemies, and ends its victim's focus.
    hostile: bool = False
    # The HP that it takes, given the victim, the attack's power and the victim's armour.
    loss: Callable[["Unit", int, int], int] | None = None
    # The share of the HP taken that heals the attacker, in per cent.
    leech: int = 0
    # It gives as many HP as its power.
    heals: bool = False
    # The attacker then holds the victim under this status.
    status: Status | None = None
    # It puts a new unit on each empty tile, and touches no unit.
    summons: bool = False
    blockable: bool = False
    # Reaching an enemy restarts the count of quiet turns.
    contact: bool = False
    passes_barrier: bool = False
    # When it reaches an inanimate unit. One that is summoned, paralysed or focusing is exposed.
    inanimate: Literal["always", "exposed", "never"] = "always"
    needs_power: bool = True


EFFECTS: Final = {
    "physical": EffectRules(
        hostile=True, loss=damage, contact=True, blockable=True, inanimate="exposed"
    ),
    "magic": EffectRules(hostile=True, loss=damage, contact=True),
    "quake": EffectRules(hostile=True, loss=damage, contact=True),
    "heal": EffectRules(heals=True),
    "summon": EffectRules(summons=True, needs_power=False),
    "poison": EffectRules(
        hostile=True, loss=poison_loss, status="poison", passes_barrier=True, inanimate="never"
    ),
    "paralyse": EffectRules(
        hostile=True, status="paralyse", passes_barrier=True, needs_power=False
    ),
    "armour": EffectRules(status="armour", passes_barrier=True),
    "barrier": EffectRules(status="barrier", passes_barrier=True, needs_power=False),
}

if TYPE_CHECKING:
    Effect = str
else:
    Effect = Literal[tuple(EFFECTS)]  # So that msgspec refuses any other name in a roster.
