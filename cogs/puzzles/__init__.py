"""`/puzzle` and the daily post."""
