"""What users see. These modules build words and messages, and send nothing."""

__all__: list[str] = []
