"""The computer player. It acts only through the engine's actions, and never sees the dice."""

from ai.plan import LEVELS, Level, Plan, Reason
from ai.player import think

__all__ = ["LEVELS", "Level", "Plan", "Reason", "think"]
