"""`/record` and `/replay`."""
