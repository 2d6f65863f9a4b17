"""Matches as a service: challenges, clocks, dice, ratings, records and the store.

This package is not a public API. Only its stored formats stay compatible.
"""

__all__: list[str] = []
