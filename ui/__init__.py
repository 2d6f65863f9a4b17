"""What users read and type, as plain values. Nothing here imports discord.py or the store."""

__all__: list[str] = []
