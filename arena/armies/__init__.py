"""Players' own armies, and their codes."""
