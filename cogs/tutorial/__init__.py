"""`/tutorial`."""
