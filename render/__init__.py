"""Pictures: a position, its events and finished strings in; PNG or GIF bytes out.

Nothing here is offered to other programs, so that the look stays free to change.
"""

__all__: list[str] = []
