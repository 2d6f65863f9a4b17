"""The computer player. It acts only through the engine's actions, and never sees the dice."""

from ai import review
from ai.analysis import Analysis, analyse
from ai.levels import think
from ai.plan import LEVELS, Level, Plan, Reason

__all__ = ["LEVELS", "Analysis", "Level", "Plan", "Reason", "analyse", "review", "think"]
