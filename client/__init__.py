"""What every cog stands on: words, messages, the handling of one interaction, the client."""

__all__: list[str] = []
