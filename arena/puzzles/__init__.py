"""Players' tries at puzzles, and the daily post."""
