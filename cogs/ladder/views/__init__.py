"""What the ladders show."""
