"""The computer player. It acts only through the engine's actions, and never sees the dice."""

from ai.levels import think
from ai.plan import LEVELS, Level, Plan, Reason

__all__ = ["LEVELS", "Level", "Plan", "Reason", "think"]
