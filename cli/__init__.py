"""The `blightwood` command and its subcommands. The command line is the whole offer."""

__all__: list[str] = []
