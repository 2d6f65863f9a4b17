"""Playing and watching a match."""
