"""The SQL of the ladders."""
