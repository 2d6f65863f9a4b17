"""The `blightwood` command and its subcommands. Only the command line is public."""

__all__: list[str] = []
