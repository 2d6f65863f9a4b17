"""A match as a text file: writing it, reading it, and checking it against rules and dice."""

__all__: list[str] = []
