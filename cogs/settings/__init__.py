"""`/settings`, `/about` and `/forget`."""
