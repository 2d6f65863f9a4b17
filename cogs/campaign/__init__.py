"""`/campaign` and `/tutorial`."""
