"""Background work that has no command."""
