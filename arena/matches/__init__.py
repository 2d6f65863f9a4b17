"""Matches: their turns, clocks and boards."""
