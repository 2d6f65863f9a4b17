"""A player's way through the missions."""
