"""`/challenge` and rematches."""
