"""Players and servers: their settings, names and erasure."""
