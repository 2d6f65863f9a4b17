"""What `/roster` shows."""
