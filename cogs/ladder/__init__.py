"""`/leaderboard`, `/ladder` and `/profile`."""
