"""`/review`."""
