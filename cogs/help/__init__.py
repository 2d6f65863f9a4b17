"""`/help` and `/hero`."""
