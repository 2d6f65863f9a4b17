"""Which heroes and presets are played with in each place."""
