"""Matches as a service: challenges, clocks, dice, ratings, records and the store.

Nothing here is offered to other programs. The stored formats are the promise.
"""

__all__: list[str] = []
