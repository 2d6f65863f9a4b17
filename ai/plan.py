"""What the computer is asked, and what it answers."""

from typing import Final, Literal

from msgspec import Struct

from engine.actions import Step as Step

Level = Literal["easy", "normal", "hard", "master"]
LEVELS: Final[tuple[Level, ...]] = ("easy", "normal", "hard", "master")

Reason = Literal[
    "wins",
    "kills",
    "paralyses",
    "breaks_focus",
    "from_behind",
    "damages",
    "poisons",
    "heals",
    "protects",
    "summons",
    "retreats",
    "escapes",
    "advances",
    "holds_focus",
    "guards",
    "waits",
    "improves",
]


class Plan(Struct, frozen=True):
    """The rest of a turn, as if no blow were blocked, and the main thing that it achieves."""

    actions: tuple[Step, ...]
    reason: Reason
