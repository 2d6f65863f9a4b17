"""Pictures: a position, its events and finished strings in; PNG or GIF bytes out.

This package is not a public API, so that the look stays free to change.
"""

__all__: list[str] = []
