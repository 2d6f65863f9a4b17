"""What users type, and what they meant by it."""

__all__: list[str] = []
